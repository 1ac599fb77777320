/* Breadth first, true to its name. Every room hangs on a shortest way to the root, so the maze
 * is trivial: no route from corner to corner ever turns away from its goal. */
#include "../carving.h"

static void extend(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log)
{
    carving_spread(maze, root, rng, 1, log);
}

const struct strategy strategy_bfs = {
    .name = "bfs",
    .feel = "straight rays from one room; trivial to solve",
    .rule = "Carve on from the oldest room in the queue, so the maze spreads in rings.",
    .held = "queue",
    .extend = extend,
};

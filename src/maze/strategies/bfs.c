/* This is plain breadth-first carving. Every room is joined to the root by a shortest path, so the
 * maze is trivial: the route from corner to corner never turns away from its goal. */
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

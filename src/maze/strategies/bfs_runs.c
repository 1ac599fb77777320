/* This strategy carves breadth first in winding runs instead of single steps, which gives a harder
 * maze. */
#include "../carving.h"

enum { RUN_LENGTH = 16 };

static void extend(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log)
{
    carving_spread(maze, root, rng, RUN_LENGTH, log);
}

const struct strategy strategy_bfs_runs = {
    .name = "bfs-runs",
    .feel = "short winding runs that fan out",
    .rule = "Carve whole runs from the oldest room in the queue, so they fan out.",
    .held = "queue",
    .extend = extend,
};

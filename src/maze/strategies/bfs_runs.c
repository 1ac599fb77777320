/* Breadth first in winding runs instead of single steps, which makes it worth playing. */
#include "../carving.h"

enum { RUN_LENGTH = 16 };

static void extend(struct maze *maze, uint32_t root, struct rng *rng)
{
    carving_spread(maze, root, rng, RUN_LENGTH);
}

const struct strategy strategy_bfs_runs = {
    .name = "bfs-runs",
    .feel = "short winding runs that fan out",
    .extend = extend,
};

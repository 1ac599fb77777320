/* Making a maze from a seed. The same plan gives the same walls, in every release. */
#ifndef MONKEYMAZE_MAZE_CARVE_H
#define MONKEYMAZE_MAZE_CARVE_H

#include <stddef.h>

#include "monkeymaze/base/rng.h"
#include "monkeymaze/maze/log.h"
#include "monkeymaze/maze/maze.h"

struct strategy {
    const char *name;
    const char *feel; /* a few words for --help and the menu */
    const char *rule; /* a line for someone who watches it work */
    const char *held; /* what it keeps its waiting rooms in, such as "stack"; or NULL */
    /* Grows a spanning tree from `root` in a maze whose walls are all up. `log` may be NULL. */
    void (*extend)(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log);
};

/* The table of strategies, in the order that help lists them; the first is the default. */
size_t strategy_count(void);
const struct strategy *strategy_at(size_t index);
const struct strategy *strategy_find(const char *name); /* NULL if there is none */

struct carving {
    uint64_t seed;
    uint32_t width, height; /* 1 to MAZE_SIDE_MAX */
    const struct strategy *strategy;
    uint32_t braid; /* percent of dead ends opened into loops */
    uint32_t halls; /* how many are wanted; see halls.h */
};

/* The start is top left and the exit bottom right. The caller must maze_free. */
struct maze *maze_carve(const struct carving *plan);

/* The same walls, and each step toward them added to `log`. */
struct maze *maze_carve_logged(const struct carving *plan, struct maze_log *log);

#endif

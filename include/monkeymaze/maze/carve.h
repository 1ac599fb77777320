/* Generates a maze from a seed. The same plan gives the same walls in every release. */
#ifndef MONKEYMAZE_MAZE_CARVE_H
#define MONKEYMAZE_MAZE_CARVE_H

#include <stddef.h>

#include "monkeymaze/base/rng.h"
#include "monkeymaze/maze/log.h"
#include "monkeymaze/maze/maze.h"

struct strategy {
    const char *name;
    const char *feel; /* a short description for --help and the menu */
    const char *rule; /* an explanation that is shown while it carves */
    const char *held; /* the data structure that it uses, such as "stack", or NULL */
    /* Grows a spanning tree from `root` in a maze whose walls are all up. `log` may be NULL. */
    void (*extend)(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log);
};

/* These give the strategies in the order that --help lists them. The first is the default. */
size_t strategy_count(void);
const struct strategy *strategy_at(size_t index);
const struct strategy *strategy_find(const char *name); /* NULL if there is none */

struct carving {
    uint64_t seed;
    uint32_t width, height; /* 1 to MAZE_SIDE_MAX */
    const struct strategy *strategy;
    uint32_t braid; /* percent of dead ends opened into loops */
    uint32_t halls; /* the number requested; see halls.h */
};

/* The start is top left and the exit is bottom right. The caller must call maze_free. */
struct maze *maze_carve(const struct carving *plan);

/* Carves the same maze as maze_carve, and adds each step to `log`. */
struct maze *maze_carve_logged(const struct carving *plan, struct maze_log *log);

#endif

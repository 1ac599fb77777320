/* The making of a maze, played from its log: the walls so far, and what the strategy or the search
 * has in hand. It knows nothing of time or of screens. */
#ifndef MONKEYMAZE_MAZE_MAKING_H
#define MONKEYMAZE_MAZE_MAKING_H

#include "monkeymaze/maze/carve.h"

/* A random walk's log grows with the square of the longer side. */
enum { MAKING_SIDE_MAX = 256 };

static inline bool making_accepts(uint32_t width, uint32_t height)
{
    return width <= MAKING_SIDE_MAX && height <= MAKING_SIDE_MAX;
}

/* In order. A stage in which nothing is done is passed over. */
enum stage { STAGE_CARVING, STAGE_BRAIDING, STAGE_HALLS, STAGE_SEARCH, STAGE_ROUTE, STAGE_COUNT };

/* From the least to the most worth showing. */
enum mark {
    MARK_NONE,
    MARK_SEARCHED,
    MARK_ALTERED, /* by braiding, or for a hall */
    MARK_HELD,    /* on the stack, in the queue, in the frontier or on the walk */
    MARK_ROUTE,
};

struct making_room {
    enum mark mark;
    /* On a stack or in a queue, the order of its joining, from 1. In the search, its distance from
     * the start. Otherwise 0. */
    uint32_t number;
    enum direction way; /* by which the walk or the route goes on; or NO_DIRECTION */
};

struct making {
    const struct strategy *strategy; /* NULL for a maze that was not carved here */
    struct maze_log log;
    uint32_t stage_starts[STAGE_COUNT + 1]; /* the steps that come before each */

    /* The present. */
    uint32_t played; /* steps */
    struct maze *maze;
    uint8_t *is_carved; /* for each room */
    struct making_room *rooms;
    uint32_t root, head; /* where the tree began, and where the work is; or NO_ROOM */
    uint32_t held;       /* how many rooms have MARK_HELD */
    uint32_t joined;     /* how many have ever been on the stack or in the queue */
};

/* Both are at their first step, and need a size that is accepted. The second has only the
 * search to show, and owns the maze from here on. The caller must making_free. */
struct making *making_carve(const struct carving *plan);
struct making *making_solve(struct maze *maze);

/* The same for a maze that the caller has carved, with its log. It owns both from here on. */
struct making *making_new(struct maze *maze, const struct strategy *strategy, struct maze_log log);
void making_free(struct making *making); /* takes NULL */

/* To when that many steps have been played, or all. Going back plays from the beginning. */
void making_seek(struct making *making, uint32_t played);

/* That of the latest step, so that a stage is seen complete before the next begins. */
enum stage making_stage(const struct making *making);
struct step making_latest(const struct making *making);

static inline uint32_t making_stage_length(const struct making *making, enum stage stage)
{
    return making->stage_starts[stage + 1] - making->stage_starts[stage];
}

/* The walls are as they will stay, and the search has not begun. */
static inline bool making_is_carved(const struct making *making)
{
    return making->played == making->stage_starts[STAGE_SEARCH];
}

static inline bool making_is_over(const struct making *making)
{
    return making->played == making->log.count;
}

#endif

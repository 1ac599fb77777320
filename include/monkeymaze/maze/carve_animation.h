/* Replays the log of a maze step by step. It tracks the walls so far and the rooms that the
 * strategy or the search is working on. It does not deal with timing or drawing. */
#ifndef MONKEYMAZE_MAZE_CARVE_ANIMATION_H
#define MONKEYMAZE_MAZE_CARVE_ANIMATION_H

#include "monkeymaze/maze/carve.h"

/* A random walk's log grows with the square of the longer side. */
enum { CARVE_ANIMATION_SIDE_MAX = 256 };

static inline bool carve_animation_accepts(uint32_t width, uint32_t height)
{
    return width <= CARVE_ANIMATION_SIDE_MAX && height <= CARVE_ANIMATION_SIDE_MAX;
}

/* The stages run in this order. A stage that has no steps is skipped. */
enum stage { STAGE_CARVING, STAGE_BRAIDING, STAGE_HALLS, STAGE_SEARCH, STAGE_ROUTE, STAGE_COUNT };

/* The marks are in order of increasing priority for display. */
enum mark {
    MARK_NONE,
    MARK_SEARCHED,
    MARK_ALTERED, /* by braiding, or for a hall */
    MARK_HELD,    /* on the stack, in the queue, in the frontier or on the walk */
    MARK_ROUTE,
};

struct carve_animation_room {
    enum mark mark;
    /* For a room on a stack or in a queue, this is the order in which it was added, from 1. During
     * the search it is the room's distance from the start. Otherwise it is 0. */
    uint32_t number;
    enum direction way; /* where the walk or the route continues, or NO_DIRECTION */
};

struct carve_animation {
    const struct strategy *strategy; /* NULL for a maze that was not carved here */
    struct maze_log log;
    uint32_t stage_starts[STAGE_COUNT + 1]; /* the number of steps before each stage */

    /* The remaining fields describe the current step. */
    uint32_t played; /* steps */
    struct maze *maze;
    uint8_t *is_carved; /* for each room */
    struct carve_animation_room *rooms;
    uint32_t root, head; /* the first room and the current room, or NO_ROOM */
    uint32_t held;       /* how many rooms have MARK_HELD */
    uint32_t joined;     /* how many have ever been on the stack or in the queue */
};

/* Both return a replay at its first step, and need a size that is accepted. The second shows only
 * the search, and takes ownership of the maze. The caller must call carve_animation_free. */
struct carve_animation *carve_animation_of_plan(const struct carving *plan);
struct carve_animation *carve_animation_of_search(struct maze *maze);

/* Starts a replay of a maze that the caller has carved. It takes ownership of the maze and the
 * log. */
struct carve_animation *carve_animation_new(struct maze *maze, const struct strategy *strategy,
                                            struct maze_log log);
void carve_animation_free(struct carve_animation *animation); /* accepts NULL */

/* Moves to the state after that many steps, or to the end. Moving back replays from the start. */
void carve_animation_seek(struct carve_animation *animation, uint32_t played);

/* Returns the stage of the latest step, so that a stage is shown complete before the next
 * begins. */
enum stage carve_animation_stage(const struct carve_animation *animation);
struct step carve_animation_latest(const struct carve_animation *animation);

static inline uint32_t carve_animation_stage_length(const struct carve_animation *animation,
                                                    enum stage stage)
{
    return animation->stage_starts[stage + 1] - animation->stage_starts[stage];
}

/* Returns whether the walls are final and the search has not begun. */
static inline bool carve_animation_is_carved(const struct carve_animation *animation)
{
    return animation->played == animation->stage_starts[STAGE_SEARCH];
}

static inline bool carve_animation_is_over(const struct carve_animation *animation)
{
    return animation->played == animation->log.count;
}

#endif

/* Finds when the player should run and wait to reach a room unnoticed, once the echoes are on their
 * way. It leaves the margins that a person needs: the run still works if a key or an echo is a
 * fifth of a second late, and if a late stop overshoots by a room. */
#ifndef MONKEYMAZE_PUZZLE_RUNNER_H
#define MONKEYMAZE_PUZZLE_RUNNER_H

#include "monkeymaze/world/world.h"

enum {
    STRIDES_MAX = 128, /* A stride is the time that the player takes to cross one room. */
    MARGIN_MAX = 4,    /* in strides */
    TIMELINES = 2,
};

/* The way to go in each stride, or NO_DIRECTION to stand. */
struct strides {
    uint32_t count;
    enum direction ways[STRIDES_MAX];
};

/* The worlds are the same moment with the echoes on time and late, and the run must suit both. The
 * player must be in the middle of a room. Each room of the run is safe for `margin` strides before
 * and after the player is in it. Returns false if there is no such run. */
bool runner_find(const struct level *level, struct world *const worlds[TIMELINES], uint32_t goal,
                 uint32_t margin, struct flood *flood, struct strides *found);

/* A body that is already going that way needs no command. */
static inline enum command runner_command(const struct body *body, enum direction way)
{
    if (way == NO_DIRECTION)
        return body->running ? COMMAND_STOP : COMMAND_NONE;
    return body->running && body->at.facing == way ? COMMAND_NONE : command_toward(way);
}

#endif

/* A body is something that commands steer: the player or an echo. It keeps running, and follows
 * bends, until it gets another command. */
#ifndef MONKEYMAZE_WORLD_BODY_H
#define MONKEYMAZE_WORLD_BODY_H

#include "monkeymaze/world/command.h"
#include "monkeymaze/world/level.h"
#include "monkeymaze/world/mover.h"

struct body {
    struct mover at;
    bool running; /* It will continue past the next room. */
    /* It turned back before reaching `at.room`, so it cannot use that room's exits. */
    bool reversed;
    bool moved;            /* It moved in the latest tick, which makes a sound. */
    bool sheltered;        /* It has not yet left the safe rooms near the start. */
    bool exposed;          /* A monster saw it enter this bush, so the bush does not hide it. */
    bool watched;          /* A monster saw it in the latest tick. */
    uint32_t whistle_wait; /* ticks until it can whistle again */
    uint32_t whistled_in;  /* the room of its last whistle, while `whistle_wait` is not 0 */
};

struct world;

struct body body_at_start(const struct level *level);

/* Moves the body by one tick. It ignores any command other than a direction or a stop. */
void body_update(const struct level *level, const struct world *world, struct body *body,
                 enum command command);

/* Returns whether a body may go from `room` to its neighbour. All code uses this one test. */
bool body_may_pass(const struct level *level, const struct world *world, uint32_t room,
                   enum direction way);

/* Works like body_may_pass for a body that is not in `room` yet. It assumes that the body will
 * press any plate there. */
bool body_could_pass(const struct level *level, const struct world *world, uint32_t room,
                     enum direction way);

/* Returns the direction in which a running body leaves `room` if no key is pressed: straight ahead
 * or around a bend. Returns NO_DIRECTION at a dead end, at a junction with no opening ahead, and at
 * a shut gate. */
enum direction body_way_on(const struct level *level, const struct world *world, uint32_t room,
                           enum direction facing);

/* Returns whether the body is on ground that hides it, and no monster saw it enter. */
bool body_is_hidden(const struct level *level, const struct body *body);

#endif

/* A body is what commands steer: the player, or an echo. It runs on by itself, round bends too,
 * until it is told otherwise. */
#ifndef MONKEYMAZE_WORLD_BODY_H
#define MONKEYMAZE_WORLD_BODY_H

#include "monkeymaze/world/command.h"
#include "monkeymaze/world/level.h"
#include "monkeymaze/world/mover.h"

struct body {
    struct mover at;
    bool running;          /* will go on past the next room */
    bool reversed;         /* turned back short of `at.room`, and so has not passed its openings */
    bool moved;            /* in the latest tick, which makes a sound */
    bool sheltered;        /* has not yet left the rooms near the start */
    bool exposed;          /* was watched into the bush that would hide it */
    bool watched;          /* a monster saw it in the latest tick */
    uint32_t whistle_wait; /* ticks until it can whistle again */
    uint32_t whistled_in;  /* the room of its last whistle, while it waits */
};

struct world;

struct body body_at_start(const struct level *level);

/* One tick. A command that neither steers nor stops is as none. */
void body_update(const struct level *level, const struct world *world, struct body *body,
                 enum command command);

/* The one place that says whether a body may go from `room` to its neighbour. */
bool body_may_pass(const struct level *level, const struct world *world, uint32_t room,
                   enum direction way);

/* As body_may_pass, for a body that is not in `room` yet. It would press any plate there. */
bool body_could_pass(const struct level *level, const struct world *world, uint32_t room,
                     enum direction way);

/* Which way a body that runs leaves `room` if nothing is pressed: ahead, or round a bend.
 * NO_DIRECTION at a dead end, at a junction with no way ahead, and at a shut gate. */
enum direction body_way_on(const struct level *level, const struct world *world, uint32_t room,
                           enum direction facing);

/* Whether it is on ground that hides it, and was not watched going in. */
bool body_is_hidden(const struct level *level, const struct body *body);

#endif

/* Runs a creature's state machine, and carries out its actions and guards. No other code changes a
 * creature's state. */
#ifndef MONKEYMAZE_WORLD_MIND_H
#define MONKEYMAZE_WORLD_MIND_H

#include "actor.h"
#include "vocabulary.h"

void mind_start(const struct actor *actor);
/* Returns whether the machine receives this event. If not, mind_raise does nothing. */
bool mind_awaits(const struct actor *actor, enum event event);
void mind_raise(const struct actor *actor, enum event event);
/* Takes the machine's own number for the event. */
void mind_send(const struct actor *actor, uint32_t event);

/* Raises an event about a room. The room becomes the monster's goal, unless it is chasing. */
void mind_point_out(const struct actor *actor, enum event event, uint32_t room);

/* Advances the creature's timer and activity by one tick. */
void mind_update(const struct actor *actor);

#endif

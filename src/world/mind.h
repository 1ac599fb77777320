/* Runs a creature's machine, and gives its actions and guards their meaning. This is the one place
 * where a creature's state changes. */
#ifndef MONKEYMAZE_WORLD_MIND_H
#define MONKEYMAZE_WORLD_MIND_H

#include "actor.h"
#include "vocabulary.h"

void mind_start(const struct actor *actor);
bool mind_awaits(const struct actor *actor, enum event event); /* else raising it does nothing */
void mind_raise(const struct actor *actor, enum event event);
void mind_send(const struct actor *actor, uint32_t event); /* by the machine's own number */

/* Raises an event that is about a room, which becomes the goal of a monster that is not chasing. */
void mind_point_out(const struct actor *actor, enum event event, uint32_t room);

/* One tick of its timer and its activity. */
void mind_update(const struct actor *actor);

#endif

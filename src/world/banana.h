/* Bananas and peels on the floor. A room holds at most one. */
#ifndef MONKEYMAZE_WORLD_BANANA_H
#define MONKEYMAZE_WORLD_BANANA_H

#include "actor.h"

struct banana *banana_in(struct world *world, uint32_t room); /* or its peel; else NULL */

/* In the player's room. */
void banana_drop(const struct tick *tick);

/* Trips the monster if it is on one that it does not know of. */
void banana_trip(const struct actor *monster);

/* The room of the nearest within `range` of `room`, or NO_ROOM. */
uint32_t banana_nearest(const struct actor *actor, uint32_t room, uint32_t range,
                        bool counts_peels);

/* Tells each monster that can smell one where the nearest is. */
void bananas_lure(const struct tick *tick);

#endif

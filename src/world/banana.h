/* Bananas and peels on the floor. A room holds at most one. */
#ifndef MONKEYMAZE_WORLD_BANANA_H
#define MONKEYMAZE_WORLD_BANANA_H

#include "monkeymaze/world/world.h"

struct banana *banana_in(struct world *world, uint32_t room); /* or its peel; else NULL */
void banana_drop(struct world *world, uint32_t room);
void banana_remove(struct world *world, struct banana *banana);

/* The room of the nearest whole banana within `range` of `room`, or NO_ROOM. */
uint32_t banana_nearest(struct flood *flood, const struct world *world, uint32_t room,
                        uint32_t range);

#endif

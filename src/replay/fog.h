/* The fog is a byte for each room that says whether the player has seen it. It is not part of the
 * world, so a rewind does not change it. */
#ifndef MONKEYMAZE_REPLAY_FOG_H
#define MONKEYMAZE_REPLAY_FOG_H

#include "monkeymaze/world/world.h"

/* Marks the rooms that can be seen from the player's position. */
void fog_reveal(const struct level *level, const struct world *world, uint8_t *seen,
                struct flood *flood);

#endif

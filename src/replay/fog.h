/* The rooms that a player has seen: a byte for each. They are no part of the world, so a rewind
 * keeps them. */
#ifndef MONKEYMAZE_REPLAY_FOG_H
#define MONKEYMAZE_REPLAY_FOG_H

#include "monkeymaze/world/world.h"

/* Adds what can be seen from where the player is. */
void fog_reveal(const struct level *level, const struct world *world, uint8_t *seen,
                struct flood *flood);

#endif

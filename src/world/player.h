/* The player's part of a tick. */
#ifndef MONKEYMAZE_WORLD_PLAYER_H
#define MONKEYMAZE_WORLD_PLAYER_H

#include "monkeymaze/world/world.h"

/* At the start, sheltered and without the key. Lives and bananas stay as they are. */
void player_enter(const struct level *level, struct player *player);

void player_update(const struct level *level, struct world *world, enum command command);

#endif

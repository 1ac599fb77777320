/* Detects that a level which needs an echo can no longer be won. */
#ifndef MONKEYMAZE_GAME_STUCK_H
#define MONKEYMAZE_GAME_STUCK_H

#include "monkeymaze/game/game.h"

/* Returns true if the level needs an echo, the player cannot get another, and the earlier echoes
 * have not opened a way forward. If in doubt it returns false, because a false alarm would make
 * someone abandon a good run. */
bool game_is_stuck(const struct game *game);

#endif

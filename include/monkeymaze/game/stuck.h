/* Noticing that a level which needs an echo can no longer be won. */
#ifndef MONKEYMAZE_GAME_STUCK_H
#define MONKEYMAZE_GAME_STUCK_H

#include "monkeymaze/game/game.h"

/* Whether the level says that it needs an echo, none can be got, and those that were sent have left
 * the player no way on. In doubt it says no: a false alarm would make someone drop a good run. */
bool game_is_stuck(const struct game *game);

#endif

/* What finishing a game needs of saves.c. */
#ifndef MONKEYMAZE_GAME_SAVES_H
#define MONKEYMAZE_GAME_SAVES_H

#include "monkeymaze/game/game.h"

/* Deletes the game's save, unless another game has written to it since. */
void saves_remove(struct game *game);

#endif

/* What finishing a game needs of saves.c. */
#ifndef MONKEYMAZE_GAME_SAVES_H
#define MONKEYMAZE_GAME_SAVES_H

#include "monkeymaze/game/game.h"

/* The game's recording, of whichever kind. On success `*hash` is that of the file. */
bool saves_write(const struct game *game, const char *path, uint64_t *hash, struct error *error);

/* Deletes the game's save, unless another game has written to it since. */
void saves_remove(struct game *game);

#endif

/* Letting another program play: it sends moves, one a line, and gets a line of JSON for each.
 * monkeymaze(7) describes both. */
#ifndef MONKEYMAZE_GAME_BOT_H
#define MONKEYMAZE_GAME_BOT_H

#include "monkeymaze/game/game.h"

enum { BOT_LINE_MAX = 1000 }; /* bytes; a longer line is a wrong move */

/* Plays the level from its start, as practice, until `in` ends or nobody reads `out` any more.
 * The game's copy is saved as soon as the level is over, or else on returning.
 * False if a machine breaks, or if reading, writing or saving fails. */
bool bot_serve(struct game *game, FILE *in, FILE *out, struct error *error);

#endif

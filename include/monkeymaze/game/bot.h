/* Lets another program play. The program sends one move on each line and receives one line of JSON
 * for each move. monkeymaze(7) describes both formats. */
#ifndef MONKEYMAZE_GAME_BOT_H
#define MONKEYMAZE_GAME_BOT_H

#include "monkeymaze/game/game.h"

enum { BOT_LINE_MAX = 1000 }; /* bytes; a longer line is a wrong move */

/* Plays the level from its start as a practice run, until `in` ends or `out` is closed by its
 * reader. The recording for --record is saved as soon as the level is over, or otherwise before
 * this returns. Returns false if a state machine faults, or if reading, writing or saving fails. */
bool bot_serve(struct game *game, FILE *in, FILE *out, struct error *error);

#endif

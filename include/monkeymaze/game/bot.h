/* Lets another program play. The program sends one move on each line and receives one line of JSON
 * for each move. monkeymaze(7) describes both formats. */
#ifndef MONKEYMAZE_GAME_BOT_H
#define MONKEYMAZE_GAME_BOT_H

#include "monkeymaze/game/game.h"

enum { BOT_LINE_MAX = 1000 }; /* bytes; a longer line is a wrong move */
enum { BOT_REFUSALS_MAX = 1000 };

/* Plays the level from its start as a practice run, until `in` ends or `out` is closed by its
 * reader. The recording for --record is saved as soon as the level is over, or otherwise before
 * this returns. Returns false if a state machine faults, or if reading, writing or saving fails.
 *
 * Unless `tick_limit` is 0, the run is lost at that tick, and this returns as soon as the level is
 * over. It then also returns false after BOT_REFUSALS_MAX refused moves, which take no ticks. */
bool bot_serve(struct game *game, uint32_t tick_limit, FILE *in, FILE *out, struct error *error);

#endif

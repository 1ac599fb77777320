/* Plays the solution that a level file gives. */
#ifndef MONKEYMAZE_GAME_SOLUTION_H
#define MONKEYMAZE_GAME_SOLUTION_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/level/metadata.h"

/* Restarts the run and plays the solution, which must have at least one move. Returns NULL if it
 * wins unseen with every gem. Otherwise it sets `error` and returns the step that failed. */
const struct placed_move *solution_play(struct game *game, struct error *error);

#endif

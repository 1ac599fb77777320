/* Playing the solution that a level file gives. */
#ifndef MONKEYMAZE_GAME_SOLUTION_H
#define MONKEYMAZE_GAME_SOLUTION_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/level/metadata.h"

/* Starts the run afresh and plays the solution, which has at least one move. Returns NULL if that
 * wins unseen with every gem, and otherwise the step to blame. */
const struct placed_move *solution_play(struct game *game, struct error *error);

#endif

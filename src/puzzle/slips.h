/* Checks that a solution does not depend on exact timing.
 *
 * The runner's margins cover the player's own route. They cannot cover a chase, which may end in a
 * different place if an echo comes a moment later. So a finished solution is played again once for
 * each key that can shift an echo, with that key a tenth of a second late or early. */
#ifndef MONKEYMAZE_PUZZLE_SLIPS_H
#define MONKEYMAZE_PUZZLE_SLIPS_H

#include "monkeymaze/level/moves.h"

/* The moves must be the solver's, which give a command at every turn and at every stop. */
bool slips_are_harmless(const struct level *level, const struct moves *moves, struct flood *flood);

#endif

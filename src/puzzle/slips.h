/* Checks that a solution does not depend on exact timing.
 *
 * The runner's margins cover the player's own route. They cannot cover a chase, which may end in a
 * different place if an echo comes a moment later. So a finished solution is played again once for
 * each key that can shift an echo, with that key a tenth of a second late or early. The key that
 * ends a wait may be further out. */
#ifndef MONKEYMAZE_PUZZLE_SLIPS_H
#define MONKEYMAZE_PUZZLE_SLIPS_H

#include "monkeymaze/level/moves.h"

/* The ticks by which a wait may be too long or too short. It is half a second in a level that has
 * only one monster or one plate, as every gentle puzzle does. */
uint32_t slips_wait_error(const struct level *level);

/* The moves must be the solver's, which give a command at every turn and at every stop. */
bool slips_are_harmless(const struct level *level, const struct moves *moves, struct flood *flood);

#endif

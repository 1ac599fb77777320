/* Generated puzzles: small levels that cannot be won unseen without echoes.
 *
 * A puzzle is built from its solution. The generator carves a maze and finds the route from the
 * start to the key and the exit (draft.h). Each idea puts obstacles across that route, together
 * with the trip of the echo that clears them (ideas.h). The solver then finds when the player
 * must run and wait, and plays all of it through the simulation (solver.h). */
#ifndef MONKEYMAZE_PUZZLE_PUZZLE_H
#define MONKEYMAZE_PUZZLE_PUZZLE_H

#include "monkeymaze/level/bundle.h"

enum {
    PUZZLE_WIDTH_MAX = 13,
    PUZZLE_HEIGHT_MAX = 6,
    PUZZLE_TICKS_MIN = 10 * TICKS_PER_SECOND, /* of the winning run, without what was rewound */
    PUZZLE_TICKS_MAX = 60 * TICKS_PER_SECOND,
    PUZZLE_WAIT_MAX = 3 * TICKS_PER_SECOND, /* for the player, and for an echo on its trip */
};

/* Makes the puzzle of the recipe's seed and grade, with its par, solution, hints, echo par and
 * ideas. It cannot fail, and it gives the same puzzle on every machine. The caller must call
 * level_bundle_free. */
struct level_bundle puzzle_make(const struct recipe *recipe);

/* Returns only its maze. The caller must call maze_free. */
struct maze *puzzle_make_maze(const struct recipe *recipe);

#endif

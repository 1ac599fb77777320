/* Turns trips into a solution, by playing them through the simulation as a player would: run to
 * the place, walk the trip, rewind, send the echo, and go on. */
#ifndef MONKEYMAZE_PUZZLE_SOLVER_H
#define MONKEYMAZE_PUZZLE_SOLVER_H

#include "draft.h"
#include "monkeymaze/level/moves.h"

struct solution {
    struct moves moves; /* The owner must call moves_release, whether or not it wins. */
    uint32_t longest_wait;
    struct trip first_trip;
    uint32_t first_end; /* the room in which the walk for the first echo ends */
};

/* Returns whether these trips lead to a win in which the player is never noticed. */
bool solver_play(const struct draft *draft, const struct trips *trips, struct solution *solution);

/* Returns whether the draft can still be won if an echo leaves out one of its tasks. The obstacle
 * of that task is then clutter, or the idea is not really needed. */
bool solver_finds_shortcut(const struct draft *draft);

#endif

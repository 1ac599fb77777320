/* Chooses the start and the exit of an expedition's floor. A recording stores only the seed, so the
 * result for a seed must never change. */
#ifndef MONKEYMAZE_LEVEL_FLOOR_START_AND_EXIT_H
#define MONKEYMAZE_LEVEL_FLOOR_START_AND_EXIT_H

#include "monkeymaze/level/recipe.h"

/* Moves the start and the exit of the floor's newly carved maze. */
void floor_choose_start_and_exit(struct maze *maze, const struct recipe *recipe);

#endif

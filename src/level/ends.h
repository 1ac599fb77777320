/* Where an expedition's floor is entered and left. A recording stores only the seed, so this is
 * frozen as the walls are. */
#ifndef MONKEYMAZE_LEVEL_ENDS_H
#define MONKEYMAZE_LEVEL_ENDS_H

#include "monkeymaze/level/recipe.h"

/* Moves the start and the exit of the floor's newly carved maze. */
void ends_choose(struct maze *maze, const struct recipe *recipe);

#endif

/* The last step of reading: where a maze starts and ends. Marks come first, then two gaps in the
 * outer wall, then the convention for its kind; the start and the exit each fall back alone. */
#ifndef MONKEYMAZE_MAZE_ENDS_H
#define MONKEYMAZE_MAZE_ENDS_H

#include <stdio.h>

#include "monkeymaze/maze/maze.h"
#include "tiles.h"

/* `maze` has the walls of `tiles` and no exit yet. `warnings` may be NULL. */
bool ends_place(struct maze *maze, const struct tiles *tiles, FILE *warnings, struct error *error);

#endif

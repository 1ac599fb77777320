/* A maze's walls. `seen` is NULL, or says for each room whether to draw it rather than fog. */
#ifndef MONKEYMAZE_RENDER_WALLS_H
#define MONKEYMAZE_RENDER_WALLS_H

#include "monkeymaze/render/window.h"

/* Solid on their floor, or as joined lines. It costs as much as the window, however large the maze.
 */
void walls_draw(const struct window *window, const uint8_t *seen, enum style style);

/* Gives what has been drawn of the outer wall another style. */
void walls_colour_border(const struct window *window, enum style style);

/* As blocks, in 2W+1 columns and H+1 rows from the top left. Room (x, y) is at (2x+1, y+1). */
void walls_draw_small(const struct canvas *canvas, const struct maze *maze, const uint8_t *seen,
                      enum style style);

#endif

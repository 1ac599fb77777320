/* The second step of reading: either kind of drawing as a grid of tiles, each wall or floor.
 * The outermost tiles are the outer wall. Nothing is copied; a tile is a few columns of a row. */
#ifndef MONKEYMAZE_MAZE_TILES_H
#define MONKEYMAZE_MAZE_TILES_H

#include "drawing.h"

struct tiles {
    const struct drawing *drawing;
    uint32_t width, height;
    uint32_t even_columns, odd_columns; /* how wide those tiles are drawn */
    /* From one room to the next. 2 on the lattice, where rooms are the tiles with odd x and y and
     * walls lie between them; 1 freehand, where every tile is a room and walls are sealed ones. */
    uint32_t stride;
};

/* Each checks that the drawing is a sound one of its kind, and says how it is tiled. */
bool tiles_from_thin(struct tiles *tiles, const struct drawing *drawing, struct error *error);
bool tiles_from_blocks(struct tiles *tiles, const struct drawing *drawing, struct error *error);

size_t tiles_column(const struct tiles *tiles, uint32_t x);
unsigned tiles_ink(const struct tiles *tiles, uint32_t x, uint32_t y);

/* A mark written into a wall makes an opening of it. */
bool tiles_is_wall(const struct tiles *tiles, uint32_t x, uint32_t y);

/* How many tiles of a row are not wall. */
uint32_t tiles_count_open(const struct tiles *tiles, uint32_t y);

#endif

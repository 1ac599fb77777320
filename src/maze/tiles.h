/* The second step of reading: any kind of drawing as a grid of tiles, each wall or floor. The
 * outermost tiles are the outer wall. Nothing is copied; a tile is looked up in the drawing. */
#ifndef MONKEYMAZE_MAZE_TILES_H
#define MONKEYMAZE_MAZE_TILES_H

#include "drawing.h"

/* How far apart the posts of thin walls may be, in columns. */
enum { PITCH_MIN = 2, PITCH_MAX = 4 };

struct tiles {
    const struct drawing *drawing;
    unsigned (*ink)(const struct tiles *tiles, uint32_t x, uint32_t y);
    uint32_t width, height;
    uint32_t even_columns, odd_columns; /* how wide those tiles are drawn */
    /* From one room to the next. 2 on the lattice, where rooms are the tiles with odd x and y and
     * walls lie between them; 1 freehand, where every tile is a room and walls are sealed ones. */
    uint32_t stride;
    bool is_compact;     /* a line of the drawing is two rows of tiles */
    bool has_added_wall; /* the outermost tiles lie round the drawing */
};

/* Each checks that the drawing is a sound one of its kind, and says how it is tiled. */
bool tiles_from_blocks(struct tiles *tiles, const struct drawing *drawing, struct error *error);
bool tiles_from_thin(struct tiles *tiles, const struct drawing *drawing, struct error *error);
bool tiles_from_box(struct tiles *tiles, const struct drawing *drawing, struct error *error);
bool tiles_from_underscores(struct tiles *tiles, const struct drawing *drawing,
                            struct error *error);

/* A lattice with a row of tiles for each line, and posts `pitch` columns apart. */
struct tiles tiles_with_pitch(const struct drawing *drawing, size_t pitch);

/* Where a tile is in the drawing. */
uint32_t tiles_row(const struct tiles *tiles, uint32_t y);
size_t tiles_column(const struct tiles *tiles, uint32_t x);

/* What a row of the drawing has in the columns of tile `x`. */
unsigned tiles_drawn_ink(const struct tiles *tiles, uint32_t x, uint32_t row);

static inline unsigned tiles_ink(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    return tiles->ink(tiles, x, y);
}

/* A mark written into a wall makes an opening of it. */
bool tiles_is_wall(const struct tiles *tiles, uint32_t x, uint32_t y);

/* How many tiles of a row are not wall. */
uint32_t tiles_count_open(const struct tiles *tiles, uint32_t y);

/* A bottom wall has two gaps at most. More are a sign of an inner wall, and of a cut-off file. */
bool tiles_has_bottom_wall(const struct tiles *tiles);

#endif

/* The second step of reading turns any style of drawing into a grid of tiles. Each tile is wall or
 * floor, and keeps the kinds of the characters that it was drawn with. */
#ifndef MONKEYMAZE_MAZE_TILES_H
#define MONKEYMAZE_MAZE_TILES_H

#include "drawing.h"
#include "monkeymaze/base/diagnostics.h"

struct tiles {
    const struct drawing *drawing;
    uint8_t *kinds; /* in reading order; the caller frees them */
    uint32_t width, height;
    uint32_t even_columns, odd_columns; /* how wide the tiles with even and odd x are drawn */
    /* The stride is 2 on a lattice, where the rooms have odd x and y and walls lie between them.
     * It is 1 where every tile is a room, and a wall tile is a sealed room. */
    uint32_t stride;
    uint32_t border; /* 1 if the outermost tiles are an outer wall, and otherwise 0 */
    bool is_compact; /* One line of the drawing holds two rows of tiles. */
};

/* Each checks that the drawing is valid for its style of walls, and fills in the tiles. */
bool tiles_from_blocks(struct tiles *tiles, const struct drawing *drawing, struct error *error);
bool tiles_from_lines(struct tiles *tiles, const struct drawing *drawing, struct error *error);

/* The last step of reading gives the maze its start and exits. `warnings` may be NULL. */
bool tiles_place_start_and_exits(const struct tiles *tiles, struct maze *maze,
                                 struct diagnostics *warnings, struct error *error);

/* Allocates `kinds` and copies them from the drawing. All other fields must be set already. */
void tiles_fill(struct tiles *tiles);

static inline uint32_t tiles_row(const struct tiles *tiles, uint32_t y)
{
    return tiles->is_compact ? (y + 1) / 2 : y;
}

static inline size_t tiles_column(const struct tiles *tiles, uint32_t x)
{
    return x / 2 * (tiles->even_columns + tiles->odd_columns) + x % 2 * tiles->even_columns;
}

static inline uint8_t *tiles_at(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    return &tiles->kinds[(size_t)y * tiles->width + x];
}

/* A start or an exit that is written into a wall makes an opening in it. */
static inline bool tiles_is_wall(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    return *tiles_at(tiles, x, y) & KIND_WALL && !(*tiles_at(tiles, x, y) & KIND_MARK);
}

uint32_t tiles_count_open(const struct tiles *tiles, uint32_t y);

/* A bottom wall has at most two gaps. More suggest an inner wall, in a file that is cut off. */
static inline bool tiles_has_bottom_wall(const struct tiles *tiles)
{
    return tiles_count_open(tiles, tiles->height - 1) <= 2;
}

#endif

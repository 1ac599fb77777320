/* Blocks: a wall is a tile of `#`. The drawing itself says how wide a tile is, and whether its
 * rooms lie on the usual lattice. */
#include "tiles.h"

/* Two columns make a tile if every wall is `##`, or if every wall is `#` and a space. */
static bool is_two_columns_a_tile(const struct drawing *drawing)
{
    bool doubled = true;
    bool spaced = true;
    for (uint32_t row = 0; row < drawing->rows && (doubled || spaced); row++) {
        for (size_t column = 0; column < drawing->columns; column += 2) {
            const unsigned left = drawing_ink(drawing, row, column, 1);
            const unsigned right = drawing_ink(drawing, row, column + 1, 1);
            doubled = doubled && (left == INK_BLOCK) == (right == INK_BLOCK);
            spaced = spaced && right == INK_FLOOR;
        }
    }
    return (doubled || spaced) && drawing->columns >= 5;
}

/* Every post a wall and every room open, as far as each line goes. The rows below `left_out` are
 * taken to be one higher than they are. */
static bool follows_lattice(const struct tiles *tiles, uint32_t left_out)
{
    for (uint32_t y = 0; y < tiles->height; y++) {
        const size_t end = drawing_row_end(tiles->drawing, y);
        const bool has_rooms = (y > left_out ? y - 1 : y) % 2 == 1;
        for (uint32_t x = has_rooms; x < tiles->width && tiles_column(tiles, x) < end; x += 2)
            if (tiles_is_wall(tiles, x, y) == has_rooms)
                return false;
    }
    return tiles->width % 2 == 1;
}

/* A line may stop short where it has a gap in the east wall and has lost its trailing spaces. But
 * no gap is at a post of the lattice, or has a wall right behind it. */
static bool check_short_lines(const struct tiles *tiles, struct error *error)
{
    const uint32_t east = tiles->width - 1;
    for (uint32_t y = 0; y < tiles->height; y++) {
        const bool is_short = drawing_row_end(tiles->drawing, y) <= tiles_column(tiles, east);
        if (is_short && ((tiles->stride == 2 && y % 2 == 0) || tiles_is_wall(tiles, east - 1, y)))
            return drawing_fail_ragged(tiles->drawing, y, error);
    }
    return true;
}

static bool is_row_of_rooms(const struct tiles *tiles, uint32_t y)
{
    const uint32_t open = tiles_count_open(tiles, y);
    return (tiles->stride == 2 && y % 2 == 1) || (open > 1 && open + 2 >= tiles->width);
}

bool tiles_from_blocks(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    const uint32_t columns = is_two_columns_a_tile(drawing) ? 2 : 1;
    *tiles = (struct tiles){.drawing = drawing,
                            .width = (uint32_t)((drawing->columns + columns - 1) / columns),
                            .height = drawing->rows,
                            .even_columns = columns,
                            .odd_columns = columns};
    tiles->stride = follows_lattice(tiles, tiles->height) ? 2 : 1;
    /* A stray blank line would otherwise make a freehand drawing of a maze on the lattice. */
    if (tiles->stride == 1 && drawing->blank_row > 0 && follows_lattice(tiles, drawing->blank_row))
        return drawing_fail_blank(drawing, error);
    if (tiles_count_open(tiles, 0) > tiles->width / 2)
        return drawing_fail_no_top(drawing, error);
    if (is_row_of_rooms(tiles, tiles->height - 1))
        return drawing_fail_cut_off(drawing, error, "is a row of rooms");
    return check_short_lines(tiles, error);
}

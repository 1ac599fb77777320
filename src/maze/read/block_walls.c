/* Makes tiles from walls that are drawn as blocks. The drawing shows how wide a tile is, whether
 * there is an outer wall, and whether the rooms lie on a lattice. */
#include <stdlib.h>

#include "tiles.h"

/* Returns whether every wall is drawn twice, as `##`. */
static bool is_doubled(const struct drawing *drawing)
{
    for (uint32_t row = 0; row < drawing->rows; row++) {
        for (size_t column = 0; column < drawing->columns; column += 2) {
            const bool left_is_wall = drawing_kinds(drawing, row, column, 1) == KIND_BLOCK;
            const bool right_is_wall = drawing_kinds(drawing, row, column + 1, 1) == KIND_BLOCK;
            if (left_is_wall != right_is_wall)
                return false;
        }
    }
    return true;
}

/* Returns whether every second column only separates the tiles, and holds one of `spacers`. A dot
 * can do that only as part of a drawn route, which never touches a wall. */
static bool is_spaced(const struct drawing *drawing, unsigned spacers)
{
    for (uint32_t row = 0; row < drawing->rows; row++) {
        for (size_t column = 1; column < drawing->columns; column += 2) {
            const unsigned kind = drawing_kinds(drawing, row, column, 1);
            const bool touches_wall = drawing_kinds(drawing, row, column - 1, 3) & KIND_BLOCK;
            if (!(kind & spacers) || (kind == KIND_DOT && touches_wall))
                return false;
        }
    }
    return true;
}

static void make_tiles(struct tiles *tiles, const struct drawing *drawing, uint32_t columns)
{
    free(tiles->kinds);
    *tiles = (struct tiles){.drawing = drawing,
                            .width = (uint32_t)((drawing->columns + columns - 1) / columns),
                            .height = drawing->rows,
                            .even_columns = columns,
                            .odd_columns = columns,
                            .stride = 1};
    tiles_fill(tiles);
}

/* Returns whether every post is a wall and every room is open, as far as each line goes. The rows
 * below `left_out` are treated as if they were one row higher. */
static bool follows_lattice(const struct tiles *tiles, uint32_t left_out)
{
    for (uint32_t y = 0; y < tiles->height; y++) {
        const size_t end = drawing_row_end(tiles->drawing, y);
        const uint32_t lattice_y = y > left_out ? y - 1 : y;
        const bool should_be_wall = lattice_y % 2 == 0;
        for (uint32_t x = lattice_y % 2; x < tiles->width && tiles_column(tiles, x) < end; x += 2)
            if (tiles_is_wall(tiles, x, y) != should_be_wall)
                return false;
    }
    return tiles->width % 2 == 1;
}

/* Tests the tile that is `along` tiles from the top or left end of a side, and `depth` tiles in. */
static bool is_wall_at(const struct tiles *tiles, enum direction side, uint32_t along,
                       uint32_t depth)
{
    if (side == NORTH)
        return tiles_is_wall(tiles, along, depth);
    if (side == SOUTH)
        return tiles_is_wall(tiles, along, tiles->height - 1 - depth);
    if (side == WEST)
        return tiles_is_wall(tiles, depth, along);
    return tiles_is_wall(tiles, tiles->width - 1 - depth, along);
}

/* Returns whether the first `count` tiles of a side are an outer wall, which may have doors. They
 * are not if over half are open, or if a path runs along them into a corner or past a wall behind.
 */
static bool is_outer_wall(const struct tiles *tiles, enum direction side, uint32_t count)
{
    const uint32_t length = side == NORTH || side == SOUTH ? tiles->width : tiles->height;
    uint32_t open = 0;
    for (uint32_t along = 0; along < count; along++) {
        if (is_wall_at(tiles, side, along, 0))
            continue;
        open++;
        if (along == 0 || is_wall_at(tiles, side, along - 1, 0))
            continue;
        const bool reaches_corner = along == 1 || along == length - 1;
        if (reaches_corner || is_wall_at(tiles, side, along, 1) ||
            is_wall_at(tiles, side, along - 1, 1))
            return false;
    }
    return open <= length / 2;
}

static bool has_side_walls(const struct tiles *tiles, uint32_t rows)
{
    return is_outer_wall(tiles, WEST, rows) && is_outer_wall(tiles, EAST, rows);
}

/* With walls on three sides, an open last row is intended only if the start and the exit are both
 * marked and the row is open at a corner. On a lattice, a mark in a side wall is a door instead. */
static bool is_open_below_on_purpose(const struct tiles *tiles)
{
    const unsigned west = *tiles_at(tiles, 0, tiles->height - 1);
    const unsigned east = *tiles_at(tiles, tiles->width - 1, tiles->height - 1);
    if ((tiles->drawing->kinds & KIND_MARK) != KIND_MARK || tiles->height < 3)
        return false;
    if (west & KIND_MARK && tiles->stride == 1)
        return true;
    return !(west & (KIND_BLOCK | KIND_MARK)) || east == KIND_DOT;
}

static bool is_row_of_rooms(const struct tiles *tiles, uint32_t y)
{
    const uint32_t open = tiles_count_open(tiles, y);
    return (tiles->stride == 2 && y % 2 == 1) || (open > 1 && open + 2 >= tiles->width);
}

/* A drawing that has walls on three sides but not on the fourth has been cut off. */
static bool check_not_cut_off(const struct tiles *tiles, struct error *error)
{
    const struct drawing *drawing = tiles->drawing;
    const uint32_t bottom = tiles->height - 1;
    if (!has_side_walls(tiles, bottom))
        return true;
    if (!is_outer_wall(tiles, NORTH, tiles->width)) {
        const bool is_between_walls =
            tiles_is_wall(tiles, 0, 0) && tiles_is_wall(tiles, tiles->width - 1, 0);
        if (is_between_walls && tiles_count_open(tiles, 0) > tiles->width / 2 &&
            is_outer_wall(tiles, SOUTH, tiles->width))
            return drawing_fail(drawing, 0, error, NO_TOP_WALL);
        return true;
    }
    if (is_open_below_on_purpose(tiles))
        return true;
    if (tiles->height < 3)
        return drawing_fail(drawing, bottom, error, CUT_OFF_EARLY);
    if (drawing_row_end(drawing, bottom) < drawing->columns)
        return drawing_fail(drawing, bottom, error, CUT_OFF_SHORT);
    if (is_row_of_rooms(tiles, bottom))
        return drawing_fail(drawing, bottom, error, CUT_OFF_IN_ROOMS);
    if (!tiles_has_bottom_wall(tiles))
        return drawing_fail(drawing, bottom, error, CUT_OFF_WITH_GAPS);
    return true;
}

static bool is_walled_in(const struct tiles *tiles)
{
    return tiles->width >= 3 && tiles->height >= 3 && has_side_walls(tiles, tiles->height) &&
           is_outer_wall(tiles, NORTH, tiles->width) && is_outer_wall(tiles, SOUTH, tiles->width) &&
           tiles_has_bottom_wall(tiles) && !is_row_of_rooms(tiles, tiles->height - 1);
}

/* A line may be short if it has a gap in the east wall and has lost its trailing spaces. But a gap
 * is never at a post of the lattice, and never has a wall directly behind it. */
static bool check_short_lines(const struct tiles *tiles, struct error *error)
{
    const uint32_t east = tiles->width - 1;
    for (uint32_t y = 0; y < tiles->height; y++) {
        const bool is_short = drawing_row_end(tiles->drawing, y) <= tiles_column(tiles, east);
        const bool ends_with_post = tiles->stride == 2 && y % 2 == 0;
        if (is_short && (ends_with_post || tiles_is_wall(tiles, east - 1, y)))
            return drawing_fail_ragged(tiles->drawing, y, error);
    }
    return true;
}

/* Returns whether any tile is a blank, other than past the end of its line. */
static bool has_blank_tile(const struct tiles *tiles, uint32_t *row)
{
    for (uint32_t y = 0; y < tiles->height; y++) {
        for (uint32_t x = 0; tiles_column(tiles, x) < drawing_row_end(tiles->drawing, y); x++) {
            if (*tiles_at(tiles, x, y) == KIND_SPACE) {
                *row = y;
                return true;
            }
        }
    }
    return false;
}

/* If the floor is drawn with dots or zeros, a short line has lost some of its tiles. */
static bool check_dotted_floor(const struct tiles *tiles, struct error *error)
{
    const struct drawing *drawing = tiles->drawing;
    if (!(drawing->kinds & KIND_DOT))
        return true;
    uint32_t row = 0;
    if (has_blank_tile(tiles, &row)) {
        if (!legend_is_numeric(&drawing->legend))
            return true;
        if (drawing->is_spreadsheet)
            return drawing_fail(drawing, row, error, "ragged: an empty cell among ones and zeros");
        return drawing_fail(drawing, row, error,
                            "ragged: ones and zeros must be side by side, or one space apart");
    }
    if (drawing->blank_row > 0)
        return drawing_fail(drawing, drawing->blank_row, error, BLANK_LINE);
    for (uint32_t y = 0; y < tiles->height; y++)
        if (drawing_row_end(drawing, y) < drawing->columns)
            return drawing_fail_ragged(drawing, y, error);
    return true;
}

/* Some programs write 0 for a wall. A frame of zeros with at most two doors suggests that. */
static bool is_framed_by_zeros(const struct tiles *tiles)
{
    uint32_t ones = 0;
    bool is_lattice = true;
    for (uint32_t y = 0; y < tiles->height; y++) {
        for (uint32_t x = 0; x < tiles->width; x++) {
            const bool is_edge =
                x == 0 || y == 0 || x + 1 == tiles->width || y + 1 == tiles->height;
            ones += is_edge && tiles_is_wall(tiles, x, y);
            is_lattice &= x % 2 != y % 2 || *tiles_at(tiles, x, y) & KIND_MARK ||
                          tiles_is_wall(tiles, x, y) == (x % 2 == 1);
        }
    }
    return legend_is_numeric(&tiles->drawing->legend) && tiles->drawing->legend.marks->count == 0 &&
           tiles->width > 3 && tiles->height > 3 && ones <= (is_lattice ? 2 : 0);
}

/* Without an outer wall, every tile is a room. Tiles are two columns wide only if spaces separate
 * them and no tile is a space itself. */
static bool make_open_grid(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    make_tiles(tiles, drawing, 2);
    uint32_t row = 0;
    if (drawing->is_spreadsheet || !is_spaced(drawing, KIND_SPACE) || has_blank_tile(tiles, &row))
        make_tiles(tiles, drawing, 1);
    if (is_framed_by_zeros(tiles))
        return drawing_fail(drawing, 0, error,
                            "the edge is drawn with 0, so either digit could be the wall; use "
                            "--marks wall=0,floor=1 or --marks wall=1");
    return check_dotted_floor(tiles, error);
}

bool tiles_from_blocks(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    const bool is_wide = !drawing->is_spreadsheet && drawing->columns >= 5 &&
                         (is_doubled(drawing) || is_spaced(drawing, KIND_FLOOR));
    make_tiles(tiles, drawing, is_wide ? 2 : 1);
    if (follows_lattice(tiles, tiles->height))
        tiles->stride = 2;
    /* A stray blank line would otherwise turn a lattice into a grid with a room for each tile. */
    else if (drawing->blank_row > 0 && follows_lattice(tiles, drawing->blank_row))
        return drawing_fail(drawing, drawing->blank_row, error, BLANK_LINE);
    if (!check_not_cut_off(tiles, error))
        return false;
    if (!is_walled_in(tiles))
        return make_open_grid(tiles, drawing, error);
    tiles->border = 1;
    if (legend_is_numeric(&drawing->legend) && !check_dotted_floor(tiles, error))
        return false;
    return check_short_lines(tiles, error);
}

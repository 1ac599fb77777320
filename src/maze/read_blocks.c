/* Blocks: every tile is a wall or floor. The drawing itself says how wide a tile is, whether it has
 * an outer wall, and whether its rooms lie on the usual lattice. */
#include "tiles.h"

/* Whether every wall is drawn twice, as `##`. */
static bool is_doubled(const struct drawing *drawing)
{
    for (uint32_t row = 0; row < drawing->outline.rows; row++) {
        for (size_t column = 0; column < drawing->outline.columns; column += 2) {
            const bool left_is_wall = drawing_ink(drawing, row, column, 1) == INK_BLOCK;
            const bool right_is_wall = drawing_ink(drawing, row, column + 1, 1) == INK_BLOCK;
            if (left_is_wall != right_is_wall)
                return false;
        }
    }
    return true;
}

/* Whether every other column only parts the tiles, with one of `spacers`. A dot can do that only
 * as part of a route, which does not run into walls. */
static bool is_spaced(const struct drawing *drawing, unsigned spacers)
{
    for (uint32_t row = 0; row < drawing->outline.rows; row++) {
        for (size_t column = 1; column < drawing->outline.columns; column += 2) {
            const unsigned ink = drawing_ink(drawing, row, column, 1);
            const bool touches_wall = drawing_ink(drawing, row, column - 1, 3) & INK_BLOCK;
            if (!(ink & spacers) || (ink == INK_DOT && touches_wall))
                return false;
        }
    }
    return true;
}

static struct tiles tiles_of_width(const struct drawing *drawing, uint32_t columns)
{
    return (struct tiles){.drawing = drawing,
                          .ink = tiles_drawn_ink,
                          .width = (uint32_t)((drawing->outline.columns + columns - 1) / columns),
                          .height = drawing->outline.rows,
                          .even_columns = columns,
                          .odd_columns = columns,
                          .stride = 1};
}

/* Every post a wall and every room open, as far as each line goes. The rows below `left_out` are
 * taken to be one higher than they are. */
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

/* Tile `along` of one side of the drawing, counted from the top or left, and `depth` tiles in. */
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

/* Whether the first `count` tiles of a side are an outer wall, with doors in it at most. They are
 * not if half are open, or if a way leads along them: into a corner, or past a wall behind. */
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

/* Below three walls, an open last row is meant only if both ends of the route are marked and the
 * row is open at a corner. A mark in an east or west wall of the lattice is a door instead. */
static bool is_open_below_on_purpose(const struct tiles *tiles)
{
    const unsigned west = tiles_ink(tiles, 0, tiles->height - 1);
    const unsigned east = tiles_ink(tiles, tiles->width - 1, tiles->height - 1);
    if ((tiles->drawing->inks & INK_MARK) != INK_MARK || tiles->height < 3)
        return false;
    if (west & INK_MARK && tiles->stride == 1)
        return true;
    return !(west & (INK_BLOCK | INK_MARK)) || east == INK_DOT;
}

static bool is_row_of_rooms(const struct tiles *tiles, uint32_t y)
{
    const uint32_t open = tiles_count_open(tiles, y);
    return (tiles->stride == 2 && y % 2 == 1) || (open > 1 && open + 2 >= tiles->width);
}

/* A drawing that is walled on three sides and not on the fourth has lost its end. */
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
            return drawing_fail_no_top(drawing, error);
        return true;
    }
    if (is_open_below_on_purpose(tiles))
        return true;
    if (tiles->height < 3)
        return drawing_fail_cut_off(drawing, CUT_NO_BOTTOM, error);
    if (drawing_row_end(drawing, bottom) < drawing->outline.columns)
        return drawing_fail_cut_off(drawing, CUT_SHORT, error);
    if (is_row_of_rooms(tiles, bottom))
        return drawing_fail_cut_off(drawing, CUT_ROOMS, error);
    if (!tiles_has_bottom_wall(tiles))
        return drawing_fail_cut_off(drawing, CUT_GAPS, error);
    return true;
}

static bool is_walled_in(const struct tiles *tiles)
{
    return tiles->width >= 3 && tiles->height >= 3 && has_side_walls(tiles, tiles->height) &&
           is_outer_wall(tiles, NORTH, tiles->width) && is_outer_wall(tiles, SOUTH, tiles->width) &&
           tiles_has_bottom_wall(tiles) && !is_row_of_rooms(tiles, tiles->height - 1);
}

/* A line may stop short where it has a gap in the east wall and has lost its trailing spaces. But
 * no gap is at a post of the lattice, or has a wall right behind it. */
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

/* Whether any tile is a blank, other than past the end of its line. */
static bool has_blank_tile(const struct tiles *tiles, uint32_t *row)
{
    for (uint32_t y = 0; y < tiles->height; y++) {
        for (uint32_t x = 0; tiles_column(tiles, x) < drawing_row_end(tiles->drawing, y); x++) {
            if (tiles_ink(tiles, x, y) == INK_BLANK) {
                *row = y;
                return true;
            }
        }
    }
    return false;
}

/* Where dots are the floor, a line that stops short has lost something. Zeros always are. */
static bool check_dotted_floor(const struct tiles *tiles, struct error *error)
{
    const struct drawing *drawing = tiles->drawing;
    if (!(drawing->inks & INK_DOT))
        return true;
    uint32_t row = 0;
    if (has_blank_tile(tiles, &row)) {
        if (drawing->alphabet.wall != '1')
            return true;
        return drawing_fail(drawing, row, error,
                            "ragged: ones and zeros must be side by side, or one space apart");
    }
    if (drawing->blank_row > 0)
        return drawing_fail_blank(drawing, error);
    for (uint32_t y = 0; y < tiles->height; y++)
        if (drawing_row_end(drawing, y) < drawing->outline.columns)
            return drawing_fail_ragged(drawing, y, error);
    return true;
}

static unsigned ink_within_added_wall(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    if (x == 0 || y == 0 || x == tiles->width - 1 || y == tiles->height - 1)
        return INK_BLOCK;
    return tiles_drawn_ink(tiles, x - 1, y - 1);
}

/* Without an outer wall, every tile is a room. It is two columns wide only if blanks part the
 * tiles and no tile is blank itself. */
static bool tile_open_grid(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    *tiles = tiles_of_width(drawing, 2);
    uint32_t row = 0;
    if (!is_spaced(drawing, INK_BLANK) || has_blank_tile(tiles, &row))
        *tiles = tiles_of_width(drawing, 1);
    if (!check_dotted_floor(tiles, error))
        return false;
    tiles->width += 2;
    tiles->height += 2;
    tiles->has_added_wall = true;
    tiles->ink = ink_within_added_wall;
    return true;
}

bool tiles_from_blocks(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    const bool is_wide =
        drawing->outline.columns >= 5 && (is_doubled(drawing) || is_spaced(drawing, INK_FLOOR));
    *tiles = tiles_of_width(drawing, is_wide ? 2 : 1);
    if (follows_lattice(tiles, tiles->height))
        tiles->stride = 2;
    /* A stray blank line would otherwise make a freehand drawing of a maze on the lattice. */
    else if (drawing->blank_row > 0 && follows_lattice(tiles, drawing->blank_row))
        return drawing_fail_blank(drawing, error);
    if (!check_not_cut_off(tiles, error))
        return false;
    if (!is_walled_in(tiles))
        return tile_open_grid(tiles, drawing, error);
    return check_short_lines(tiles, error);
}

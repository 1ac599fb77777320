/* Box-drawing lines, and underscores with bars. Neither need draw its posts, so the width of a
 * room has to be worked out from where the walls are. */
#include "tiles.h"

/* Whether uprights stand only where posts would, with a whole wall or none between them. */
static bool row_has_pitch(const struct drawing *drawing, uint32_t row, size_t pitch)
{
    for (size_t post = 0; post < drawing->outline.columns; post += pitch) {
        const unsigned between = drawing_ink(drawing, row, post + 1, pitch - 1);
        if (between & INK_UPRIGHT || ink_is_broken_wall(between))
            return false;
    }
    return true;
}

/* The widest pitch that suits every row. Failing that, blames the row where the pitch that
 * got furthest went wrong. */
static bool find_lattice(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    const struct outline *outline = &drawing->outline;
    uint32_t bad_row = 0;
    for (size_t pitch = PITCH_MAX; pitch >= PITCH_MIN; pitch--) {
        uint32_t row = 0;
        while (row < outline->rows && row_has_pitch(drawing, row, pitch))
            row++;
        if (row == outline->rows && outline->columns > 1 && (outline->columns - 1) % pitch == 0) {
            if (drawing_row_end(drawing, row - 1) + pitch < outline->columns)
                return drawing_fail_cut_off(drawing, CUT_SHORT, error);
            *tiles = tiles_with_pitch(drawing, pitch);
            return true;
        }
        if (row > bad_row && row < outline->rows)
            bad_row = row;
    }
    return drawing_fail(drawing, bad_row, error,
                        "ragged: rooms must be evenly 2, 3 or 4 columns apart, with whole walls");
}

static void make_compact(struct tiles *tiles)
{
    tiles->is_compact = true;
    tiles->height = 2 * tiles->drawing->outline.rows - 1;
}

/* Lines of posts and lines of rooms take turns, as with thin walls. */
static unsigned tall_box_ink(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    const unsigned ink = tiles_drawn_ink(tiles, x, y);
    const bool is_post = x % 2 == 0 && y % 2 == 0;
    return is_post ? ink | INK_POST : ink;
}

/* Every line is one of posts. A wall runs down from one to the next where both have an arm. */
static unsigned compact_box_ink(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    if (y % 2 == 0) {
        const unsigned ink = tiles_drawn_ink(tiles, x, y / 2);
        return x % 2 == 0 ? ink | INK_POST : ink;
    }
    const char above = drawing_character(tiles->drawing, y / 2, tiles_column(tiles, x));
    const char below = drawing_character(tiles->drawing, y / 2 + 1, tiles_column(tiles, x));
    const bool is_joined = alphabet_has_arm(above, SOUTH) && alphabet_has_arm(below, NORTH);
    return is_joined ? INK_BAR : INK_BLANK;
}

static bool has_lines_of_rooms(const struct outline *outline)
{
    for (uint32_t row = 1; row < outline->rows; row += 2)
        if (outline->lines[row].inks & (INK_POST | INK_DASH))
            return false;
    return true;
}

bool tiles_from_box(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    if (!(drawing->outline.lines[0].inks & INK_DASH))
        return drawing_fail_no_top(drawing, error);
    if (!find_lattice(tiles, drawing, error))
        return false;
    if (has_lines_of_rooms(&drawing->outline)) {
        tiles->ink = tall_box_ink;
    } else {
        tiles->ink = compact_box_ink;
        make_compact(tiles);
    }
    if (tiles->height % 2 == 0)
        return drawing_fail_cut_off(drawing, CUT_ROOMS, error);
    return true;
}

/* The first line is the top wall. Each of the others is a row of rooms and the walls below them. */
static unsigned underscore_ink(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    const unsigned ink = tiles_drawn_ink(tiles, x, tiles_row(tiles, y));
    if (y % 2 == 1)
        return ink & ~(unsigned)INK_DASH;
    if (x % 2 == 0)
        return INK_POST;
    if (y == 0)
        return ink;
    /* A mark may stand where the underscore would, but it makes no gap in the bottom wall. */
    const bool hides_bottom_wall = ink & INK_MARK && y + 1 == tiles->height;
    return ink & INK_DASH || hides_bottom_wall ? INK_DASH : INK_BLANK;
}

bool tiles_from_underscores(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    if (drawing->outline.lines[0].inks & INK_BAR)
        return drawing_fail_no_top(drawing, error);
    if (!find_lattice(tiles, drawing, error))
        return false;
    tiles->ink = underscore_ink;
    make_compact(tiles);
    return true;
}

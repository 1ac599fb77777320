/* Makes tiles from walls that are drawn as lines: with + - and |, with box-drawing characters, or
 * with _ and |. The distance between two posts, in columns, is called the pitch. */
#include "tiles.h"

enum { PITCH_MIN = 2, PITCH_MAX = 4 };

/* Returns whether the columns between two posts are part wall and part floor, and hold no mark. */
static bool is_broken_wall(unsigned kinds)
{
    return kinds & KIND_DASH && kinds & KIND_FLOOR && !(kinds & KIND_MARK);
}

/* Returns whether uprights stand only at multiples of the pitch, with a whole wall or none between
 * them. */
static bool row_has_pitch(const struct drawing *drawing, uint32_t row, uint32_t pitch)
{
    for (size_t post = 0; post < drawing->columns; post += pitch) {
        const unsigned between = drawing_kinds(drawing, row, post + 1, pitch - 1);
        if (between & KIND_UPRIGHT || is_broken_wall(between))
            return false;
    }
    return true;
}

/* Finds the widest pitch that suits the first `rows` rows. If there is none, the error names the
 * furthest row that any pitch reached. */
static bool find_pitch(const struct drawing *drawing, uint32_t rows, uint32_t *pitch,
                       struct error *error)
{
    uint32_t bad_row = 0;
    for (*pitch = PITCH_MAX; *pitch >= PITCH_MIN; --*pitch) {
        uint32_t row = 0;
        while (row < rows && row_has_pitch(drawing, row, *pitch))
            row++;
        if (row == rows && drawing->columns > 1 && (drawing->columns - 1) % *pitch == 0)
            return true;
        if (row > bad_row && row < rows)
            bad_row = row;
    }
    return drawing_fail(drawing, bad_row, error,
                        "ragged: rooms must be evenly 2, 3 or 4 columns apart, with whole walls");
}

static bool check_thin_walls(const struct tiles *tiles, struct error *error)
{
    /* This table says what a tile may hold, by whether its y and its x are odd. */
    static const struct {
        unsigned kinds;
        const char *name;
    } expected[2][2] = {
        {{KIND_POST, "a post"}, {KIND_DASH | KIND_FLOOR | KIND_MARK, "a whole wall of - or none"}},
        {{KIND_BAR | KIND_FLOOR | KIND_MARK, "| or a space"}, {KIND_FLOOR | KIND_MARK, "a room"}},
    };
    const struct drawing *drawing = tiles->drawing;
    for (uint32_t y = 0; y < tiles->height; y++) {
        if (y % 2 == 0 && drawing_row_end(drawing, y) < drawing->columns)
            return drawing_fail_ragged(drawing, y, error);
        for (uint32_t x = 0; x < tiles->width; x++) {
            const unsigned kinds = *tiles_at(tiles, x, y);
            if (kinds & ~expected[y % 2][x % 2].kinds || is_broken_wall(kinds))
                return drawing_fail(drawing, y, error, "ragged: expected %s in column %zu",
                                    expected[y % 2][x % 2].name,
                                    drawing->left + tiles_column(tiles, x) + 1);
        }
    }
    return true;
}

/* In a compact box drawing every line is a row of posts, and no line shows the rooms. A wall runs
 * down from one line to the next where both characters have a stroke toward each other. */
static unsigned compact_box_tile(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    const struct drawing *drawing = tiles->drawing;
    if (y % 2 == 0)
        return *tiles_at(tiles, x, y);
    const char above = drawing_character(drawing, y / 2, tiles_column(tiles, x));
    const char below = drawing_character(drawing, y / 2 + 1, tiles_column(tiles, x));
    const bool is_joined = legend_has_stroke(&drawing->legend, above, SOUTH) &&
                           legend_has_stroke(&drawing->legend, below, NORTH);
    return is_joined ? KIND_BAR : KIND_SPACE;
}

/* Below the top wall, each line of underscores shows a row of rooms and the walls under them. */
static unsigned underscore_tile(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    const unsigned kinds = *tiles_at(tiles, x, y);
    if (y % 2 == 1)
        return kinds & ~(unsigned)KIND_DASH;
    if (y == 0)
        return kinds;
    /* A mark may replace an underscore, but it does not make a gap in the bottom wall. */
    const bool hides_bottom_wall = kinds & KIND_MARK && y + 1 == tiles->height;
    return x % 2 == 1 && (kinds & KIND_DASH || hides_bottom_wall) ? KIND_DASH : KIND_SPACE;
}

/* Adds what box drawings and underscores leave out: the posts, and the rows that share a line. */
static void complete_tiles(struct tiles *tiles)
{
    const bool is_box = tiles->drawing->legend.style == WALLS_BOX;
    for (uint32_t y = 0; y < tiles->height; y++) {
        for (uint32_t x = 0; x < tiles->width; x++) {
            uint8_t *tile = tiles_at(tiles, x, y);
            if (tiles->is_compact)
                *tile = (uint8_t)(is_box ? compact_box_tile(tiles, x, y)
                                         : underscore_tile(tiles, x, y));
            if (x % 2 == 0 && y % 2 == 0)
                *tile |= KIND_POST;
        }
    }
}

static bool is_compact(const struct drawing *drawing)
{
    for (uint32_t row = 1; row < drawing->rows && drawing->legend.style == WALLS_BOX; row += 2)
        if (drawing_row(drawing, row)->kinds & (KIND_POST | KIND_DASH))
            return true;
    return drawing->legend.style == WALLS_UNDERSCORES;
}

bool tiles_from_lines(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    const bool is_thin = drawing->legend.style == WALLS_THIN;
    const unsigned top_kinds = drawing_row(drawing, 0)->kinds;
    const uint32_t last = drawing->rows - 1;
    uint32_t pitch = 0;
    if (top_kinds & KIND_BAR && !(top_kinds & KIND_POST))
        return drawing_fail(drawing, 0, error, NO_TOP_WALL);
    /* Thin walls show every post, so their top wall alone gives the pitch. */
    if (!find_pitch(drawing, is_thin ? 1 : drawing->rows, &pitch, error))
        return false;
    if (drawing_row_end(drawing, last) + (is_thin ? 0 : pitch) < drawing->columns)
        return drawing_fail(drawing, last, error, CUT_OFF_SHORT);
    *tiles = (struct tiles){.drawing = drawing,
                            .width = (uint32_t)(drawing->columns / pitch * 2 + 1),
                            .even_columns = 1,
                            .odd_columns = pitch - 1,
                            .stride = 2,
                            .border = 1,
                            .is_compact = is_compact(drawing)};
    tiles->height = tiles->is_compact ? 2 * last + 1 : drawing->rows;
    tiles_fill(tiles);
    if (!is_thin)
        complete_tiles(tiles);
    else if (!check_thin_walls(tiles, error))
        return false;
    if (tiles->height % 2 == 0)
        return drawing_fail(drawing, last, error, CUT_OFF_IN_ROOMS);
    return tiles_has_bottom_wall(tiles) || drawing_fail(drawing, last, error, CUT_OFF_WITH_GAPS);
}

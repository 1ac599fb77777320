/* Thin walls: rows of posts and dashes take turns with rows of bars and rooms. */
#include "tiles.h"

/* What may be drawn in a tile, by whether its y and its x are odd. */
static const struct {
    unsigned inks;
    const char *name;
} expected[2][2] = {
    {{INK_POST, "a post"}, {INK_DASH | INK_FLOOR | INK_MARK, "a whole wall of - or none"}},
    {{INK_BAR | INK_FLOOR | INK_MARK, "| or a space"}, {INK_FLOOR | INK_MARK, "a room"}},
};

static bool check_row(const struct tiles *tiles, uint32_t y, struct error *error)
{
    const struct drawing *drawing = tiles->drawing;
    if (y % 2 == 0 && drawing_row_end(drawing, y) < drawing->outline.columns)
        return drawing_fail_ragged(drawing, y, error);
    for (uint32_t x = 0; x < tiles->width; x++) {
        const unsigned ink = tiles_ink(tiles, x, y);
        if (ink & ~expected[y % 2][x % 2].inks || ink_is_broken_wall(ink))
            return drawing_fail(drawing, y, error, "ragged: expected %s in column %zu",
                                expected[y % 2][x % 2].name,
                                drawing_file_column(drawing, tiles_column(tiles, x)));
    }
    return true;
}

/* The distance between the first two posts of the top wall. */
static size_t find_pitch(const struct drawing *drawing)
{
    size_t pitch = 1;
    while (pitch < drawing->outline.columns && drawing_ink(drawing, 0, pitch, 1) != INK_POST)
        pitch++;
    return pitch;
}

bool tiles_from_thin(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    const struct outline *outline = &drawing->outline;
    if (outline->rows < 3)
        return drawing_fail_cut_off(drawing, CUT_NO_BOTTOM, error);
    if (drawing_row_end(drawing, outline->rows - 1) < outline->columns)
        return drawing_fail_cut_off(drawing, CUT_SHORT, error);
    if (drawing_ink(drawing, 0, 0, 1) != INK_POST)
        return drawing_fail_no_top(drawing, error);
    const size_t pitch = find_pitch(drawing);
    if (pitch < PITCH_MIN || pitch > PITCH_MAX || (outline->columns - 1) % pitch != 0)
        return drawing_fail(drawing, 0, error,
                            "the posts of the top wall must be evenly 2, 3 or 4 columns apart");
    *tiles = tiles_with_pitch(drawing, pitch);
    for (uint32_t y = 0; y < tiles->height; y++)
        if (!check_row(tiles, y, error))
            return false;
    if (tiles->height % 2 == 0)
        return drawing_fail_cut_off(drawing, CUT_ROOMS, error);
    return true;
}

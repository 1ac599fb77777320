#include "tiles.h"

struct tiles tiles_with_pitch(const struct drawing *drawing, size_t pitch)
{
    return (struct tiles){.drawing = drawing,
                          .ink = tiles_drawn_ink,
                          .width = (uint32_t)(drawing->outline.columns / pitch * 2 + 1),
                          .height = drawing->outline.rows,
                          .even_columns = 1,
                          .odd_columns = (uint32_t)pitch - 1,
                          .stride = 2};
}

uint32_t tiles_row(const struct tiles *tiles, uint32_t y)
{
    if (tiles->is_compact)
        return (y + 1) / 2;
    if (!tiles->has_added_wall || y == 0)
        return y;
    return y + 1 == tiles->height ? y - 2 : y - 1;
}

size_t tiles_column(const struct tiles *tiles, uint32_t x)
{
    const size_t pair = tiles->even_columns + tiles->odd_columns;
    const size_t even_column = x / 2 * pair;
    return x % 2 == 0 ? even_column : even_column + tiles->even_columns;
}

unsigned tiles_drawn_ink(const struct tiles *tiles, uint32_t x, uint32_t row)
{
    const uint32_t count = x % 2 == 0 ? tiles->even_columns : tiles->odd_columns;
    return drawing_ink(tiles->drawing, row, tiles_column(tiles, x), count);
}

bool tiles_is_wall(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    const unsigned ink = tiles_ink(tiles, x, y);
    return ink & INK_WALL && !(ink & INK_MARK);
}

uint32_t tiles_count_open(const struct tiles *tiles, uint32_t y)
{
    uint32_t count = 0;
    for (uint32_t x = 0; x < tiles->width; x++)
        if (!tiles_is_wall(tiles, x, y))
            count++;
    return count;
}

bool tiles_has_bottom_wall(const struct tiles *tiles)
{
    return tiles_count_open(tiles, tiles->height - 1) <= 2;
}

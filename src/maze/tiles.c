#include "tiles.h"

size_t tiles_column(const struct tiles *tiles, uint32_t x)
{
    const size_t pair = tiles->even_columns + tiles->odd_columns;
    return x / 2 * pair + (x % 2 ? tiles->even_columns : 0);
}

unsigned tiles_ink(const struct tiles *tiles, uint32_t x, uint32_t y)
{
    return drawing_ink(tiles->drawing, y, tiles_column(tiles, x),
                       x % 2 ? tiles->odd_columns : tiles->even_columns);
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
        count += !tiles_is_wall(tiles, x, y);
    return count;
}

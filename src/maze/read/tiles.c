#include "tiles.h"

#include "monkeymaze/base/memory.h"

void tiles_fill(struct tiles *tiles)
{
    tiles->kinds = mem_alloc(tiles->width, tiles->height);
    for (uint32_t y = 0; y < tiles->height; y++)
        for (uint32_t x = 0; x < tiles->width; x++)
            *tiles_at(tiles, x, y) =
                (uint8_t)drawing_kinds(tiles->drawing, tiles_row(tiles, y), tiles_column(tiles, x),
                                       x % 2 == 0 ? tiles->even_columns : tiles->odd_columns);
}

uint32_t tiles_count_open(const struct tiles *tiles, uint32_t y)
{
    uint32_t count = 0;
    for (uint32_t x = 0; x < tiles->width; x++)
        count += !tiles_is_wall(tiles, x, y);
    return count;
}

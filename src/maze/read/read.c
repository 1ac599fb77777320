/* Reading has three steps, and each checks its own part. The text becomes a drawing (drawing.h),
 * the drawing becomes tiles (tiles.h), and the tiles become rooms with a start and exits. */
#include "monkeymaze/maze/read.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "tiles.h"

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

static uint32_t count_rooms(const struct tiles *tiles, uint32_t tile_count)
{
    return (tile_count - 2 * tiles->border - 1) / tiles->stride + 1;
}

/* The tile next to a room is a doorway on a lattice, and is otherwise the next room itself. */
static void open_walls(struct maze *maze, const struct tiles *tiles)
{
    for (uint32_t row = 0; row < maze->height; row++) {
        for (uint32_t column = 0; column < maze->width; column++) {
            const uint32_t x = column * tiles->stride + tiles->border;
            const uint32_t y = row * tiles->stride + tiles->border;
            if (tiles_is_wall(tiles, x, y))
                continue;
            if (column > 0 && !tiles_is_wall(tiles, x - 1, y))
                maze_open(maze, row * maze->width + column, WEST);
            if (row > 0 && !tiles_is_wall(tiles, x, y - 1))
                maze_open(maze, row * maze->width + column, NORTH);
        }
    }
}

static struct maze *build_maze(const struct tiles *tiles, struct diagnostics *warnings,
                               struct error *error)
{
    const uint32_t width = count_rooms(tiles, tiles->width);
    const uint32_t height = count_rooms(tiles, tiles->height);
    if (width > MAZE_SIDE_MAX || height > MAZE_SIDE_MAX) {
        drawing_fail(tiles->drawing, 0, error,
                     "the maze is %" PRIu32 "x%" PRIu32 " rooms; the limit is %d a side", width,
                     height, MAZE_SIDE_MAX);
        return NULL;
    }
    struct maze *maze = maze_new(width, height);
    open_walls(maze, tiles);
    if (tiles_place_start_and_exits(tiles, maze, warnings, error))
        return maze;
    maze_free(maze);
    return NULL;
}

struct maze *maze_read_with_marks(const char *file, struct span text, const char *marks,
                                  struct diagnostics *warnings, struct error *error)
{
    struct maze_marks parsed = {0};
    if (*marks && !maze_marks_parse(&parsed, span_of(marks), error))
        return NULL;
    struct drawing drawing;
    struct tiles tiles = {0};
    const bool has_tiles =
        drawing_read(&drawing, file, text, &parsed, error) &&
        (drawing.legend.style == WALLS_BLOCKS ? tiles_from_blocks(&tiles, &drawing, error)
                                              : tiles_from_lines(&tiles, &drawing, error));
    struct maze *maze = has_tiles ? build_maze(&tiles, warnings, error) : NULL;
    free(tiles.kinds);
    drawing_release(&drawing);
    return maze;
}

struct maze *maze_read(const char *file, struct span text, struct diagnostics *warnings,
                       struct error *error)
{
    return maze_read_with_marks(file, text, "", warnings, error);
}

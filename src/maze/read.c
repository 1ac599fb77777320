/* A file becomes a drawing, the drawing tiles, and the tiles rooms. Each step checks its part. */
#include "monkeymaze/maze/read.h"

#include <inttypes.h>

#include "ends.h"

static uint32_t rooms_along(uint32_t tiles, uint32_t stride)
{
    return (tiles - 3) / stride + 1;
}

static bool check_size(const struct tiles *tiles, struct error *error)
{
    const uint32_t width = rooms_along(tiles->width, tiles->stride);
    const uint32_t height = rooms_along(tiles->height, tiles->stride);
    if (width <= MAZE_SIDE_MAX && height <= MAZE_SIDE_MAX)
        return true;
    return drawing_fail(tiles->drawing, 0, error,
                        "the maze is %" PRIu32 "x%" PRIu32 " rooms; the limit is %d a side", width,
                        height, MAZE_SIDE_MAX);
}

/* The tile next to a room is a doorway on the lattice, and the neighbour itself freehand. */
static struct maze *build_rooms(const struct tiles *tiles)
{
    const uint32_t stride = tiles->stride;
    struct maze *maze =
        maze_new(rooms_along(tiles->width, stride), rooms_along(tiles->height, stride));
    for (uint32_t y = 1; y + 1 < tiles->height; y += stride) {
        for (uint32_t x = 1; x + 1 < tiles->width; x += stride) {
            const uint32_t room = (y - 1) / stride * maze->width + (x - 1) / stride;
            if (tiles_is_wall(tiles, x, y))
                continue;
            if (x > 1 && !tiles_is_wall(tiles, x - 1, y))
                maze_open(maze, room, WEST);
            if (y > 1 && !tiles_is_wall(tiles, x, y - 1))
                maze_open(maze, room, NORTH);
        }
    }
    return maze;
}

static bool find_tiles(struct tiles *tiles, const struct drawing *drawing, struct error *error)
{
    switch (drawing->alphabet.style) {
    case WALLS_THIN:
        return tiles_from_thin(tiles, drawing, error);
    case WALLS_BOX:
        return tiles_from_box(tiles, drawing, error);
    case WALLS_UNDERSCORES:
        return tiles_from_underscores(tiles, drawing, error);
    case WALLS_BLOCKS:
        break;
    }
    return tiles_from_blocks(tiles, drawing, error);
}

static struct maze *read_drawing(const struct drawing *drawing, FILE *warnings, struct error *error)
{
    struct tiles tiles;
    if (!find_tiles(&tiles, drawing, error) || !check_size(&tiles, error))
        return NULL;
    if (!tiles_has_bottom_wall(&tiles)) {
        drawing_fail_cut_off(drawing, CUT_GAPS, error);
        return NULL;
    }
    struct maze *maze = build_rooms(&tiles);
    if (ends_place(maze, &tiles, warnings, error))
        return maze;
    maze_free(maze);
    return NULL;
}

struct maze *maze_read(const char *file, struct span text, FILE *warnings, struct error *error)
{
    struct drawing drawing;
    struct maze *maze = NULL;
    if (drawing_find(&drawing, file, text, error))
        maze = read_drawing(&drawing, warnings, error);
    drawing_release(&drawing);
    return maze;
}

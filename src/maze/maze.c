#include "monkeymaze/maze/maze.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"

struct maze *maze_new(uint32_t width, uint32_t height)
{
    struct maze *maze = mem_alloc(1, sizeof *maze);
    *maze = (struct maze){.width = width, .height = height, .rooms = mem_alloc(height, width)};
    memset(maze->rooms, ALL_WALLS, maze_room_count(maze));
    return maze;
}

void maze_free(struct maze *maze)
{
    if (maze)
        free(maze->rooms);
    free(maze);
}

bool maze_has_neighbour(const struct maze *maze, uint32_t room, enum direction side)
{
    /* A step off the top or the left wraps round to a huge number. */
    const uint32_t x = maze_x(maze, room) + (uint32_t)direction_dx(side);
    const uint32_t y = maze_y(maze, room) + (uint32_t)direction_dy(side);
    return x < maze->width && y < maze->height;
}

#include "monkeymaze/maze/maze.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/maze/log.h"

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
    const int32_t x = (int32_t)maze_x(maze, room) + direction_dx(side);
    const int32_t y = (int32_t)maze_y(maze, room) + direction_dy(side);
    return x >= 0 && x < (int32_t)maze->width && y >= 0 && y < (int32_t)maze->height;
}

bool maze_has_same_walls(const struct maze *a, const struct maze *b)
{
    return a->width == b->width && a->height == b->height && a->start == b->start &&
           memcmp(a->rooms, b->rooms, maze_room_count(a)) == 0;
}

void maze_log_add(struct maze_log *log, struct step step)
{
    log->steps = mem_extend(log->steps, log->count, sizeof *log->steps);
    log->steps[log->count++] = step;
}

struct phrase maze_room_name(const struct maze *maze, uint32_t room)
{
    return phrase_format("(%" PRIu32 ",%" PRIu32 ")", maze_x(maze, room), maze_y(maze, room));
}

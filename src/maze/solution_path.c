#include "solution_path.h"

#include "monkeymaze/base/memory.h"
#include "monkeymaze/maze/flood.h"

static uint8_t *trace_back(const struct flood *flood, uint32_t room)
{
    uint8_t *route = mem_alloc(maze_room_count(flood->maze), sizeof *route);
    while (room != flood->maze->start) {
        const enum direction side = flood_way_back(flood, room);
        route[room] |= wall_bit(side);
        room = maze_step(flood->maze, room, side);
        route[room] |= wall_bit(direction_opposite(side));
    }
    return route;
}

uint8_t *solution_path_find(const struct maze_picture *picture)
{
    if (!picture->solved)
        return NULL;
    struct flood *flood = flood_new(picture->maze);
    flood_within(flood, picture->maze->start, FLOOD_FAR);
    const uint32_t nearest = flood_nearest_exit(flood);
    uint8_t *route = NULL;
    if (nearest != NO_ROOM)
        route = trace_back(flood, nearest);
    flood_free(flood);
    return route;
}

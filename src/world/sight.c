#include "monkeymaze/world/sight.h"

uint32_t sight_cast(const struct maze *maze, struct gaze gaze, uint32_t rooms[SIGHT_ROOMS_MAX])
{
    uint32_t count = 0;
    uint32_t room = gaze.room;
    rooms[count++] = room;
    while (count <= gaze.reach && maze_is_open(maze, room, gaze.facing)) {
        room = maze_step(maze, room, gaze.facing);
        rooms[count++] = room;
    }
    return count;
}

bool sight_reaches(const struct maze *maze, struct gaze gaze, uint32_t room)
{
    uint32_t rooms[SIGHT_ROOMS_MAX];
    const uint32_t count = sight_cast(maze, gaze, rooms);
    for (uint32_t i = 0; i < count; i++)
        if (rooms[i] == room)
            return true;
    return false;
}

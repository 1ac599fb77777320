#include "monkeymaze/world/sight.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"

/* Lights the lanes on one side of the beam, a row at a time. A room gets its light from the room
 * behind it in its lane, or from the room beside it in the lane nearer to the beam. */
static uint32_t cast_side(const struct maze *maze, struct gaze gaze, enum direction outward,
                          uint32_t beam_length, uint32_t *rooms, uint32_t count)
{
    uint32_t lanes[WIDTH_MAX + 1]; /* the lit room of each lane in the present row, or NO_ROOM */
    for (uint32_t lane = 0; lane <= gaze.width; lane++)
        lanes[lane] = NO_ROOM;
    for (uint32_t row = 1; row < gaze.reach; row++) {
        lanes[0] = row < beam_length ? rooms[row] : NO_ROOM;
        const uint32_t widest = smaller(gaze.width, smaller(row, gaze.reach - row));
        for (uint32_t lane = 1; lane <= widest; lane++) {
            const uint32_t behind = lanes[lane];
            const uint32_t inner_room = lanes[lane - 1];
            lanes[lane] = NO_ROOM;
            if (behind != NO_ROOM && maze_is_open(maze, behind, gaze.facing))
                lanes[lane] = maze_step(maze, behind, gaze.facing);
            else if (inner_room != NO_ROOM && maze_is_open(maze, inner_room, outward))
                lanes[lane] = maze_step(maze, inner_room, outward);
            if (lanes[lane] != NO_ROOM)
                rooms[count++] = lanes[lane];
        }
    }
    return count;
}

uint32_t sight_cast(const struct maze *maze, struct gaze gaze, uint32_t rooms[SIGHT_ROOMS_MAX])
{
    uint32_t beam_length = 0;
    uint32_t room = gaze.room;
    rooms[beam_length++] = room;
    while (beam_length <= gaze.reach && maze_is_open(maze, room, gaze.facing)) {
        room = maze_step(maze, room, gaze.facing);
        rooms[beam_length++] = room;
    }
    if (gaze.width == 0 || beam_length == 1)
        return beam_length;
    const enum direction right = direction_turned(gaze.facing, 1);
    const uint32_t count = cast_side(maze, gaze, right, beam_length, rooms, beam_length);
    return cast_side(maze, gaze, direction_opposite(right), beam_length, rooms, count);
}

uint32_t sight_distance(const struct maze *maze, uint32_t a, uint32_t b)
{
    const int32_t across = (int32_t)maze_x(maze, a) - (int32_t)maze_x(maze, b);
    const int32_t down = (int32_t)maze_y(maze, a) - (int32_t)maze_y(maze, b);
    return (uint32_t)(abs(across) + abs(down));
}

bool sight_reaches(const struct maze *maze, struct gaze gaze, uint32_t room)
{
    if (sight_distance(maze, gaze.room, room) > gaze.reach)
        return false;
    uint32_t rooms[SIGHT_ROOMS_MAX];
    const uint32_t count = sight_cast(maze, gaze, rooms);
    for (uint32_t i = 0; i < count; i++)
        if (rooms[i] == room)
            return true;
    return false;
}

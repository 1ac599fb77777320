/* A spot is a place that the editor's cursor can be on. Spots are counted as in a drawing with one
 * character for each room, each side of a room and each corner. Room (0,0) is spot (1,1), and the
 * wall to its east is spot (2,1). */
#ifndef MONKEYMAZE_SCREENS_EDITOR_SPOT_H
#define MONKEYMAZE_SCREENS_EDITOR_SPOT_H

#include "monkeymaze/maze/maze.h"

struct spot {
    int x, y;
};

static inline bool spot_is_room(struct spot spot)
{
    return spot.x % 2 == 1 && spot.y % 2 == 1;
}

static inline bool spot_is_corner(struct spot spot)
{
    return spot.x % 2 == 0 && spot.y % 2 == 0;
}

static inline bool spot_is_side(struct spot spot)
{
    return !spot_is_room(spot) && !spot_is_corner(spot);
}

static inline bool spot_is_inside(const struct maze *maze, struct spot spot)
{
    return spot.x > 0 && spot.y > 0 && spot.x < 2 * (int)maze->width &&
           spot.y < 2 * (int)maze->height;
}

/* The spot must be inside the outer wall. For a side, these return the room to its west or north,
 * and which side of that room it is. */
static inline uint32_t spot_room(const struct maze *maze, struct spot spot)
{
    return (uint32_t)(spot.y - 1) / 2 * maze->width + (uint32_t)(spot.x - 1) / 2;
}

static inline enum direction spot_side(struct spot spot)
{
    return spot.x % 2 == 0 ? EAST : SOUTH;
}

/* `side` is NO_DIRECTION for the room itself. */
static inline struct spot spot_of(const struct maze *maze, uint32_t room, enum direction side)
{
    return (struct spot){2 * (int)maze_x(maze, room) + 1 + direction_dx(side),
                         2 * (int)maze_y(maze, room) + 1 + direction_dy(side)};
}

#endif

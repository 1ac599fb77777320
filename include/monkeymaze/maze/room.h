/* There are sixteen flyweight rooms. A maze stores only four wall bits for each room, and
 * everything that follows from those bits is stored once, here. */
#ifndef MONKEYMAZE_MAZE_ROOM_H
#define MONKEYMAZE_MAZE_ROOM_H

#include <stdint.h>

/* The directions run clockwise. Seeds and recordings depend on this order. */
enum direction { NORTH, EAST, SOUTH, WEST, NO_DIRECTION };

enum { DIRECTION_COUNT = 4, ROOM_KINDS = 16, ALL_WALLS = 15 };

struct room {
    uint8_t exit_count;
    enum direction exits[DIRECTION_COUNT]; /* the open sides, clockwise from north */
    char top[5];                           /* as text: its north-west post and north side */
    char middle[5];                        /* as text: its west side and its floor */
};

/* This table is indexed by wall bits. */
extern const struct room flyweight_rooms[ROOM_KINDS];

static inline uint8_t wall_bit(enum direction side)
{
    return (uint8_t)(1u << side);
}

/* Returns the direction after that many quarter turns clockwise. */
static inline enum direction direction_turned(enum direction direction, unsigned quarters)
{
    return (enum direction)(((unsigned)direction + quarters) % DIRECTION_COUNT);
}

static inline enum direction direction_opposite(enum direction direction)
{
    return direction_turned(direction, 2);
}

static inline int32_t direction_dx(enum direction direction)
{
    static const int8_t steps[] = {[EAST] = 1, [WEST] = -1, [NO_DIRECTION] = 0};
    return steps[direction];
}

static inline int32_t direction_dy(enum direction direction)
{
    static const int8_t steps[] = {[NORTH] = -1, [SOUTH] = 1, [NO_DIRECTION] = 0};
    return steps[direction];
}

#endif

/* A mover is the position of a body or a creature. It is either in the middle of a room or on the
 * way from there to the room that it faces. */
#ifndef MONKEYMAZE_WORLD_MOVER_H
#define MONKEYMAZE_WORLD_MOVER_H

#include "monkeymaze/maze/maze.h"

enum { ROOM_SPAN = 256 }; /* the distance between neighbouring rooms, in the units of a position */

struct mover {
    uint32_t room;
    enum direction facing;
    uint32_t step; /* ticks since it left `room`: less than `pace` */
    uint32_t pace;
};

struct position {
    int32_t x, y;
};

/* Returns the room that the mover is going to or standing in. */
static inline uint32_t mover_next_room(const struct maze *maze, const struct mover *mover)
{
    return mover->step > 0 ? maze_step(maze, mover->room, mover->facing) : mover->room;
}

/* Returns the nearer of the two rooms. The rules treat the mover as being in that room. */
static inline uint32_t mover_room(const struct maze *maze, const struct mover *mover)
{
    return mover->step * 2 > mover->pace ? mover_next_room(maze, mover) : mover->room;
}

/* Returns the position of the room's middle. */
static inline struct position room_position(const struct maze *maze, uint32_t room)
{
    return (struct position){(int32_t)maze_x(maze, room) * ROOM_SPAN,
                             (int32_t)maze_y(maze, room) * ROOM_SPAN};
}

/* Returns the room whose middle is nearest. */
static inline uint32_t position_room(const struct maze *maze, struct position position)
{
    const uint32_t x = (uint32_t)(position.x + ROOM_SPAN / 2) / ROOM_SPAN;
    const uint32_t y = (uint32_t)(position.y + ROOM_SPAN / 2) / ROOM_SPAN;
    return y * maze->width + x;
}

struct position mover_position(const struct maze *maze, const struct mover *mover);

/* Moves forward by one tick at `pace`. The side ahead must be open. */
void mover_advance(const struct maze *maze, struct mover *mover, uint32_t pace);

/* Returns the direction that continues straight ahead or around a bend. Returns NO_DIRECTION at a
 * dead end and at a junction with no opening ahead. */
enum direction mover_way_on(const struct maze *maze, uint32_t room, enum direction facing);

/* Faces the other way without moving. */
void mover_reverse(const struct maze *maze, struct mover *mover);

/* Returns whether two movers are less than half a room apart. Nothing moves further than that in a
 * tick, so a test after each move finds every collision. */
bool mover_touches(const struct maze *maze, const struct mover *a, const struct mover *b);

#endif

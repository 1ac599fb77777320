/* Where an actor is: in a room, or part of the way from it to the room that it faces. */
#ifndef MONKEYMAZE_WORLD_MOVER_H
#define MONKEYMAZE_WORLD_MOVER_H

#include "monkeymaze/maze/maze.h"

enum { ROOM_SPAN = 256 }; /* from one room's middle to the next, in the units of a position */

struct mover {
    uint32_t room;
    enum direction facing;
    uint32_t step; /* ticks since it left `room`: less than `pace` */
    uint32_t pace;
};

struct position {
    int32_t x, y;
};

/* The room that it is going to, or standing in. */
static inline uint32_t mover_next_room(const struct maze *maze, const struct mover *mover)
{
    return mover->step > 0 ? maze_step(maze, mover->room, mover->facing) : mover->room;
}

/* The nearer room, which is the one that it counts as being in. */
static inline uint32_t mover_room(const struct maze *maze, const struct mover *mover)
{
    return mover->step * 2 > mover->pace ? mover_next_room(maze, mover) : mover->room;
}

/* Of its middle. */
static inline struct position room_position(const struct maze *maze, uint32_t room)
{
    return (struct position){(int32_t)maze_x(maze, room) * ROOM_SPAN,
                             (int32_t)maze_y(maze, room) * ROOM_SPAN};
}

/* The room whose middle is nearest. */
static inline uint32_t position_room(const struct maze *maze, struct position position)
{
    const uint32_t x = (uint32_t)(position.x + ROOM_SPAN / 2) / ROOM_SPAN;
    const uint32_t y = (uint32_t)(position.y + ROOM_SPAN / 2) / ROOM_SPAN;
    return y * maze->width + x;
}

struct position mover_position(const struct maze *maze, const struct mover *mover);

/* One tick onward, at `pace`. The way ahead must be open. */
void mover_advance(const struct maze *maze, struct mover *mover, uint32_t pace);

/* Ahead, or round a bend. NO_DIRECTION at a dead end and at a junction with no way ahead. */
enum direction mover_way_on(const struct maze *maze, uint32_t room, enum direction facing);

/* Faces the other way without moving. */
void mover_reverse(const struct maze *maze, struct mover *mover);

/* Under half a room apart. No step is longer than that, so two actors cannot pass through each
 * other unnoticed if this is asked after either moves. */
bool mover_touches(const struct maze *maze, const struct mover *a, const struct mover *b);

#endif

#include "monkeymaze/world/mover.h"

#include <stdlib.h>

struct position mover_position(const struct maze *maze, const struct mover *mover)
{
    const int32_t along = (int32_t)(mover->step * ROOM_SPAN / mover->pace);
    const struct position from = room_position(maze, mover->room);
    return (struct position){from.x + direction_dx(mover->facing) * along,
                             from.y + direction_dy(mover->facing) * along};
}

void mover_advance(const struct maze *maze, struct mover *mover, uint32_t pace)
{
    if (pace != mover->pace) {
        mover->step = mover->step * pace / mover->pace;
        mover->pace = pace;
    }
    mover->step++;
    if (mover->step == pace) {
        mover->room = maze_step(maze, mover->room, mover->facing);
        mover->step = 0;
    }
}

enum direction mover_way_on(const struct maze *maze, uint32_t room, enum direction facing)
{
    if (maze_is_open(maze, room, facing))
        return facing;
    const struct room *sides = maze_room(maze, room);
    if (sides->exit_count != 2)
        return NO_DIRECTION;
    const enum direction back = direction_opposite(facing);
    return sides->exits[0] == back ? sides->exits[1] : sides->exits[0];
}

void mover_reverse(const struct maze *maze, struct mover *mover)
{
    if (mover->step > 0) {
        mover->room = mover_next_room(maze, mover);
        mover->step = mover->pace - mover->step;
    }
    mover->facing = direction_opposite(mover->facing);
}

bool mover_touches(const struct maze *maze, const struct mover *a, const struct mover *b)
{
    /* Movers that touch must share a room, and that is quicker to test than their positions. */
    const uint32_t a_next = mover_next_room(maze, a);
    const uint32_t b_next = mover_next_room(maze, b);
    if (a->room != b->room && a->room != b_next && a_next != b->room && a_next != b_next)
        return false;
    const struct position here = mover_position(maze, a);
    const struct position there = mover_position(maze, b);
    return abs(here.x - there.x) + abs(here.y - there.y) < ROOM_SPAN / 2;
}

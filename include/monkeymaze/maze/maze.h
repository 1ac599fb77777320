/* A grid of rooms, one byte each, numbered in reading order from 0.
 *
 * Always true of a finished maze: neighbours agree on the wall between them, and the outer wall is
 * whole. So stepping through an open side never leaves the grid. */
#ifndef MONKEYMAZE_MAZE_MAZE_H
#define MONKEYMAZE_MAZE_MAZE_H

#include <stdbool.h>

#include "monkeymaze/maze/room.h"

#define NO_ROOM UINT32_MAX

enum {
    MAZE_SIDE_MAX = 4096,
    MAZE_EXIT_BIT = 16, /* above the wall bits; a maze has one exit or more */
};

struct maze {
    uint32_t width, height;
    uint32_t start;
    uint8_t *rooms;
};

/* Every wall up, the start top left, and no exit yet. Sides are 1 to MAZE_SIDE_MAX. */
struct maze *maze_new(uint32_t width, uint32_t height);
void maze_free(struct maze *maze); /* takes NULL */

/* Whether the grid goes on beyond that side, wall or no wall. */
bool maze_has_neighbour(const struct maze *maze, uint32_t room, enum direction side);

static inline uint32_t maze_room_count(const struct maze *maze)
{
    return maze->width * maze->height;
}

static inline uint32_t maze_x(const struct maze *maze, uint32_t room)
{
    return room % maze->width;
}

static inline uint32_t maze_y(const struct maze *maze, uint32_t room)
{
    return room / maze->width;
}

static inline const struct room *maze_room(const struct maze *maze, uint32_t room)
{
    return &flyweight_rooms[maze->rooms[room] & ALL_WALLS];
}

static inline bool maze_is_open(const struct maze *maze, uint32_t room, enum direction side)
{
    return !(maze->rooms[room] & wall_bit(side));
}

static inline bool maze_is_exit(const struct maze *maze, uint32_t room)
{
    return maze->rooms[room] & MAZE_EXIT_BIT;
}

/* The neighbour on that side, which must exist. */
static inline uint32_t maze_step(const struct maze *maze, uint32_t room, enum direction side)
{
    return room + (uint32_t)direction_dx(side) + (uint32_t)direction_dy(side) * maze->width;
}

/* Takes down the wall from both of its sides. The neighbour must exist. */
static inline void maze_open(struct maze *maze, uint32_t room, enum direction side)
{
    maze->rooms[room] &= (uint8_t)~wall_bit(side);
    maze->rooms[maze_step(maze, room, side)] &= (uint8_t)~wall_bit(direction_opposite(side));
}

/* Puts it up again. */
static inline void maze_close(struct maze *maze, uint32_t room, enum direction side)
{
    maze->rooms[room] |= wall_bit(side);
    maze->rooms[maze_step(maze, room, side)] |= wall_bit(direction_opposite(side));
}

#endif

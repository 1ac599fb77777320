/* A maze is a grid of rooms, which take one byte each and are numbered in reading order from 0. In
 * a finished maze, neighbours agree on the wall between them and the outer wall has no gap, so a
 * step through an open side never leaves the grid. */
#ifndef MONKEYMAZE_MAZE_MAZE_H
#define MONKEYMAZE_MAZE_MAZE_H

#include <stdbool.h>

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/maze/room.h"

#define NO_ROOM UINT32_MAX

enum {
    MAZE_SIDE_MAX = 4096,
    MAZE_EXIT_BIT = 16, /* This lies above the wall bits. A maze has at least one exit. */
};

struct maze {
    uint32_t width, height;
    uint32_t start;
    uint8_t *rooms;
};

/* Returns a maze with every wall present, the start top left and no exit. Each side is from 1 to
 * MAZE_SIDE_MAX rooms long. */
struct maze *maze_new(uint32_t width, uint32_t height);
void maze_free(struct maze *maze); /* accepts NULL */

/* Returns whether two mazes have the same size, walls, start and exits. */
bool maze_has_same_walls(const struct maze *a, const struct maze *b);

/* Returns whether there is a room on that side, with or without a wall between them. */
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

/* Returns "(X,Y)", which is how level files and messages name a room. */
struct phrase maze_room_name(const struct maze *maze, uint32_t room);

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

/* Returns the neighbour on that side, which must exist. */
static inline uint32_t maze_step(const struct maze *maze, uint32_t room, enum direction side)
{
    return room + (uint32_t)direction_dx(side) + (uint32_t)direction_dy(side) * maze->width;
}

/* Removes the wall from both of its rooms. The neighbour must exist. */
static inline void maze_open(struct maze *maze, uint32_t room, enum direction side)
{
    maze->rooms[room] &= (uint8_t)~wall_bit(side);
    maze->rooms[maze_step(maze, room, side)] &= (uint8_t)~wall_bit(direction_opposite(side));
}

/* Adds the wall to both of its rooms. The neighbour must exist. */
static inline void maze_close(struct maze *maze, uint32_t room, enum direction side)
{
    maze->rooms[room] |= wall_bit(side);
    maze->rooms[maze_step(maze, room, side)] |= wall_bit(direction_opposite(side));
}

#endif

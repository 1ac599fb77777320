/* A solved picture shows this path, which is a shortest route from the start to the nearest
 * exit. */
#ifndef MONKEYMAZE_MAZE_SOLUTION_PATH_H
#define MONKEYMAZE_MAZE_SOLUTION_PATH_H

#include "monkeymaze/maze/write.h"

/* Returns, for each room, the sides that the path crosses, as wall bits. Returns NULL if the
 * picture is not to be solved or has no solution. The caller frees the result. */
uint8_t *solution_path_find(const struct maze_picture *picture);

/* `route` may be NULL, and then crosses nothing. */
static inline bool solution_path_crosses(const uint8_t *route, uint32_t room, enum direction side)
{
    return route && route[room] & wall_bit(side);
}

#endif

/* The route that a solved picture shows: a shortest way from the start to the nearest exit. */
#ifndef MONKEYMAZE_MAZE_ROUTE_H
#define MONKEYMAZE_MAZE_ROUTE_H

#include "monkeymaze/maze/write.h"

/* For each room, the sides that the route crosses, as wall bits. NULL if the picture is not to be
 * solved or cannot be. The caller frees. */
uint8_t *route_find(const struct maze_picture *picture);

/* Takes a NULL route, which crosses nothing. */
static inline bool route_crosses(const uint8_t *route, uint32_t room, enum direction side)
{
    return route && route[room] & wall_bit(side);
}

#endif

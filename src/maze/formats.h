/* Declares what the text formats in write.c and the SVG format in write_svg.c share. */
#ifndef MONKEYMAZE_MAZE_FORMATS_H
#define MONKEYMAZE_MAZE_FORMATS_H

#include "monkeymaze/maze/write.h"

/* Writes a maze as a printable A4 page. */
void maze_write_svg(FILE *out, const struct maze_picture *picture);

/* Finds a shortest path from the start to the nearest exit. Returns, for each room, the sides that
 * the path crosses, as wall bits. Returns NULL if the picture is not to be solved or has no
 * solution. The caller frees the result. */
uint8_t *solution_path_find(const struct maze_picture *picture);

/* `route` may be NULL, and then crosses nothing. */
static inline bool solution_path_crosses(const uint8_t *route, uint32_t room, enum direction side)
{
    return route && route[room] & wall_bit(side);
}

#endif

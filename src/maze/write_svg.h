/* Writes a maze as a printable A4 page in SVG. */
#ifndef MONKEYMAZE_MAZE_WRITE_SVG_H
#define MONKEYMAZE_MAZE_WRITE_SVG_H

#include "monkeymaze/maze/write.h"

void maze_write_svg(FILE *out, const struct maze_picture *picture);

#endif

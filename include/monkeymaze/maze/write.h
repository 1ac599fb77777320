/* Prints a maze. maze_read reads the `text` and `blocks` formats back unchanged. */
#ifndef MONKEYMAZE_MAZE_WRITE_H
#define MONKEYMAZE_MAZE_WRITE_H

#include <stdio.h>

#include "monkeymaze/maze/maze.h"

struct maze_picture {
    const struct maze *maze;
    bool solved;         /* show a shortest route to an exit, if there is one */
    const char *caption; /* the user's raw text, or NULL; only the SVG shows it */
};

struct maze_format {
    const char *name;
    /* Stops soon after a write to `out` fails. The caller checks ferror. */
    void (*write)(FILE *out, const struct maze_picture *picture);
};

/* These give the formats. The first is the default. */
size_t maze_format_count(void);
const struct maze_format *maze_format_at(size_t index);
const struct maze_format *maze_format_find(const char *name); /* NULL if there is none */

#endif

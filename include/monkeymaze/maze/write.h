/* Printing a maze. What `text` and `blocks` print, maze_read gives back unchanged. */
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
    /* Gives up soon after `out` fails. The caller checks ferror. */
    void (*write)(FILE *out, const struct maze_picture *picture);
};

/* The table of formats; the first is the default. */
size_t maze_format_count(void);
const struct maze_format *maze_format_at(size_t index);
const struct maze_format *maze_format_find(const char *name); /* NULL if there is none */

#endif

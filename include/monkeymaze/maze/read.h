/* Reading a maze from a drawing: thin walls, blocks, box-drawing lines, or underscores and bars. */
#ifndef MONKEYMAZE_MAZE_READ_H
#define MONKEYMAZE_MAZE_READ_H

#include <stdio.h>

#include "monkeymaze/base/file.h"
#include "monkeymaze/maze/maze.h"

/* The largest maze takes just over 128 MB as text; the rest is for indentation and line ends. */
#define MAZE_FILE_LIMIT ((size_t)160 * MEGABYTE)

/* Returns a maze with a start and at least one exit, which need not be reachable; the caller must
 * maze_free. Returns NULL with an error of the form "FILE:LINE: cause". `file` is only a name for
 * messages. A warning is one whole line, safe for a terminal; `warnings` may be NULL. */
struct maze *maze_read(const char *file, struct span text, FILE *warnings, struct error *error);

#endif

/* Reads a maze from a text file. The walls may be blocks, thin lines, box-drawing characters, or
 * underscores and bars. Blocks may also be the cells of a spreadsheet. */
#ifndef MONKEYMAZE_MAZE_READ_H
#define MONKEYMAZE_MAZE_READ_H

#include <stdio.h>

#include "monkeymaze/base/diagnostics.h"
#include "monkeymaze/base/file.h"
#include "monkeymaze/maze/marks.h"
#include "monkeymaze/maze/maze.h"

/* The largest maze takes just over 128 MB as text. The rest allows for indentation and CRLF. */
#define MAZE_FILE_LIMIT ((size_t)160 * MEGABYTE)

/* This line above a drawing says that the start is an exit too, which one letter cannot show. */
#define START_IS_EXIT_TITLE "S is also an exit"

/* Returns a maze with a start and at least one exit, which need not be reachable. The caller must
 * call maze_free. On failure it returns NULL with an error of the form "FILE:LINE: cause", where
 * `file` is only a name. Any warnings are added to `warnings`. */
struct maze *maze_read(const char *file, struct span text, struct diagnostics *warnings,
                       struct error *error);

/* Works like maze_read. `marks` is a list for maze_marks_parse, or "" for the usual meanings. */
struct maze *maze_read_with_marks(const char *file, struct span text, const char *marks,
                                  struct diagnostics *warnings, struct error *error);

#endif

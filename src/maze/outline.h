/* Which lines of a file are the maze, among its title and any notes below it. */
#ifndef MONKEYMAZE_MAZE_OUTLINE_H
#define MONKEYMAZE_MAZE_OUTLINE_H

#include "alphabet.h"
#include "monkeymaze/maze/maze.h"

/* No kind of drawing needs more for the largest maze. The exact size is checked later. */
enum { ROWS_MAX = 2 * MAZE_SIDE_MAX + 1, COLUMNS_MAX = 2 * ROWS_MAX };

struct drawn_line {
    struct span text; /* without blanks at either end */
    size_t indent;    /* in columns */
    unsigned inks;    /* all that are in the text */
};

struct outline {
    struct span title;   /* everything above the maze */
    uint32_t first_line; /* the number in the file of row 0 */
    struct drawn_line *lines;
    uint32_t rows;  /* counted only until there are more than ROWS_MAX */
    size_t left;    /* the indent of column 0 */
    size_t columns; /* a line that lies outside them is ragged */
};

/* Takes narrow text, and borrows it. False if it holds no maze; else the caller frees `lines`. */
bool outline_find(struct outline *outline, const struct alphabet *alphabet, struct span text);

/* Whether the line is not blank and has no floor in it. */
bool line_is_solid(struct drawn_line line);

#endif

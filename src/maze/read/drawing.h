/* The first step of reading finds the lines of a file that are the maze, checks their characters,
 * and makes them available by row and column. */
#ifndef MONKEYMAZE_MAZE_DRAWING_H
#define MONKEYMAZE_MAZE_DRAWING_H

#include "legend.h"
#include "monkeymaze/maze/maze.h"

/* No style of drawing needs more than this for the largest maze. */
enum { ROWS_MAX = 2 * MAZE_SIDE_MAX + 1, COLUMNS_MAX = 2 * ROWS_MAX };

struct text_line {
    struct span text;   /* without the blanks at either end */
    size_t left, right; /* its first column, and the column after its last */
    unsigned kinds;     /* of all its characters */
};

struct drawing {
    const char *file;
    char *buffer; /* the text, with one byte for each character */
    struct legend legend;
    bool is_spreadsheet;
    struct text_line *lines; /* of the whole file */
    uint32_t line_count;

    /* These fields describe the maze alone. Row 0 is lines[top]. */
    uint32_t top, rows;
    size_t left, columns;
    unsigned kinds;
    uint32_t blank_row; /* the one row that may be blank, or 0 */
    bool start_is_exit;
};

/* The drawing borrows `file` and `marks`. Release it whether or not this succeeds. */
bool drawing_read(struct drawing *drawing, const char *file, struct span text,
                  const struct maze_marks *marks, struct error *error);
void drawing_release(struct drawing *drawing);

/* This byte stands for a cell that holds several characters. No other text contains a NUL. */
enum { LONG_CELL = '\0' };

/* If the encoded text is a table, rewrites it in place with one byte a cell and returns true. */
bool spreadsheet_join_cells(char *text, size_t length, const struct maze_marks *marks);

/* Sets `top`, `rows`, `left` and `columns`. Returns false if no line looks like a maze. */
bool drawing_find_bounds(struct drawing *drawing);

static inline const struct text_line *drawing_row(const struct drawing *drawing, uint32_t row)
{
    return &drawing->lines[drawing->top + row];
}

/* Columns are counted from the west edge of the maze. A row has spaces beyond its ends. */
char drawing_character(const struct drawing *drawing, uint32_t row, size_t column);
unsigned drawing_kinds(const struct drawing *drawing, uint32_t row, size_t column, size_t count);

/* Returns the column after the last visible character of a row, or 0 for a blank row. */
size_t drawing_row_end(const struct drawing *drawing, uint32_t row);

/* These set an error that names the line of `row`, and return false. */
bool drawing_fail(const struct drawing *drawing, uint32_t row, struct error *error,
                  const char *format, ...) PRINTF_LIKE(4);
bool drawing_fail_ragged(const struct drawing *drawing, uint32_t row, struct error *error);

/* Several steps can find these faults. */
#define NO_TOP_WALL "the top wall is missing: this is a row of rooms"
#define BLANK_LINE "a blank line inside the maze; a file holds one maze, without blank lines"
#define CUT_OFF "the maze is cut off: its last line "
#define CUT_OFF_EARLY CUT_OFF "comes before any bottom wall"
#define CUT_OFF_SHORT CUT_OFF "is shorter than the top wall"
#define CUT_OFF_IN_ROOMS CUT_OFF "is a row of rooms"
#define CUT_OFF_WITH_GAPS CUT_OFF "has more than two gaps"

#endif

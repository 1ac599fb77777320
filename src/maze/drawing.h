/* The first step of reading: finding the lines of a file that are the maze, among its title, its
 * indentation and any notes below it. */
#ifndef MONKEYMAZE_MAZE_DRAWING_H
#define MONKEYMAZE_MAZE_DRAWING_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

/* A title line that says what one letter in a room cannot. */
#define START_IS_EXIT_TITLE "S is also an exit"

/* What a character stands for, as bits, so that several can be asked about at once. */
enum ink {
    INK_FLOOR = 1,
    INK_START = 2,
    INK_EXIT = 4,
    INK_BLOCK = 8,
    INK_POST = 16,
    INK_DASH = 32,
    INK_BAR = 64,
    INK_FOREIGN = 128,
    INK_MARK = INK_START | INK_EXIT,
    INK_THIN = INK_POST | INK_DASH | INK_BAR,
    INK_WALL = INK_BLOCK | INK_THIN,
};

struct drawn_line {
    struct span text; /* without blanks at either end */
    size_t indent;    /* in columns */
};

struct drawing {
    const char *file;
    uint32_t first_line; /* the number in the file of row 0, which is the top wall */
    struct drawn_line *lines;
    uint32_t rows;
    uint32_t blank_row; /* the one row that may be blank, or 0 */
    size_t columns;     /* of the top wall; no row sticks out beyond it */
    bool is_thin;       /* or else blocks; it holds no character of the other kind */
    bool start_is_exit;
};

/* The drawing borrows `file` and `text`. Release it whether or not this succeeds. */
bool drawing_find(struct drawing *drawing, const char *file, struct span text, struct error *error);
void drawing_release(struct drawing *drawing);

/* The inks in `count` columns of a row, counted from the west wall. Past its ends is floor. */
unsigned drawing_ink(const struct drawing *drawing, uint32_t row, size_t column, size_t count);

/* The column after a row's last character that is not blank; 0 for a blank row. */
size_t drawing_row_end(const struct drawing *drawing, uint32_t row);

/* A column as an editor numbers it, for messages. */
size_t drawing_file_column(const struct drawing *drawing, size_t column);

/* Sets an error that names the line of `row`, and returns false. */
bool drawing_fail(const struct drawing *drawing, uint32_t row, struct error *error,
                  const char *format, ...) PRINTF_LIKE(4);

/* The faults that more than one step can find. These return false too. */
bool drawing_fail_no_top(const struct drawing *drawing, struct error *error);
bool drawing_fail_cut_off(const struct drawing *drawing, struct error *error, const char *sign);
bool drawing_fail_blank(const struct drawing *drawing, struct error *error);
bool drawing_fail_ragged(const struct drawing *drawing, uint32_t row, struct error *error);

#endif

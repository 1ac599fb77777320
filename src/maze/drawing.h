/* The first step of reading: the lines of a file that are the maze, checked for stray characters
 * and open to be looked at by row and column. */
#ifndef MONKEYMAZE_MAZE_DRAWING_H
#define MONKEYMAZE_MAZE_DRAWING_H

#include "monkeymaze/base/error.h"
#include "outline.h"

/* A title line that says what one letter in a room cannot. */
#define START_IS_EXIT_TITLE "S is also an exit"

struct drawing {
    const char *file;
    struct span source; /* the file as it is */
    char *narrow;       /* the same with a byte a character, if it is not ASCII; else NULL */
    struct alphabet alphabet;
    struct outline outline;
    unsigned inks;      /* all that are in the maze */
    uint32_t blank_row; /* the one row that may be blank, or 0 */
    bool start_is_exit;
};

/* The drawing borrows `file` and `text`. Release it whether or not this succeeds. */
bool drawing_find(struct drawing *drawing, const char *file, struct span text, struct error *error);
void drawing_release(struct drawing *drawing);

/* Columns are counted from the west edge. Beyond the ends of a row there are blanks. */
char drawing_character(const struct drawing *drawing, uint32_t row, size_t column);
unsigned drawing_ink(const struct drawing *drawing, uint32_t row, size_t column, size_t count);

/* The column after a row's last character that is not blank; 0 for a blank row. */
size_t drawing_row_end(const struct drawing *drawing, uint32_t row);

/* A row and a column as an editor numbers them, for messages. */
uint32_t drawing_file_line(const struct drawing *drawing, uint32_t row);
size_t drawing_file_column(const struct drawing *drawing, size_t column);

/* Sets an error that names the line of `row`, and returns false. */
bool drawing_fail(const struct drawing *drawing, uint32_t row, struct error *error,
                  const char *format, ...) PRINTF_LIKE(4);

/* How the last line shows that a maze is cut off. */
enum cut { CUT_NO_BOTTOM, CUT_SHORT, CUT_ROOMS, CUT_GAPS };

/* The faults that more than one step can find. These return false too. */
bool drawing_fail_no_top(const struct drawing *drawing, struct error *error);
bool drawing_fail_cut_off(const struct drawing *drawing, enum cut cut, struct error *error);
bool drawing_fail_blank(const struct drawing *drawing, struct error *error);
bool drawing_fail_ragged(const struct drawing *drawing, uint32_t row, struct error *error);

#endif

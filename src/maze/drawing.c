#include "drawing.h"

#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/file.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/maze/maze.h"

enum { TAB_STOP = 8 };

/* No kind of drawing needs more for the largest maze. The exact size is checked once it is known.
 */
enum { ROWS_MAX = 2 * MAZE_SIDE_MAX + 1, COLUMNS_MAX = 2 * ROWS_MAX };

/* A place in the file, between two lines. */
struct cursor {
    struct span rest;
    uint32_t lines_passed;
};

static unsigned ink_of(char character)
{
    static const uint8_t inks[UCHAR_MAX + 1] = {
        [' '] = INK_FLOOR, ['.'] = INK_FLOOR, [':'] = INK_FLOOR, ['S'] = INK_START,
        ['s'] = INK_START, ['G'] = INK_EXIT,  ['g'] = INK_EXIT,  ['E'] = INK_EXIT,
        ['e'] = INK_EXIT,  ['#'] = INK_BLOCK, ['+'] = INK_POST,  ['o'] = INK_POST,
        ['O'] = INK_POST,  ['-'] = INK_DASH,  ['|'] = INK_BAR,
    };
    const unsigned ink = inks[(unsigned char)character];
    return ink ? ink : INK_FOREIGN;
}

static unsigned inks_of(struct span text)
{
    unsigned inks = 0;
    for (size_t i = 0; i < text.length; i++)
        inks |= ink_of(text.start[i]);
    return inks;
}

static unsigned first_ink(struct drawn_line line)
{
    return line.text.length > 0 ? ink_of(line.text.start[0]) : INK_FLOOR;
}

static unsigned last_ink(struct drawn_line line)
{
    return line.text.length > 0 ? ink_of(line.text.start[line.text.length - 1]) : INK_FLOOR;
}

static unsigned alien_inks(bool is_thin)
{
    return INK_FOREIGN | (is_thin ? INK_BLOCK : INK_THIN);
}

/* What the west and east walls are drawn with. */
static unsigned upright_inks(bool is_thin)
{
    return is_thin ? INK_POST | INK_BAR : INK_BLOCK;
}

/* At the end of the file, returns false and gives a blank line. */
static bool next_line(struct cursor *cursor, struct drawn_line *line)
{
    struct span whole;
    *line = (struct drawn_line){0};
    if (!span_next_line(&cursor->rest, &whole))
        return false;
    cursor->lines_passed++;
    line->text = span_trim(whole);
    for (const char *blank = whole.start; blank < line->text.start; blank++)
        line->indent += *blank == '\t' ? TAB_STOP - line->indent % TAB_STOP : 1;
    return true;
}

static bool lines_align(struct drawn_line a, struct drawn_line b)
{
    return a.indent == b.indent && a.text.length == b.text.length;
}

static bool is_solid(struct drawn_line line)
{
    return line.text.length > 0 && !(inks_of(line.text) & INK_FLOOR);
}

static bool has_walls_at_both_ends(struct drawn_line line, bool is_thin)
{
    return first_ink(line) & upright_inks(is_thin) && last_ink(line) & upright_inks(is_thin);
}

static bool is_mostly_blocks(struct span text)
{
    size_t blocks = 0;
    for (size_t i = 0; i < text.length; i++)
        blocks += ink_of(text.start[i]) == INK_BLOCK;
    return blocks > text.length / 2;
}

static bool could_be_top_wall(struct drawn_line line, bool is_thin)
{
    if (line.text.length < 3 || inks_of(line.text) & alien_inks(is_thin))
        return false;
    if (!is_thin)
        return has_walls_at_both_ends(line, false) || is_mostly_blocks(line.text);
    return first_ink(line) == INK_POST && last_ink(line) == INK_POST &&
           ink_of(line.text.start[1]) != INK_POST;
}

/* Whether what looks like a top wall is only a rule in the title: words follow it, or something of
 * another width does that cannot be its first row of rooms. */
static bool is_decoration(struct drawn_line line, bool is_thin, struct cursor after)
{
    struct drawn_line next;
    next_line(&after, &next);
    if (inks_of(next.text) & alien_inks(is_thin))
        return true;
    if (next.text.length > 0 && !(is_solid(next) && next.text.length > 2))
        return false;
    while (next.text.length == 0)
        if (!next_line(&after, &next))
            return false;
    return !lines_align(line, next);
}

/* A walled line above the top wall, as wide as it and with no blank line between, is no title. It
 * is the true top of a drawing with a mistake in it, which must be reported and not dropped. */
static struct cursor find_true_top(struct cursor paragraph, struct drawn_line wall, bool is_thin)
{
    for (struct cursor cursor = paragraph;; paragraph = cursor) {
        struct drawn_line line;
        next_line(&cursor, &line);
        if (line.text.start == wall.text.start ||
            (lines_align(line, wall) && has_walls_at_both_ends(line, is_thin)))
            return paragraph;
    }
}

/* Moves `top` past the title, to just before the first line of the drawing. */
static bool find_top(struct drawing *drawing, struct cursor *top)
{
    struct cursor cursor = *top;
    for (struct drawn_line line; next_line(&cursor, &line);) {
        const bool is_thin = !(inks_of(line.text) & INK_BLOCK);
        if (could_be_top_wall(line, is_thin) && !is_decoration(line, is_thin, cursor)) {
            drawing->is_thin = is_thin;
            drawing->columns = line.text.length;
            *top = find_true_top(*top, line, is_thin);
            return true;
        }
        if (line.text.length == 0)
            *top = cursor;
        drawing->start_is_exit |= span_is(line.text, START_IS_EXIT_TITLE);
    }
    return false;
}

/* The drawing ends with the last line that has walls and no words. A walled line that carries
 * straight on belongs to it too, whatever else it holds. */
static uint32_t count_rows(struct cursor cursor, bool is_thin)
{
    uint32_t rows = 0;
    struct drawn_line line;
    for (uint32_t row = 0; rows <= ROWS_MAX && next_line(&cursor, &line); row++) {
        const unsigned inks = inks_of(line.text);
        const bool is_clean = inks & upright_inks(is_thin) && !(inks & INK_FOREIGN);
        if (is_clean || (row == rows && has_walls_at_both_ends(line, is_thin)))
            rows = row + 1;
    }
    return rows;
}

static bool check_characters(const struct drawing *drawing, uint32_t row, struct error *error)
{
    const struct drawn_line line = drawing->lines[row];
    size_t at = 0;
    while (at < line.text.length && !(ink_of(line.text.start[at]) & alien_inks(drawing->is_thin)))
        at++;
    if (at == line.text.length)
        return true;
    const char *stray = line.text.start + at;
    const size_t column = line.indent + at + 1;
    struct span rest = {stray, line.text.length - at};
    const uint32_t code = quote_next_visible(&rest);
    if (*stray == '\t' || code == 0xa0)
        return drawing_fail(drawing, row, error, "a %s in column %zu; use plain spaces in a maze",
                            *stray == '\t' ? "tab" : "no-break space", column);
    return drawing_fail(drawing, row, error,
                        "'%.*s' in column %zu is no part of this maze, which may hold %s, "
                        "spaces, S, G, E, and . or : for a route",
                        (int)(rest.start - stray), stray, column,
                        drawing->is_thin ? "+ or o, -, |" : "#");
}

static bool check_extent(const struct drawing *drawing, uint32_t row, struct error *error)
{
    const struct drawn_line line = drawing->lines[row];
    if (line.text.length > 0 && line.indent < drawing->lines[0].indent)
        return drawing_fail(drawing, row, error,
                            "ragged: this line starts left of the top wall on line %" PRIu32,
                            drawing->first_line);
    return drawing_row_end(drawing, row) <= drawing->columns ||
           drawing_fail_ragged(drawing, row, error);
}

/* A corridor straight through, from a gap on one side to a gap on the other, is a blank line. But
 * a second one, or one between whole walls, means double spacing or two mazes. */
static bool check_blank_lines(struct drawing *drawing, struct error *error)
{
    for (uint32_t row = 1; row + 1 < drawing->rows; row++) {
        const struct drawn_line *line = &drawing->lines[row];
        if (line->text.length > 0)
            continue;
        if (drawing->blank_row > 0)
            return drawing_fail_blank(drawing, error);
        drawing->blank_row = row;
        if (drawing->rows > 3 && is_solid(line[-1]) && is_solid(line[1]))
            return drawing_fail_blank(drawing, error);
    }
    return true;
}

static bool check_lines(struct drawing *drawing, struct error *error)
{
    if (!check_blank_lines(drawing, error))
        return false;
    for (uint32_t row = 0; row < drawing->rows; row++)
        if (!check_characters(drawing, row, error) || !check_extent(drawing, row, error))
            return false;
    if (drawing->rows < 3)
        return drawing_fail_cut_off(drawing, error, "comes before any bottom wall");
    if (drawing_row_end(drawing, drawing->rows - 1) < drawing->columns)
        return drawing_fail_cut_off(drawing, error, "is shorter than the top wall");
    return true;
}

bool drawing_find(struct drawing *drawing, const char *file, struct span text, struct error *error)
{
    *drawing = (struct drawing){.file = file};
    span_skip(&text, "\xef\xbb\xbf");
    if (!file_require_text(file, text, error))
        return false;
    if (span_trim(text).length == 0)
        return error_at(error, file, 1, "the file is empty; expected a maze");
    struct cursor cursor = {.rest = text};
    if (!find_top(drawing, &cursor))
        return error_at(error, file, 1, "no maze here: no line is a top wall like +---+ or #####");
    drawing->first_line = cursor.lines_passed + 1;
    if (drawing->columns > COLUMNS_MAX)
        return drawing_fail(drawing, 0, error, "the maze is more than %d rooms wide",
                            MAZE_SIDE_MAX);
    drawing->rows = count_rows(cursor, drawing->is_thin);
    if (drawing->rows > ROWS_MAX)
        return drawing_fail(drawing, ROWS_MAX, error, "the maze is more than %d rooms high",
                            MAZE_SIDE_MAX);
    drawing->lines = mem_alloc(drawing->rows, sizeof *drawing->lines);
    for (uint32_t row = 0; row < drawing->rows; row++)
        next_line(&cursor, &drawing->lines[row]);
    return check_lines(drawing, error);
}

void drawing_release(struct drawing *drawing)
{
    free(drawing->lines);
}

unsigned drawing_ink(const struct drawing *drawing, uint32_t row, size_t column, size_t count)
{
    const struct drawn_line *line = &drawing->lines[row];
    unsigned inks = 0;
    /* A column left of the text wraps round to a huge number. */
    for (size_t at = column + drawing->lines[0].indent - line->indent; count > 0; count--, at++)
        inks |= at < line->text.length ? ink_of(line->text.start[at]) : INK_FLOOR;
    return inks;
}

size_t drawing_row_end(const struct drawing *drawing, uint32_t row)
{
    const struct drawn_line line = drawing->lines[row];
    return line.text.length > 0 ? line.indent + line.text.length - drawing->lines[0].indent : 0;
}

size_t drawing_file_column(const struct drawing *drawing, size_t column)
{
    return drawing->lines[0].indent + column + 1;
}

bool drawing_fail(const struct drawing *drawing, uint32_t row, struct error *error,
                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return error_locate(error, drawing->file, drawing->first_line + row);
}

bool drawing_fail_no_top(const struct drawing *drawing, struct error *error)
{
    return drawing_fail(drawing, 0, error, "the top wall is missing: this is a row of rooms");
}

bool drawing_fail_cut_off(const struct drawing *drawing, struct error *error, const char *sign)
{
    return drawing_fail(drawing, drawing->rows - 1, error, "the maze is cut off: its last line %s",
                        sign);
}

bool drawing_fail_blank(const struct drawing *drawing, struct error *error)
{
    return drawing_fail(drawing, drawing->blank_row, error,
                        "a blank line inside the maze; a file holds one maze, unbroken");
}

bool drawing_fail_ragged(const struct drawing *drawing, uint32_t row, struct error *error)
{
    return drawing_fail(drawing, row, error,
                        "ragged: this line is %zu columns wide, but the top wall on line %" PRIu32
                        " is %zu",
                        drawing_row_end(drawing, row), drawing->first_line, drawing->columns);
}

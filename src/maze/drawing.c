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

enum { TAB_STOP = 8, ROWS_MAX = 2 * MAZE_SIDE_MAX + 1 };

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

static bool could_be_top_wall(struct drawn_line line)
{
    const unsigned inks = inks_of(line.text);
    if (line.text.length < 3)
        return false;
    if (inks & INK_BLOCK)
        return !(inks & alien_inks(false));
    return first_ink(line) == INK_POST && last_ink(line) == INK_POST &&
           !(inks & (INK_FOREIGN | INK_BAR)) && ink_of(line.text.start[1]) != INK_POST;
}

/* Whether what looks like a top wall is only a rule in the title: words follow it, or a blank line
 * and then something of another width. */
static bool is_decoration(struct drawn_line line, struct cursor after)
{
    struct drawn_line next;
    next_line(&after, &next);
    if (next.text.length > 0)
        return inks_of(next.text) & INK_FOREIGN;
    while (next.text.length == 0)
        if (!next_line(&after, &next))
            return false;
    return !lines_align(line, next);
}

/* Leaves `top` before the first line of the drawing. Walled lines just above the top wall and as
 * wide as it are not a title but a part with a mistake, which must be reported, not dropped. */
static bool find_top(struct drawing *drawing, struct cursor *top)
{
    struct cursor cursor = *top;
    struct drawn_line above = {0};
    for (struct drawn_line line;; above = line) {
        const struct cursor before = cursor;
        if (!next_line(&cursor, &line))
            return false;
        if (!(first_ink(above) & INK_WALL && last_ink(above) & INK_WALL &&
              lines_align(above, line)))
            *top = before;
        if (could_be_top_wall(line) && !is_decoration(line, cursor)) {
            drawing->is_thin = !(inks_of(line.text) & INK_BLOCK);
            return true;
        }
        drawing->start_is_exit |= span_is(line.text, START_IS_EXIT_TITLE);
    }
}

/* The drawing ends with the last line that has walls and no words. A line that carries straight
 * on with a wall belongs to it too, whatever else it holds. */
static uint32_t count_rows(struct cursor cursor, bool is_thin)
{
    const unsigned walls = is_thin ? INK_POST | INK_BAR : INK_BLOCK;
    uint32_t rows = 0;
    struct drawn_line line;
    for (uint32_t row = 0; rows <= ROWS_MAX && next_line(&cursor, &line); row++) {
        const unsigned inks = inks_of(line.text);
        const bool is_clean = inks & walls && !(inks & INK_FOREIGN);
        const bool carries_on = row == rows && first_ink(line) & walls && last_ink(line) & walls;
        if (is_clean || carries_on || row == 0)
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

static bool is_solid(struct drawn_line line)
{
    return line.text.length > 0 && !(inks_of(line.text) & INK_FLOOR);
}

/* A corridor straight through, from a gap on one side to a gap on the other, is a blank line. But
 * a second one, or one between whole walls, means double spacing or two mazes. */
static bool check_blank_lines(const struct drawing *drawing, struct error *error)
{
    uint32_t blank = 0;
    for (uint32_t row = 1; row + 1 < drawing->rows; row++) {
        const struct drawn_line *line = &drawing->lines[row];
        if (line->text.length > 0)
            continue;
        if (blank > 0 || (drawing->rows > 3 && is_solid(line[-1]) && is_solid(line[1])))
            return drawing_fail(drawing, blank > 0 ? blank : row, error,
                                "a blank line inside the maze; a file holds one maze, unbroken");
        blank = row;
    }
    return true;
}

static bool check_lines(const struct drawing *drawing, struct error *error)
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
    drawing->rows = count_rows(cursor, drawing->is_thin);
    if (drawing->rows > ROWS_MAX)
        return drawing_fail(drawing, ROWS_MAX, error, "the maze is more than %d rooms high",
                            MAZE_SIDE_MAX);
    drawing->lines = mem_alloc(drawing->rows, sizeof *drawing->lines);
    for (uint32_t row = 0; row < drawing->rows; row++)
        next_line(&cursor, &drawing->lines[row]);
    drawing->columns = drawing->lines[0].text.length;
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

bool drawing_fail_cut_off(const struct drawing *drawing, struct error *error, const char *sign)
{
    return drawing_fail(drawing, drawing->rows - 1, error, "the maze is cut off: its last line %s",
                        sign);
}

bool drawing_fail_ragged(const struct drawing *drawing, uint32_t row, struct error *error)
{
    return drawing_fail(drawing, row, error,
                        "ragged: this line is %zu columns wide, but the top wall on line %" PRIu32
                        " is %zu",
                        drawing_row_end(drawing, row), drawing->first_line, drawing->columns);
}

#include "drawing.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

#include "monkeymaze/base/file.h"
#include "monkeymaze/base/quote.h"

/* A character as the file has it. `offset` counts from the row's first that is not blank. */
static struct span source_character(const struct drawing *drawing, uint32_t row, size_t offset)
{
    struct span rest = drawing->source;
    struct span line = {0};
    for (uint32_t number = 0; number < drawing_file_line(drawing, row); number++)
        span_next_line(&rest, &line);
    line = span_trim(line);
    for (size_t i = 0; i < offset; i++)
        quote_next_visible(&line);
    const char *start = line.start;
    quote_next_visible(&line);
    return (struct span){start, (size_t)(line.start - start)};
}

static bool check_characters(const struct drawing *drawing, uint32_t row, struct error *error)
{
    const struct drawn_line line = drawing->outline.lines[row];
    if (!(line.inks & INK_UNKNOWN))
        return true;
    size_t offset = 0;
    while (alphabet_ink(&drawing->alphabet, line.text.start[offset]) != INK_UNKNOWN)
        offset++;
    const size_t column = line.indent + offset + 1;
    const struct span stray = source_character(drawing, row, offset);
    if (span_is(stray, "\t") || span_is(stray, NO_BREAK_SPACE))
        return drawing_fail(drawing, row, error, "a %s in column %zu; use plain spaces in a maze",
                            span_is(stray, NO_BREAK_SPACE) ? "no-break space" : "tab", column);
    return drawing_fail(
        drawing, row, error,
        "'%.*s' in column %zu is no part of this maze, which may hold %s for walls, "
        "%s for floor, S, A or P for the start and G, E, F or B for an exit",
        SPAN_SHOWN(stray), column, drawing->alphabet.name,
        drawing->alphabet.wall == '1' ? "0" : "spaces, . or :");
}

static bool check_extent(const struct drawing *drawing, uint32_t row, struct error *error)
{
    const struct drawn_line line = drawing->outline.lines[row];
    if (line.text.length > 0 && line.indent < drawing->outline.left)
        return drawing_fail(drawing, row, error,
                            "ragged: this line starts left of the top wall on line %" PRIu32,
                            drawing->outline.first_line);
    if (drawing_row_end(drawing, row) > drawing->outline.columns)
        return drawing_fail_ragged(drawing, row, error);
    return true;
}

/* A corridor straight through, from a gap on one side to a gap on the other, is a blank line. But
 * a second one, or one between whole walls, means double spacing or two mazes. */
static bool check_blank_lines(struct drawing *drawing, struct error *error)
{
    const struct drawn_line *lines = drawing->outline.lines;
    const uint32_t rows = drawing->outline.rows;
    for (uint32_t row = 1; row + 1 < rows; row++) {
        if (lines[row].text.length > 0)
            continue;
        if (drawing->blank_row > 0)
            return drawing_fail_blank(drawing, error);
        drawing->blank_row = row;
        if (rows > 3 && line_is_solid(lines[row - 1]) && line_is_solid(lines[row + 1]))
            return drawing_fail_blank(drawing, error);
    }
    return true;
}

static bool check_lines(struct drawing *drawing, struct error *error)
{
    if (drawing->outline.columns > COLUMNS_MAX)
        return drawing_fail(drawing, 0, error, "the maze is more than %d rooms wide",
                            MAZE_SIDE_MAX);
    if (drawing->outline.rows > ROWS_MAX)
        return drawing_fail(drawing, ROWS_MAX, error, "the maze is more than %d rooms high",
                            MAZE_SIDE_MAX);
    if (!check_blank_lines(drawing, error))
        return false;
    for (uint32_t row = 0; row < drawing->outline.rows; row++) {
        if (!check_characters(drawing, row, error) || !check_extent(drawing, row, error))
            return false;
        drawing->inks |= drawing->outline.lines[row].inks;
    }
    if (drawing->outline.rows == 1)
        return drawing_fail_cut_off(drawing, CUT_NO_BOTTOM, error);
    return true;
}

static bool has_line(struct span text, const char *wanted)
{
    struct span line;
    while (span_next_line(&text, &line))
        if (span_is(span_trim(line), wanted))
            return true;
    return false;
}

bool drawing_find(struct drawing *drawing, const char *file, struct span text, struct error *error)
{
    span_skip(&text, BYTE_ORDER_MARK);
    *drawing = (struct drawing){.file = file, .source = text};
    if (!file_require_text(file, text, error))
        return false;
    if (span_trim(text).length == 0)
        return error_at(error, file, 1, "the file is empty; expected a maze");
    drawing->narrow = alphabet_narrow(&text);
    alphabet_choose(&drawing->alphabet, text);
    if (!outline_find(&drawing->outline, &drawing->alphabet, text))
        return error_at(error, file, 1,
                        "no maze here: no lines are drawn with walls like +---+, |_| or #####");
    drawing->start_is_exit = has_line(drawing->outline.title, START_IS_EXIT_TITLE);
    return check_lines(drawing, error);
}

void drawing_release(struct drawing *drawing)
{
    free(drawing->outline.lines);
    free(drawing->narrow);
}

char drawing_character(const struct drawing *drawing, uint32_t row, size_t column)
{
    const struct drawn_line *line = &drawing->outline.lines[row];
    const size_t file_column = drawing->outline.left + column;
    if (file_column < line->indent || file_column >= line->indent + line->text.length)
        return ' ';
    return line->text.start[file_column - line->indent];
}

unsigned drawing_ink(const struct drawing *drawing, uint32_t row, size_t column, size_t count)
{
    unsigned inks = 0;
    for (size_t i = 0; i < count; i++)
        inks |= alphabet_ink(&drawing->alphabet, drawing_character(drawing, row, column + i));
    return inks;
}

size_t drawing_row_end(const struct drawing *drawing, uint32_t row)
{
    const struct drawn_line line = drawing->outline.lines[row];
    if (line.text.length == 0)
        return 0;
    return line.indent + line.text.length - drawing->outline.left;
}

uint32_t drawing_file_line(const struct drawing *drawing, uint32_t row)
{
    return drawing->outline.first_line + row;
}

size_t drawing_file_column(const struct drawing *drawing, size_t column)
{
    return drawing->outline.left + column + 1;
}

bool drawing_fail(const struct drawing *drawing, uint32_t row, struct error *error,
                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return error_locate(error, drawing->file, drawing_file_line(drawing, row));
}

bool drawing_fail_no_top(const struct drawing *drawing, struct error *error)
{
    return drawing_fail(drawing, 0, error, "the top wall is missing: this is a row of rooms");
}

bool drawing_fail_cut_off(const struct drawing *drawing, enum cut cut, struct error *error)
{
    static const char *const signs[] = {
        [CUT_NO_BOTTOM] = "comes before any bottom wall",
        [CUT_SHORT] = "is shorter than the top wall",
        [CUT_ROOMS] = "is a row of rooms",
        [CUT_GAPS] = "has more than two gaps",
    };
    return drawing_fail(drawing, drawing->outline.rows - 1, error,
                        "the maze is cut off: its last line %s", signs[cut]);
}

bool drawing_fail_blank(const struct drawing *drawing, struct error *error)
{
    return drawing_fail(drawing, drawing->blank_row, error,
                        "a blank line inside the maze; a file holds one maze, unbroken");
}

bool drawing_fail_ragged(const struct drawing *drawing, uint32_t row, struct error *error)
{
    const size_t columns = drawing->outline.columns;
    uint32_t full_row = 0;
    while (drawing_row_end(drawing, full_row) != columns)
        full_row++;
    return drawing_fail(drawing, row, error,
                        "ragged: this line is %zu columns wide, but %sline %" PRIu32 " is %zu",
                        drawing_row_end(drawing, row), full_row == 0 ? "the top wall on " : "",
                        drawing_file_line(drawing, full_row), columns);
}

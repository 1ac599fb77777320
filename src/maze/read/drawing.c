#include "drawing.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/utf8.h"
#include "monkeymaze/maze/read.h"

enum { TAB_STOP = 8, LINES_MAX = 2 * ROWS_MAX };

static bool split_lines(struct drawing *drawing, struct span text, struct error *error)
{
    struct span whole;
    while (span_next_line(&text, &whole)) {
        struct text_line line = {.text = span_trim(whole)};
        if (drawing->line_count == LINES_MAX && line.text.length == 0)
            continue;
        if (drawing->line_count == LINES_MAX)
            return error_at(error, drawing->file, LINES_MAX + 1,
                            "the file is too long for a maze of at most %d rooms a side",
                            MAZE_SIDE_MAX);
        for (const char *blank = whole.start; blank < line.text.start; blank++)
            line.left += *blank == '\t' ? TAB_STOP - line.left % TAB_STOP : 1;
        line.right = line.left + line.text.length;
        for (size_t i = 0; i < line.text.length; i++)
            line.kinds |= legend_kind(&drawing->legend, line.text.start[i]);
        drawing->lines = mem_extend(drawing->lines, drawing->line_count, sizeof line);
        drawing->lines[drawing->line_count++] = line;
    }
    return true;
}

static bool refuse_character(const struct drawing *drawing, uint32_t row, struct error *error)
{
    const struct text_line *line = drawing_row(drawing, row);
    const char *stray = line->text.start;
    while (legend_kind(&drawing->legend, *stray) != KIND_UNKNOWN)
        stray++;
    const size_t column = line->left + (size_t)(stray - line->text.start) + 1;
    if (*stray == LONG_CELL)
        return drawing_fail(drawing, row, error,
                            "the cell in column %zu holds more than one character", column);
    char shown[CHARACTER_MAX];
    const struct span character = {
        shown, utf8_encode(drawing->legend.characters[(unsigned char)*stray], shown)};
    if (*stray == '\t' || span_is(character, NO_BREAK_SPACE))
        return drawing_fail(drawing, row, error, "a %s in column %zu; use plain spaces in a maze",
                            *stray == '\t' ? "tab" : "no-break space", column);
    return drawing_fail(
        drawing, row, error,
        "'%.*s' in column %zu is not a character of this maze, which has %s for walls; "
        "say whether it is wall, floor, start or exit, as in --marks 'floor=%.*s'",
        SPAN_SHOWN(character), column, drawing->legend.wall_name, SPAN_SHOWN(character));
}

/* A corridor from a gap in the west wall to a gap in the east wall is a blank line. A second blank
 * line, or one between two closed walls, means double spacing or a second maze. An empty row of
 * a spreadsheet could be a corridor or a spacer, so it is always refused. */
static bool check_blank_rows(struct drawing *drawing, struct error *error)
{
    for (uint32_t row = 1; row + 1 < drawing->rows; row++) {
        const struct text_line *line = drawing_row(drawing, row);
        if (line->text.length > 0)
            continue;
        const bool is_between_walls = !((line[-1].kinds | line[1].kinds) & KIND_FLOOR);
        if (drawing->blank_row > 0)
            return drawing_fail(drawing, drawing->blank_row, error, BLANK_LINE);
        if (drawing->is_spreadsheet || (is_between_walls && drawing->rows > 3))
            return drawing_fail(drawing, row, error, BLANK_LINE);
        drawing->blank_row = row;
    }
    return true;
}

static bool check_rows(struct drawing *drawing, struct error *error)
{
    if (drawing->columns > COLUMNS_MAX)
        return drawing_fail(drawing, 0, error, "the maze is more than %d rooms wide",
                            MAZE_SIDE_MAX);
    if (drawing->rows > ROWS_MAX)
        return drawing_fail(drawing, ROWS_MAX, error, "the maze is more than %d rooms high",
                            MAZE_SIDE_MAX);
    if (!check_blank_rows(drawing, error))
        return false;
    for (uint32_t row = 0; row < drawing->rows; row++) {
        const struct text_line *line = drawing_row(drawing, row);
        if (line->kinds & KIND_UNKNOWN)
            return refuse_character(drawing, row, error);
        if (line->text.length > 0 && line->left < drawing->left)
            return drawing_fail(drawing, row, error,
                                "ragged: this line starts left of the top wall on line %" PRIu32,
                                drawing->top + 1);
        if (drawing_row_end(drawing, row) > drawing->columns)
            return drawing_fail_ragged(drawing, row, error);
        drawing->kinds |= line->kinds;
    }
    return drawing->rows > 1 || drawing_fail(drawing, 0, error, CUT_OFF_EARLY);
}

/* Decides which character marks the exit. Two different letters, such as B for a box and G for a
 * goal, are unlikely both to do so. In a Pac-Man layout, G is a ghost and a single dot is the exit.
 */
static bool choose_exit_character(struct drawing *drawing, struct error *error)
{
    uint16_t *kinds = drawing->legend.kinds;
    size_t counts[BYTE_VALUES] = {0};
    for (uint32_t row = 0; row < drawing->rows; row++)
        for (size_t i = 0; i < drawing_row(drawing, row)->text.length; i++)
            counts[(unsigned char)drawing_row(drawing, row)->text.start[i]]++;
    const bool has_percent_walls = kinds['%'] == KIND_BLOCK;
    const bool is_pac_man =
        counts['P'] + counts['p'] > 0 && counts['.'] > 0 &&
        (has_percent_walls || (counts['G'] + counts['g'] > 1 && counts[' '] > 0));
    if (is_pac_man && kinds['G'] == KIND_EXIT)
        kinds['G'] = kinds['g'] = KIND_SPACE;
    int found = 0;
    for (const char *letters = "GEFB"; *letters; letters++) {
        const int letter = (unsigned char)*letters;
        if (kinds[letter] != KIND_EXIT || counts[letter] + counts[letter - 'A' + 'a'] == 0)
            continue;
        if (found)
            return drawing_fail(drawing, 0, error,
                                "either '%c' or '%c' could be the exit; say which, as in "
                                "--marks exit=%c,floor=%c",
                                found, letter, found, letter);
        found = letter;
    }
    if (!found && has_percent_walls && counts['.'] == 1)
        kinds['.'] = KIND_EXIT;
    else if (!found && is_pac_man)
        return drawing_fail(drawing, 0, error,
                            "this looks like a Pac-Man layout, where G is a ghost, and no single "
                            "dot marks the exit; use --marks exit=.,floor=G or --marks exit=G");
    return true;
}

bool drawing_read(struct drawing *drawing, const char *file, struct span text,
                  const struct maze_marks *marks, struct error *error)
{
    span_skip(&text, BYTE_ORDER_MARK);
    *drawing = (struct drawing){.file = file};
    if (!file_require_text(file, text, error))
        return false;
    if (span_trim(text).length == 0)
        return error_at(error, file, 1, "the file is empty; expected a maze");
    drawing->buffer = legend_encode(&drawing->legend, marks, &text);
    drawing->is_spreadsheet = spreadsheet_join_cells(drawing->buffer, text.length, marks);
    legend_choose_walls(&drawing->legend, text);
    if (!split_lines(drawing, text, error))
        return false;
    if (!drawing_find_bounds(drawing))
        return error_at(error, file, 1,
                        "no maze here: no lines are drawn with walls like +---+, |_| or #####; "
                        "name any other wall character, as in --marks 'wall=H'");
    for (uint32_t i = 0; i < drawing->top; i++)
        drawing->start_is_exit |= span_is(drawing->lines[i].text, START_IS_EXIT_TITLE);
    return check_rows(drawing, error) &&
           (maze_marks_have_role(marks, ROLE_EXIT) || choose_exit_character(drawing, error));
}

void drawing_release(struct drawing *drawing)
{
    free(drawing->lines);
    free(drawing->buffer);
}

char drawing_character(const struct drawing *drawing, uint32_t row, size_t column)
{
    const struct text_line *line = drawing_row(drawing, row);
    const size_t file_column = drawing->left + column;
    if (file_column < line->left || file_column >= line->right)
        return ' ';
    return line->text.start[file_column - line->left];
}

unsigned drawing_kinds(const struct drawing *drawing, uint32_t row, size_t column, size_t count)
{
    unsigned kinds = 0;
    for (size_t i = 0; i < count; i++)
        kinds |= legend_kind(&drawing->legend, drawing_character(drawing, row, column + i));
    return kinds;
}

size_t drawing_row_end(const struct drawing *drawing, uint32_t row)
{
    const struct text_line *line = drawing_row(drawing, row);
    return line->text.length > 0 ? line->right - drawing->left : 0;
}

bool drawing_fail(const struct drawing *drawing, uint32_t row, struct error *error,
                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return error_locate(error, drawing->file, drawing->top + row + 1);
}

bool drawing_fail_ragged(const struct drawing *drawing, uint32_t row, struct error *error)
{
    uint32_t full_row = 0;
    while (drawing_row_end(drawing, full_row) != drawing->columns)
        full_row++;
    return drawing_fail(drawing, row, error,
                        "ragged: this line is %zu columns wide, but %sline %" PRIu32 " is %zu",
                        drawing_row_end(drawing, row), full_row == 0 ? "the top wall on " : "",
                        drawing->top + full_row + 1, drawing->columns);
}

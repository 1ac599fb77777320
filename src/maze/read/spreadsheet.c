/* Turns a maze that is saved as cells, with commas, semicolons or tabs between them, into a plain
 * drawing. */
#include <string.h>

#include "drawing.h"

/* Returns whether a cell is one digit written as a real number, such as 1.0 or 1E+00. */
static bool is_padded_digit(struct span cell)
{
    for (size_t i = 2; i < cell.length; i++)
        if (!strchr("0eE+", cell.start[i]))
            return false;
    return cell.length > 2 && ascii_is_digit(cell.start[0]) && strchr(".eE", cell.start[1]);
}

/* Takes the next cell, without the blanks, quotes or list brackets around its value. */
static struct span take_cell(struct span *rest, char separator)
{
    struct span cell = span_trim(span_cut(rest, separator));
    while (cell.length > 1 && strchr("\"'[{ ", cell.start[0]))
        span_take(&cell, 1);
    while (cell.length > 1 && strchr("\"']} ", cell.start[cell.length - 1]))
        cell.length--;
    if (span_is(cell, "\"") || span_is(cell, "'"))
        cell.length = 0;
    if (is_padded_digit(cell))
        cell.length = 1;
    return cell;
}

/* Counts the cells that hold exactly one character. */
static size_t count_tiles(struct span line, char separator)
{
    size_t count = 0;
    while (line.length > 0)
        count += take_cell(&line, separator).length == 1;
    return count;
}

/* Returns '\0' if the text is not a table. A character that `marks` lists is never a separator. */
static char find_separator(struct span text, const struct maze_marks *marks)
{
    for (const char *separator = ",;\t"; *separator; separator++) {
        if (maze_marks_role_of(marks, (uint32_t)*separator) != ROLE_COUNT)
            continue;
        uint32_t rows = 0;
        struct span line;
        for (struct span rest = text; span_next_line(&rest, &line);)
            if (count_tiles(line, *separator) >= 2 && ++rows == 2)
                return *separator;
    }
    return '\0';
}

bool spreadsheet_join_cells(char *text, size_t length, const struct maze_marks *marks)
{
    struct span rest = {text, length};
    const char separator = find_separator(rest, marks);
    for (struct span line; separator && span_next_line(&rest, &line);) {
        struct span cells = line;
        if (count_tiles(line, separator) == 0 && take_cell(&cells, separator).length > 1)
            continue; /* A title or a row of headings stays as it is. */
        char *tile = text + (line.start - text);
        const char *end = tile + line.length;
        while (line.length > 0) {
            const struct span cell = take_cell(&line, separator);
            if (cell.length == 1)
                *tile++ = cell.start[0];
            else
                *tile++ = cell.length == 0 ? ' ' : LONG_CELL;
        }
        memset(tile, ' ', (size_t)(end - tile));
    }
    return separator != '\0';
}

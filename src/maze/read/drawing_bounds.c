/* Separates the maze from a title above it and from notes below it. A line is called clean if all
 * of its characters are in the legend. The maze runs from its first clean line of walls to its last
 * one, and then grows over the adjacent lines that look like rows. A row with a wrong character is
 * included, so that it is reported instead of being dropped. */
#include "drawing.h"

enum { WIDTH_MIN = 3, WORD_MIN = 3 };

static bool same_columns(const struct text_line *line, const struct text_line *other)
{
    return line->left == other->left && line->right == other->right;
}

/* Widens `bounds`, of which only the columns are used, so that it covers the line. */
static void widen(struct text_line *bounds, const struct text_line *line)
{
    if (line->text.length > 0 && line->left < bounds->left)
        bounds->left = line->left;
    if (line->text.length > 0 && line->right > bounds->right)
        bounds->right = line->right;
}

static size_t count_kinds(const struct legend *legend, const struct text_line *line, unsigned kinds)
{
    size_t count = 0;
    for (size_t i = 0; i < line->text.length; i++)
        count += (legend_kind(legend, line->text.start[i]) & kinds) != 0;
    return count;
}

static bool has_at_both_ends(const struct legend *legend, const struct text_line *line,
                             unsigned kinds)
{
    return line->text.length > 0 && legend_kind(legend, line->text.start[0]) & kinds &&
           legend_kind(legend, line->text.start[line->text.length - 1]) & kinds;
}

static bool is_mostly_wall(const struct legend *legend, const struct text_line *line)
{
    return count_kinds(legend, line, KIND_WALL) > line->text.length / 2;
}

/* A word is three or more letters in a row that are not all the same and are not wall or floor. */
static bool has_word(const struct legend *legend, const struct text_line *line)
{
    size_t letters = 0;
    bool is_varied = false;
    for (size_t i = 0; i < line->text.length && line->kinds & (KIND_MARK | KIND_UNKNOWN); i++) {
        const unsigned char byte = (unsigned char)line->text.start[i];
        const bool is_letter = ascii_is_letter((char)byte) || byte > '~';
        const bool counts = is_letter && legend->kinds[byte] & (KIND_MARK | KIND_UNKNOWN);
        letters = counts ? letters + 1 : 0;
        is_varied = letters > 1 && (is_varied || line->text.start[i] != line->text.start[i - 1]);
        if (letters >= WORD_MIN && is_varied)
            return true;
    }
    return false;
}

/* Returns whether the line holds only characters of the legend, and is not a word such as "see". */
static bool is_clean(const struct legend *legend, const struct text_line *line)
{
    return line->text.length > 0 && !(line->kinds & KIND_UNKNOWN) &&
           (has_at_both_ends(legend, line, KIND_UPRIGHT) || !has_word(legend, line));
}

static bool is_mostly_clean(const struct legend *legend, const struct text_line *line)
{
    return is_clean(legend, line) || count_kinds(legend, line, KIND_WALL | KIND_DOT) >
                                         count_kinds(legend, line, KIND_UNKNOWN | KIND_MARK);
}

/* Beside ones and zeros, a short line of two numbers, such as "10 11", is a size or a position. */
static bool is_size_line(const struct legend *legend, const struct text_line *line,
                         const struct text_line *bounds)
{
    struct span rest = line->text;
    struct span word;
    uint32_t words = 0;
    while (words <= 2 && span_next_word(&rest, &word))
        words++;
    return legend_is_numeric(legend) && !same_columns(line, bounds) &&
           (words == 2 || line->text.length < WIDTH_MIN);
}

/* Returns whether a line that lies directly above or below the row `edge` is another row. */
static bool is_next_row(const struct legend *legend, const struct text_line *line,
                        const struct text_line *edge, const struct text_line *bounds)
{
    if (line->text.length == 0 || is_size_line(legend, line, bounds))
        return false;
    const bool is_full = same_columns(line, bounds);
    if (is_full && has_at_both_ends(legend, line, KIND_UPRIGHT))
        return true;
    if (legend->style != WALLS_BLOCKS)
        return is_full && line->kinds & KIND_UPRIGHT &&
               (line->kinds & KIND_BAR || is_mostly_clean(legend, line));
    if (is_full && is_mostly_clean(legend, line))
        return true;
    /* A line outside an outer wall is a row only if that wall has a gap and the line is not just an
     * underline. */
    if (same_columns(edge, bounds) && is_mostly_wall(legend, edge)) {
        const bool is_underline = line->kinds == KIND_BLOCK && line->left <= bounds->left;
        return edge->kinds != KIND_BLOCK && !is_underline && !has_word(legend, line) &&
               (is_clean(legend, line) || (is_full && line->kinds & KIND_WALL));
    }
    /* Otherwise a row may be narrower than the maze, because spaces at its ends are floor. */
    if (line->kinds == KIND_DOT && edge->kinds & KIND_SPACE)
        return false; /* This is an ellipsis. */
    const bool could_be_row =
        is_full ? line->kinds & KIND_WALL || !(line->kinds & KIND_SPACE)
                : line->kinds & KIND_WALL && count_kinds(legend, line, KIND_UNKNOWN) == 1;
    return is_mostly_clean(legend, line) || (could_be_row && !has_word(legend, line));
}

/* Returns whether a clean line of walls only decorates the title, judging by the lines that follow
 * it. */
static bool is_decoration(const struct drawing *drawing, uint32_t index)
{
    const struct legend *legend = &drawing->legend;
    const struct text_line *line = &drawing->lines[index];
    const struct text_line *last = &drawing->lines[drawing->line_count - 1];
    if (line == last)
        return false;
    const struct text_line *next = line + 1;
    if (has_word(legend, next) && !is_mostly_clean(legend, next))
        return true;
    if (legend->style == WALLS_UNDERSCORES)
        return !(next->kinds & KIND_BAR);
    if (next->kinds & (KIND_FLOOR | KIND_UNKNOWN) ||
        (next->text.length > 0 && next->text.length < WIDTH_MIN))
        return is_size_line(legend, line, next);
    while (next < last && next->text.length == 0)
        next++;
    return next->text.length > 0 && !same_columns(line, next);
}

static bool is_first_clean_row(const struct drawing *drawing, uint32_t index)
{
    const struct legend *legend = &drawing->legend;
    const struct text_line *line = &drawing->lines[index];
    if (line->text.length < WIDTH_MIN || !(line->kinds & KIND_WALL) || !is_clean(legend, line))
        return false;
    if (legend->style == WALLS_THIN && (!has_at_both_ends(legend, line, KIND_POST) ||
                                        legend_kind(legend, line->text.start[1]) == KIND_POST))
        return false;
    return !is_decoration(drawing, index);
}

/* Returns the index of a line that is part of the maze, or the line count if there is none. If no
 * line is clean, three lines of equal width are taken, so that a character in them is reported. */
static uint32_t find_any_row(const struct drawing *drawing)
{
    for (uint32_t i = 0; i < drawing->line_count; i++)
        if (is_first_clean_row(drawing, i))
            return i;
    for (uint32_t i = 0; i + 2 < drawing->line_count; i++) {
        const struct text_line *line = &drawing->lines[i];
        if (line->text.length >= WIDTH_MIN && same_columns(line, line + 1) &&
            same_columns(line, line + 2))
            return i;
    }
    return drawing->line_count;
}

bool drawing_find_bounds(struct drawing *drawing)
{
    const struct legend *legend = &drawing->legend;
    const struct text_line *lines = drawing->lines;
    uint32_t top = find_any_row(drawing);
    if (top == drawing->line_count)
        return false;
    uint32_t bottom = top;
    struct text_line bounds = lines[top];
    for (uint32_t i = top + 1; i < drawing->line_count; i++) {
        const bool has_walls = lines[i].kinds & KIND_UPRIGHT && is_clean(legend, &lines[i]) &&
                               !is_size_line(legend, &lines[i], &bounds);
        if (has_walls ||
            (i == bottom + 1 && is_next_row(legend, &lines[i], &lines[bottom], &bounds))) {
            bottom = i;
            widen(&bounds, &lines[i]);
        }
    }
    while (top > 0 && is_next_row(legend, &lines[top - 1], &lines[top], &bounds))
        widen(&bounds, &lines[--top]);

    /* If the top wall gives the width, use it, so that a wider line is later reported as ragged. */
    const bool has_matching_walls = same_columns(&lines[top], &lines[bottom]) &&
                                    is_mostly_wall(legend, &lines[top]) &&
                                    is_mostly_wall(legend, &lines[bottom]);
    if (legend->style == WALLS_THIN || (legend->style == WALLS_BLOCKS && has_matching_walls))
        bounds = lines[top];
    drawing->top = top;
    drawing->rows = bottom - top + 1;
    drawing->left = bounds.left;
    drawing->columns = bounds.right - bounds.left;
    return true;
}

/* The maze is found from its first line with a wall that is no ornament of the title, and takes in
 * the lines on either side that fit it. A line with a slip in it is taken in too: it must be
 * reported, since dropping it would give a wrong maze. */
#include "outline.h"

#include "monkeymaze/base/memory.h"

enum { TAB_STOP = 8, WIDTH_MIN = 3 };

/* A place in the file, between two lines. */
struct cursor {
    const struct alphabet *alphabet;
    struct span rest;
    uint32_t lines_passed;
};

/* The columns that some lines take up. `right` is the one after the last. */
struct extent {
    size_t left, right;
};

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
    for (size_t i = 0; i < line->text.length; i++)
        line->inks |= alphabet_ink(cursor->alphabet, line->text.start[i]);
    return true;
}

static struct drawn_line peek_line(struct cursor cursor)
{
    struct drawn_line line;
    next_line(&cursor, &line);
    return line;
}

static struct extent extent_of(struct drawn_line line)
{
    return (struct extent){.left = line.indent, .right = line.indent + line.text.length};
}

static void widen(struct extent *extent, struct drawn_line line)
{
    if (line.text.length == 0)
        return;
    if (extent_of(line).left < extent->left)
        extent->left = extent_of(line).left;
    if (extent_of(line).right > extent->right)
        extent->right = extent_of(line).right;
}

static bool fills(struct drawn_line line, struct extent extent)
{
    return extent_of(line).left == extent.left && extent_of(line).right == extent.right;
}

bool line_is_solid(struct drawn_line line)
{
    return line.text.length > 0 && !(line.inks & INK_FLOOR);
}

static size_t count_ink(const struct alphabet *alphabet, struct drawn_line line, unsigned inks)
{
    size_t count = 0;
    for (size_t i = 0; i < line.text.length; i++)
        if (alphabet_ink(alphabet, line.text.start[i]) & inks)
            count++;
    return count;
}

static bool has_at_both_ends(const struct alphabet *alphabet, struct drawn_line line, unsigned inks)
{
    return line.text.length > 0 && alphabet_ink(alphabet, line.text.start[0]) & inks &&
           alphabet_ink(alphabet, line.text.start[line.text.length - 1]) & inks;
}

static bool is_mostly_wall(const struct alphabet *alphabet, struct drawn_line line)
{
    return count_ink(alphabet, line, INK_WALL) > line.text.length / 2;
}

/* Three marks side by side, as in "see" or "page". Two may be a start next to an exit. */
static bool has_word(const struct alphabet *alphabet, struct drawn_line line)
{
    if (!(line.inks & INK_MARK))
        return false;
    uint32_t marks = 0;
    for (size_t i = 0; i < line.text.length && marks < 3; i++)
        marks = alphabet_ink(alphabet, line.text.start[i]) & INK_MARK ? marks + 1 : 0;
    return marks == 3;
}

/* Whether the line is a piece of drawing, with no word or unknown character in it. */
static bool is_drawn(const struct alphabet *alphabet, struct drawn_line line)
{
    if (line.text.length == 0 || line.inks & INK_UNKNOWN)
        return false;
    return has_at_both_ends(alphabet, line, INK_UPRIGHT) || !has_word(alphabet, line);
}

/* The same, but allowing for slips. */
static bool is_mostly_drawn(const struct alphabet *alphabet, struct drawn_line line)
{
    return is_drawn(alphabet, line) || count_ink(alphabet, line, INK_WALL | INK_DOT) >
                                           count_ink(alphabet, line, INK_UNKNOWN | INK_MARK);
}

/* Among ones and zeros, a line of another width is a size or a position, such as "10 11". */
static bool could_be_numbers(const struct alphabet *alphabet, struct drawn_line line,
                             struct extent grid)
{
    return alphabet->wall == '1' && !fills(line, grid);
}

/* Whether a line just above or below a grid of blocks is one more row. `edge` is the row that it
 * touches. A row may be narrower than the grid, since blanks at its ends are floor. */
static bool fits_grid(const struct alphabet *alphabet, struct drawn_line line,
                      struct drawn_line edge, struct extent grid)
{
    if (alphabet->style != WALLS_BLOCKS)
        return false;
    if (fills(line, grid))
        return is_mostly_drawn(alphabet, line);
    const bool is_ellipsis = !(line.inks & (INK_WALL | INK_MARK)) && edge.inks & INK_BLANK;
    if (is_ellipsis)
        return false;
    const bool edge_is_outer_wall = fills(edge, grid) && is_mostly_wall(alphabet, edge);
    if (!edge_is_outer_wall)
        return is_mostly_drawn(alphabet, line);
    /* Outside a wall, a row needs a way in, and must be more than a rule under a heading. */
    const bool has_way_in = edge.inks != INK_BLOCK;
    const bool is_more_than_a_rule = line.inks != INK_BLOCK || line.indent > grid.left;
    return has_way_in && is_more_than_a_rule && is_drawn(alphabet, line);
}

static bool could_be_first_row(const struct alphabet *alphabet, struct drawn_line line)
{
    if (line.text.length < WIDTH_MIN || !(line.inks & INK_WALL) || !is_drawn(alphabet, line))
        return false;
    if (alphabet->style != WALLS_THIN)
        return true;
    return has_at_both_ends(alphabet, line, INK_POST) &&
           alphabet_ink(alphabet, line.text.start[1]) != INK_POST;
}

/* Whether a line of walls is only a rule in the title: words follow it, or a wall of another
 * width does, or a blank line and then anything of another width. */
static bool is_ornament(struct drawn_line line, struct cursor after)
{
    const struct alphabet *alphabet = after.alphabet;
    struct drawn_line next;
    bool has_next = next_line(&after, &next);
    if (next.inks & INK_UNKNOWN)
        return true;
    if (alphabet->style == WALLS_UNDERSCORES)
        return has_next && !(next.inks & INK_BAR);
    const bool next_is_wall = line_is_solid(next) && next.text.length >= WIDTH_MIN;
    if (next.text.length > 0 && !next_is_wall)
        return could_be_numbers(alphabet, line, extent_of(next));
    while (has_next && next.text.length == 0)
        has_next = next_line(&after, &next);
    return has_next && !fills(line, extent_of(next));
}

/* Moves `at` to just before the first line that is surely of the maze, and `paragraph` to just
 * after the last blank line above that. */
static bool find_sure_row(struct cursor *at, struct cursor *paragraph)
{
    struct cursor after = *at;
    struct drawn_line line;
    while (next_line(&after, &line)) {
        if (could_be_first_row(at->alphabet, line) && !is_ornament(line, after))
            return true;
        if (line.text.length == 0)
            *paragraph = after;
        *at = after;
    }
    return false;
}

/* Failing that, three lines of one width are a maze whose characters may need to be complained of.
 * Moves `at` to just before them. */
static bool find_rectangle(struct cursor *at)
{
    struct cursor after = *at;
    struct extent extent = {0};
    uint32_t rows = 0;
    while (rows < 3) {
        const struct cursor before = after;
        struct drawn_line line;
        if (!next_line(&after, &line))
            return false;
        if (line.text.length < WIDTH_MIN || !fills(line, extent)) {
            *at = before;
            extent = extent_of(line);
            rows = 0;
        }
        rows++;
    }
    return true;
}

/* The maze goes on to the last drawn line with a wall, wherever that is, and then through any lines
 * that carry straight on from it. */
static uint32_t count_rows(struct cursor cursor, struct extent *grid)
{
    const struct alphabet *alphabet = cursor.alphabet;
    struct drawn_line last_row;
    next_line(&cursor, &last_row);
    *grid = extent_of(last_row);
    uint32_t rows = 1;
    struct drawn_line line;
    for (uint32_t row = 1; rows <= ROWS_MAX && next_line(&cursor, &line); row++) {
        const bool has_walls = line.inks & INK_UPRIGHT && is_drawn(alphabet, line) &&
                               !could_be_numbers(alphabet, line, *grid);
        const bool is_walled = has_at_both_ends(alphabet, line, INK_UPRIGHT) &&
                               !could_be_numbers(alphabet, line, *grid);
        if (has_walls ||
            (row == rows && (is_walled || fits_grid(alphabet, line, last_row, *grid)))) {
            rows = row + 1;
            last_row = line;
            widen(grid, line);
        }
    }
    return rows;
}

/* The top is the first line of the paragraph that is as wide as the grid and walled at both ends,
 * or else the first of the lines that fit and lead down to the sure row. */
static struct cursor find_top(struct cursor cursor, struct cursor sure_row, struct extent grid)
{
    const struct alphabet *alphabet = cursor.alphabet;
    const struct extent sure_extent = extent_of(peek_line(sure_row));
    struct cursor top = cursor;
    while (cursor.lines_passed < sure_row.lines_passed) {
        struct drawn_line line;
        next_line(&cursor, &line);
        const bool is_full = fills(line, grid) || fills(line, sure_extent);
        if (is_full && has_at_both_ends(alphabet, line, INK_UPRIGHT))
            break;
        if (could_be_numbers(alphabet, line, grid) ||
            !fits_grid(alphabet, line, peek_line(cursor), grid))
            top = cursor;
    }
    return top;
}

/* Thin walls are as wide as their top, and so are blocks between a top and a bottom wall that
 * match. Any other maze is as wide as its lines make it. */
static struct extent measure_width(const struct outline *outline, const struct alphabet *alphabet)
{
    const struct drawn_line top = outline->lines[0];
    const struct drawn_line bottom = outline->lines[outline->rows - 1];
    struct extent extent = extent_of(top);
    const bool is_boxed_in = alphabet->style == WALLS_BLOCKS && fills(bottom, extent) &&
                             is_mostly_wall(alphabet, top) && is_mostly_wall(alphabet, bottom);
    if (alphabet->style == WALLS_THIN || is_boxed_in)
        return extent;
    for (uint32_t row = 1; row < outline->rows; row++)
        widen(&extent, outline->lines[row]);
    return extent;
}

bool outline_find(struct outline *outline, const struct alphabet *alphabet, struct span text)
{
    const struct cursor start = {.alphabet = alphabet, .rest = text};
    struct cursor sure_row = start;
    struct cursor paragraph = start;
    uint32_t rows_min = 1;
    if (!find_sure_row(&sure_row, &paragraph)) {
        sure_row = start;
        if (!find_rectangle(&sure_row))
            return false;
        paragraph = sure_row;
        rows_min = 3;
    }
    struct extent grid;
    uint32_t rows = count_rows(sure_row, &grid);
    struct cursor cursor = find_top(paragraph, sure_row, grid);
    rows += sure_row.lines_passed - cursor.lines_passed;
    if (rows < rows_min)
        rows = rows_min;
    if (rows > ROWS_MAX)
        rows = ROWS_MAX + 1;
    *outline = (struct outline){.title = {text.start, text.length - cursor.rest.length},
                                .first_line = cursor.lines_passed + 1,
                                .lines = mem_alloc(rows, sizeof *outline->lines),
                                .rows = rows};
    for (uint32_t row = 0; row < rows; row++)
        next_line(&cursor, &outline->lines[row]);
    const struct extent extent = measure_width(outline, alphabet);
    outline->left = extent.left;
    outline->columns = extent.right - extent.left;
    return true;
}

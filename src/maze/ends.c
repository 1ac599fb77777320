#include "ends.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"

struct gap {
    uint32_t room; /* that it opens on */
    uint32_t y;
    bool is_marked;
};

/* The marks and gaps of a drawing, in reading order. Exits go straight into the maze. */
struct survey {
    struct maze *maze;
    const struct tiles *tiles;
    uint32_t start;     /* NO_ROOM until one is found */
    uint32_t start_row; /* of its mark in the drawing */
    bool has_exit;
    struct gap *gaps;
    uint32_t gap_count;
};

/* A tile of the outer wall belongs to the room inside it, and a doorway to the room before it. */
static uint32_t room_along(uint32_t tile, uint32_t stride, uint32_t rooms)
{
    const uint32_t room = tile > 0 ? (tile - 1) / stride : 0;
    return room < rooms ? room : rooms - 1;
}

static uint32_t room_at(const struct survey *survey, uint32_t x, uint32_t y)
{
    const struct maze *maze = survey->maze;
    const uint32_t stride = survey->tiles->stride;
    return room_along(y, stride, maze->height) * maze->width + room_along(x, stride, maze->width);
}

/* A mark in a doorway moves on to the next room if the one before has a mark of its own. */
static uint32_t room_of_mark(const struct survey *survey, uint32_t x, uint32_t y)
{
    const struct tiles *tiles = survey->tiles;
    if (tiles->stride == 2 && x > 0 && x % 2 == 0 && tiles_ink(tiles, x - 1, y) & INK_MARK)
        return room_at(survey, x + 1, y);
    if (tiles->stride == 2 && y > 0 && y % 2 == 0 && tiles_ink(tiles, x, y - 1) & INK_MARK)
        return room_at(survey, x, y + 1);
    return room_at(survey, x, y);
}

static bool is_floor(const struct survey *survey, uint32_t room)
{
    const uint32_t stride = survey->tiles->stride;
    return !tiles_is_wall(survey->tiles, maze_x(survey->maze, room) * stride + 1,
                          maze_y(survey->maze, room) * stride + 1);
}

static void add_exit(struct survey *survey, uint32_t room)
{
    survey->maze->rooms[room] |= MAZE_EXIT_BIT;
    survey->has_exit = true;
}

/* The row must have one. */
static char first_start_letter(const struct drawing *drawing, uint32_t row)
{
    size_t column = 0;
    while (drawing_ink(drawing, row, column, 1) != INK_START)
        column++;
    return drawing_character(drawing, row, column);
}

static bool note_mark(struct survey *survey, uint32_t x, uint32_t y, struct error *error)
{
    const struct drawing *drawing = survey->tiles->drawing;
    const unsigned ink = tiles_ink(survey->tiles, x, y);
    const uint32_t room = room_of_mark(survey, x, y);
    const uint32_t row = tiles_row(survey->tiles, y);
    if (!is_floor(survey, room))
        return drawing_fail(drawing, row, error, "the mark in column %zu has a wall behind it",
                            drawing_file_column(drawing, tiles_column(survey->tiles, x)));
    if (ink & INK_EXIT)
        add_exit(survey, room);
    if (!(ink & INK_START))
        return true;
    if (survey->start != NO_ROOM && survey->start != room)
        return drawing_fail(drawing, row, error, "a second start; the first %c is on line %" PRIu32,
                            first_start_letter(drawing, survey->start_row),
                            drawing_file_line(drawing, survey->start_row));
    survey->start = room;
    survey->start_row = row;
    return true;
}

static bool find_marks(struct survey *survey, struct error *error)
{
    const struct tiles *tiles = survey->tiles;
    for (uint32_t y = 0; y < tiles->height; y++) {
        if (!(tiles->drawing->outline.lines[tiles_row(tiles, y)].inks & INK_MARK))
            continue;
        for (uint32_t x = 0; x < tiles->width; x++)
            if (tiles_ink(tiles, x, y) & INK_MARK && !note_mark(survey, x, y, error))
                return false;
    }
    return true;
}

/* Whether a tile of the outer wall is open and leads in, which no corner does. */
static bool is_opening(const struct survey *survey, uint32_t x, uint32_t y)
{
    const struct tiles *tiles = survey->tiles;
    const bool is_corner = (x == 0 || x == tiles->width - 1) && (y == 0 || y == tiles->height - 1);
    return !is_corner && !tiles_is_wall(tiles, x, y) && is_floor(survey, room_at(survey, x, y));
}

/* Openings side by side are one gap, which is noted at its first tile. */
static void note_gap(struct survey *survey, uint32_t x, uint32_t y, enum direction along)
{
    const uint32_t dx = (uint32_t)direction_dx(along);
    const uint32_t dy = (uint32_t)direction_dy(along);
    if (!is_opening(survey, x, y) || is_opening(survey, x - dx, y - dy))
        return;
    struct gap gap = {.room = room_at(survey, x, y), .y = y};
    while (is_opening(survey, x, y)) {
        if (tiles_ink(survey->tiles, x, y) & INK_MARK)
            gap = (struct gap){.room = room_at(survey, x, y), .y = y, .is_marked = true};
        x += dx;
        y += dy;
    }
    survey->gaps = mem_extend(survey->gaps, survey->gap_count, sizeof gap);
    survey->gaps[survey->gap_count++] = gap;
}

static void find_gaps(struct survey *survey)
{
    const struct tiles *tiles = survey->tiles;
    for (uint32_t x = 0; x < tiles->width; x++)
        note_gap(survey, x, 0, EAST);
    for (uint32_t y = 0; y < tiles->height; y++) {
        note_gap(survey, 0, y, SOUTH);
        note_gap(survey, tiles->width - 1, y, SOUTH);
    }
    for (uint32_t x = 0; x < tiles->width; x++)
        note_gap(survey, x, tiles->height - 1, EAST);
}

/* In a Pac-Man layout a dot is food, and one alone is what the maze is solved for. */
static void fall_back_on_only_dot(struct survey *survey)
{
    const struct tiles *tiles = survey->tiles;
    uint32_t dots = 0;
    uint32_t room = NO_ROOM;
    for (uint32_t y = 0; y < tiles->height && dots < 2; y++) {
        for (uint32_t x = 0; x < tiles->width; x++) {
            if (tiles_ink(tiles, x, y) & INK_DOT) {
                dots++;
                room = room_at(survey, x, y);
            }
        }
    }
    if (dots == 1 && is_floor(survey, room))
        add_exit(survey, room);
}

/* The first is the start and the second the exit, unless a mark says that it is the other way. */
static void fall_back_on_gaps(struct survey *survey)
{
    const uint32_t first = survey->gaps[0].room;
    const uint32_t second = survey->gaps[1].room;
    if (survey->start == NO_ROOM)
        survey->start = maze_is_exit(survey->maze, first) ? second : first;
    const uint32_t other = survey->start == second ? first : second;
    if (!survey->has_exit)
        add_exit(survey, other);
}

/* The centre is two rooms across on an even side, and one on an odd side. */
static void fall_back_on_micromouse(struct survey *survey)
{
    const uint32_t width = survey->maze->width;
    const uint32_t height = survey->maze->height;
    if (survey->start == NO_ROOM)
        survey->start = (height - 1) * width;
    if (survey->has_exit)
        return;
    for (uint32_t y = (height - 1) / 2; y <= height / 2; y++)
        for (uint32_t x = (width - 1) / 2; x <= width / 2; x++)
            add_exit(survey, y * width + x);
}

/* A freehand drawing may be solid in its corners, so these are its first and last floor. */
static bool fall_back_on_corners(struct survey *survey, struct error *error)
{
    uint32_t first = 0;
    uint32_t last = maze_room_count(survey->maze) - 1;
    while (first <= last && !is_floor(survey, first))
        first++;
    if (first > last)
        return drawing_fail(survey->tiles->drawing, 0, error, "no maze here: it is all wall");
    while (!is_floor(survey, last))
        last--;
    if (survey->start == NO_ROOM)
        survey->start = first;
    if (!survey->has_exit)
        add_exit(survey, last);
    return true;
}

static bool fall_back(struct survey *survey, struct error *error)
{
    const struct drawing *drawing = survey->tiles->drawing;
    if (drawing->start_is_exit && survey->start != NO_ROOM)
        add_exit(survey, survey->start);
    if (!survey->has_exit && drawing->alphabet.wall == '%')
        fall_back_on_only_dot(survey);
    const bool has_round_posts =
        drawing->alphabet.style == WALLS_THIN && drawing_character(drawing, 0, 0) != '+';
    if (survey->gap_count == 2)
        fall_back_on_gaps(survey);
    else if (has_round_posts)
        fall_back_on_micromouse(survey);
    else
        return fall_back_on_corners(survey, error);
    return true;
}

static bool is_door(const struct survey *survey, struct gap gap)
{
    const bool is_an_end = gap.room == survey->start || maze_is_exit(survey->maze, gap.room);
    return gap.is_marked || (survey->gap_count == 2 && is_an_end);
}

static void warn_of_gaps(const struct survey *survey, FILE *warnings)
{
    const struct drawing *drawing = survey->tiles->drawing;
    uint32_t count = 0;
    uint32_t line = 0;
    for (uint32_t i = 0; i < survey->gap_count; i++) {
        if (is_door(survey, survey->gaps[i]))
            continue;
        if (count == 0)
            line = drawing_file_line(drawing, tiles_row(survey->tiles, survey->gaps[i].y));
        count++;
    }
    if (count == 0)
        return;
    quote_terminal(warnings, span_of(drawing->file));
    fprintf(warnings, ":%" PRIu32 ": warning: a gap in the outer wall counts as wall", line);
    if (count > 1)
        fprintf(warnings, " (and %" PRIu32 " more)", count - 1);
    fputc('\n', warnings);
}

bool ends_place(struct maze *maze, const struct tiles *tiles, FILE *warnings, struct error *error)
{
    struct survey survey = {.maze = maze, .tiles = tiles, .start = NO_ROOM};
    find_gaps(&survey);
    bool placed = find_marks(&survey, error);
    if (placed)
        placed = fall_back(&survey, error);
    maze->start = survey.start;
    if (placed && warnings)
        warn_of_gaps(&survey, warnings);
    free(survey.gaps);
    return placed;
}

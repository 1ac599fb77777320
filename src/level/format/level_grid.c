/* The even rows of a grid hold corners and the walls between them, and the odd rows hold rooms.
 * The reader for maze files is not used here, because a maze file may be drawn in many styles and
 * has fewer kinds of mark. */
#include "level_grid.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/utf8.h"

#define GATE_MARKS "ABCDabcd"
/* A room may also have the mark of any kind of ground. */
#define ROOM_MARKS " .SsGgMm$0123456789" GATE_MARKS

/* The characters that are allowed at each place in the grid. The first index says whether the row
 * has rooms, and the second whether the column lies between two corners. */
static const struct place {
    const char *inside, *on_edge;
    const char *name; /* NULL for a room */
} places[2][2] = {
    {{"+", "+", "+"}, {"- ." GATE_MARKS, "-", "a wall of ---, blanks or a gate from A to D"}},
    {{"| ." GATE_MARKS, "|", "|, a blank or a gate from A to D"}, {ROOM_MARKS, ROOM_MARKS, NULL}},
};

static bool refuse_character(const struct level_text *level_text, struct span rest,
                             const char *expected)
{
    const char *at = rest.start;
    if (*at == '\t')
        return level_text_fail(level_text, at, "a tab; use plain spaces in the drawing");
    utf8_next_visible(&rest);
    return level_text_fail(level_text, at, "expected %s, found '%.*s'", expected,
                           (int)(rest.start - at), at);
}

static bool refuse_room_mark(const struct level_text *level_text, struct span rest)
{
    struct mem_stream expected;
    fputs("S, G, m, ", mem_stream_open(&expected));
    for (enum thing thing = 0; thing < GROUND_THING_COUNT; thing++)
        fprintf(expected.file, "%c, ", things[thing].mark);
    fputs("$, a plate from a to d, or a point from 1 to 99", expected.file);
    refuse_character(level_text, rest, mem_stream_close(&expected));
    free(expected.text);
    return false;
}

static bool check_row(const struct level_text *level_text, uint32_t y, size_t columns)
{
    struct span rest = level_text->rows[y];
    const bool has_rooms = y % 2 == 1;
    const bool is_outer_wall = !has_rooms && (y == 0 || y + 1 == level_text->row_count);
    if (rest.start[0] != (has_rooms ? '|' : '+'))
        return level_text_fail(level_text, rest.start, "expected a row of %s",
                               has_rooms ? "rooms, which begins with |"
                                         : "walls, which begins with +");
    for (size_t x = 0; x < columns && rest.length > 0; x++) {
        const struct place *place = &places[has_rooms][x % ROOM_PITCH != 0];
        const bool is_on_edge = x + 1 == columns || is_outer_wall;
        const bool is_ground = !place->name && ground_with_mark(rest.start[0]) != NO_THING;
        if (!is_ground && !strchr(place->inside, rest.start[0]))
            return place->name ? refuse_character(level_text, rest, place->name)
                               : refuse_room_mark(level_text, rest);
        if (is_on_edge && !strchr(place->on_edge, rest.start[0]))
            return level_text_fail(level_text, rest.start,
                                   "the outer wall must be whole here, or the drawing is cut off");
        span_take(&rest, 1);
    }
    if (level_text->rows[y].length < columns || ini_uncomment(rest).length > 0)
        return level_text_fail(level_text, rest.start, "this row is %s than the top wall",
                               rest.length > 0 ? "longer" : "shorter");
    return true;
}

static bool check_shape(const struct level_text *level_text, size_t columns)
{
    const char *corner = level_text->rows[0].start;
    if (*corner == '+' && (columns % ROOM_PITCH != 1 || strncmp(corner, "+---+", 5) != 0))
        return level_text_fail(level_text, corner,
                               "the top wall must be like +---+---+; 'monkeymaze level init --maze "
                               "FILE' redraws other mazes");
    if (columns / ROOM_PITCH > MAZE_SIDE_MAX || level_text->row_count / 2 > MAZE_SIDE_MAX)
        return level_text_fail(level_text, corner, "a level has at most %d rooms a side",
                               MAZE_SIDE_MAX);
    for (uint32_t y = 0; y < level_text->row_count; y++)
        if (!check_row(level_text, y, columns))
            return false;
    if (level_text->row_count % 2 == 0)
        return level_text_fail(level_text, level_text->rows[level_text->row_count - 1].start,
                               "the drawing is cut off: its last line is a row of rooms");
    if (!level_accepts_size((uint32_t)columns / ROOM_PITCH, level_text->row_count / 2,
                            level_text->error))
        return level_text_locate(level_text, corner);
    return true;
}

const char *level_grid_room(const struct level_text *level_text, const struct maze *maze,
                            uint32_t room)
{
    const struct span row = level_text->rows[2 * maze_y(maze, room) + 1];
    return row.start + (size_t)maze_x(maze, room) * ROOM_PITCH + 1;
}

struct span level_grid_side(const struct level_text *level_text, const struct maze *maze,
                            uint32_t room, enum direction side)
{
    if (side == EAST)
        return (struct span){level_grid_room(level_text, maze, room) + MARKS_PER_ROOM, 1};
    const struct span row = level_text->rows[2 * maze_y(maze, room) + 2];
    return (struct span){row.start + (size_t)maze_x(maze, room) * ROOM_PITCH + 1, MARKS_PER_ROOM};
}

/* A gate stands in an opening, with or without dashes beside its letter. */
static bool read_side(const struct level_text *level_text, struct maze *maze, uint32_t room,
                      enum direction side)
{
    const struct span drawn = level_grid_side(level_text, maze, room, side);
    size_t walls = 0;
    size_t gates = 0;
    for (size_t i = 0; i < drawn.length; i++) {
        if (drawn.start[i] == '-' || drawn.start[i] == '|')
            walls++;
        if (ascii_is_letter(drawn.start[i]))
            gates++;
    }
    if (gates > 1 || (gates == 0 && walls > 0 && walls < drawn.length))
        return level_text_fail(level_text, drawn.start,
                               "expected ---, blanks or one gate, found '%.*s'", SPAN_SHOWN(drawn));
    if (walls < drawn.length)
        maze_open(maze, room, side);
    return true;
}

static bool read_room(const struct level_text *level_text, struct maze *maze, uint32_t room)
{
    const char *marks = level_grid_room(level_text, maze, room);
    for (const char *mark = marks; mark < marks + MARKS_PER_ROOM; mark++) {
        if (ascii_upper(*mark) == 'G')
            maze->rooms[room] |= MAZE_EXIT_BIT;
        if (ascii_upper(*mark) != 'S')
            continue;
        if (maze->start != NO_ROOM)
            return level_text_fail(
                level_text, mark, "a second start; the first is on line %" PRIu32,
                level_text_line(level_text, level_grid_room(level_text, maze, maze->start)));
        maze->start = room;
    }
    return read_side(level_text, maze, room, EAST) && read_side(level_text, maze, room, SOUTH);
}

static bool read_rooms(const struct level_text *level_text, struct maze *maze)
{
    bool has_exit = false;
    maze->start = NO_ROOM;
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        if (!read_room(level_text, maze, room))
            return false;
        has_exit |= maze_is_exit(maze, room);
    }
    if (maze->start == NO_ROOM)
        return level_text_fail(level_text, level_text->rows[0].start,
                               "there is no start: draw an S in a room");
    if (!has_exit)
        return level_text_fail(level_text, level_text->rows[0].start,
                               "there is no exit: draw a G in a room");
    return true;
}

struct maze *level_grid_read_maze(const struct level_text *level_text)
{
    const size_t columns = ini_uncomment(level_text->rows[0]).length;
    if (!check_shape(level_text, columns))
        return NULL;
    struct maze *maze = maze_new((uint32_t)columns / ROOM_PITCH, level_text->row_count / 2);
    if (read_rooms(level_text, maze))
        return maze;
    maze_free(maze);
    return NULL;
}

static uint32_t letter_of(char mark)
{
    return (uint32_t)(ascii_upper(mark) - 'A');
}

static bool check_is_reached(const struct level_grid *grid, uint32_t room, const char *at,
                             const char *what)
{
    if (flood_distance(grid->from_start, room) == FLOOD_FAR)
        return level_text_fail(grid->level_text, at, "no way leads from the start to this %s",
                               what);
    return true;
}

static bool refuse_second(const struct level_grid *grid, const char *at, const char *what,
                          uint32_t first)
{
    const struct level_text *level_text = grid->level_text;
    return level_text_fail(
        level_text, at, "this %s is already drawn on line %" PRIu32, what,
        level_text_line(level_text, level_grid_room(level_text, grid->level->maze, first)));
}

static bool add_point(struct level_grid *grid, uint32_t room, struct span digits)
{
    uint64_t number = 0;
    if (!span_to_number(digits, 1, POINT_MAX, &number))
        return level_text_fail(grid->level_text, digits.start, "a point is from 1 to %d",
                               POINT_MAX);
    if (grid->points[number] != NO_ROOM)
        return refuse_second(grid, digits.start, "point", grid->points[number]);
    grid->points[number] = room;
    return true;
}

static bool add_monkey(const struct level_grid *grid, uint32_t room, const char *mark)
{
    struct level *level = grid->level;
    if (level->monkey_home != NO_ROOM)
        return refuse_second(grid, mark, "monkey", level->monkey_home);
    level->monkey_home = room;
    return check_is_reached(grid, room, mark, "monkey");
}

static bool add_gem(const struct level_grid *grid, uint32_t room, const char *mark)
{
    struct level *level = grid->level;
    if (level->gem_count == GEMS_MAX)
        return level_text_fail(grid->level_text, mark, "a level has at most %d gems", GEMS_MAX);
    if (level->gem_count > 0 && level->gems[level->gem_count - 1] == room)
        return level_text_fail(grid->level_text, mark, "a room holds one gem");
    level->gems[level->gem_count++] = room;
    return check_is_reached(grid, room, mark, "gem");
}

static bool has_gate(const struct level *level, uint32_t letter)
{
    for (uint32_t i = 0; i < level->gate_count; i++)
        if (level->gates[i].letter == letter)
            return true;
    return false;
}

static bool add_plate(const struct level_grid *grid, uint32_t room, const char *mark)
{
    struct level *level = grid->level;
    const uint32_t letter = letter_of(*mark);
    if (level->plate_count == PLATES_MAX)
        return level_text_fail(grid->level_text, mark, "a level has at most %d plates", PLATES_MAX);
    if (!has_gate(level, letter))
        return level_text_fail(grid->level_text, mark,
                               "this plate has no gate: draw %s in place of a wall",
                               gate_letters[letter]);
    level->plates[level->plate_count++] = (struct plate){room, letter};
    return true;
}

/* Reads one mark, and removes it from the front of `*marks`. */
static bool add_mark(struct level_grid *grid, uint32_t room, struct span *marks)
{
    size_t digits = 0;
    while (digits < marks->length && ascii_is_digit(marks->start[digits]))
        digits++;
    if (digits > 0)
        return add_point(grid, room, span_take(marks, digits));
    const char *mark = span_take(marks, 1).start;
    if (ground_with_mark(*mark) != NO_THING)
        level_set_ground(grid->level, room, ground_with_mark(*mark));
    if (*mark == things[THING_GEM].mark)
        return add_gem(grid, room, mark);
    if (ascii_upper(*mark) == 'M')
        return add_monkey(grid, room, mark);
    if (ascii_upper(*mark) == 'G')
        return check_is_reached(grid, room, mark, "exit");
    if (letter_of(*mark) < GATE_LETTERS)
        return add_plate(grid, room, mark);
    return true;
}

static bool add_gate(const struct level_grid *grid, uint32_t room, enum direction side)
{
    struct level *level = grid->level;
    const struct span drawn = level_grid_side(grid->level_text, level->maze, room, side);
    for (const char *mark = drawn.start; mark < drawn.start + drawn.length; mark++) {
        if (!ascii_is_letter(*mark))
            continue;
        if (level->gate_count == GATES_MAX)
            return level_text_fail(grid->level_text, mark, "a level has at most %d gates",
                                   GATES_MAX);
        level->gates[level->gate_count++] = (struct gate){room, side, letter_of(*mark)};
    }
    return true;
}

static bool add_all(struct level_grid *grid)
{
    const struct maze *maze = grid->level->maze;
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        if (!add_gate(grid, room, EAST) || !add_gate(grid, room, SOUTH))
            return false;
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        struct span marks = {level_grid_room(grid->level_text, maze, room), MARKS_PER_ROOM};
        while (marks.length > 0)
            if (!add_mark(grid, room, &marks))
                return false;
    }
    return true;
}

bool level_grid_read_marks(struct level_grid *grid, const struct level_text *level_text,
                           struct level *level)
{
    const struct maze *maze = level->maze;
    *grid = (struct level_grid){.level_text = level_text,
                                .level = level,
                                .from_start = flood_new(maze),
                                .flood = flood_new(maze)};
    for (uint32_t point = 0; point <= POINT_MAX; point++)
        grid->points[point] = NO_ROOM;
    flood_within(grid->from_start, maze->start, FLOOD_FAR);
    level->monkey_home = NO_ROOM;
    if (!add_all(grid))
        return false;
    if (level->monkey_home == NO_ROOM)
        return level_text_fail(level_text, level_text->rows[0].start,
                               "there is no monkey: draw an m in a room");
    if (!level_accepts_maze(maze, level_text->error))
        return level_text_locate(level_text, level_grid_room(level_text, maze, maze->start));
    return true;
}

void level_grid_release(struct level_grid *grid)
{
    flood_free(grid->from_start);
    flood_free(grid->flood);
}

/* `inside` is what follows the opening bracket. */
static uint32_t room_at(const struct maze *maze, struct span inside)
{
    uint64_t x = 0;
    uint64_t y = 0;
    if (!span_to_number(span_trim(span_cut(&inside, ',')), 0, maze->width - 1, &x) ||
        !span_to_number(span_trim(span_cut(&inside, ')')), 0, maze->height - 1, &y))
        return NO_ROOM;
    return (uint32_t)(y * maze->width + x);
}

bool level_grid_find_point(const struct level_grid *grid, struct span word, uint32_t *room)
{
    const struct maze *maze = grid->level->maze;
    struct span inside = word;
    uint64_t number = 0;
    if (span_skip(&inside, "(")) {
        *room = room_at(maze, inside);
        if (*room == NO_ROOM)
            return level_text_fail(grid->level_text, word.start,
                                   "'%.*s' is not a room from (0,0) to (%" PRIu32 ",%" PRIu32 ")",
                                   SPAN_SHOWN(word), maze->width - 1, maze->height - 1);
    } else {
        span_to_number(word, 1, POINT_MAX, &number);
        *room = grid->points[number];
        if (*room == NO_ROOM)
            return level_text_fail(grid->level_text, word.start, "the drawing has no point '%.*s'",
                                   SPAN_SHOWN(word));
    }
    return check_is_reached(grid, *room, word.start, "point");
}

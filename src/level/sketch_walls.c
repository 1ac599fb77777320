/* Even rows of a drawing have posts and the walls between them, and odd rows have rooms. A maze
 * file may be drawn in many ways and says less, so its reader is of no use here. */
#include <inttypes.h>
#include <string.h>

#include "monkeymaze/base/quote.h"
#include "sketch.h"

#define GATE_MARKS "ABCDabcd"
#define ROOM_MARKS " .SsGgMm\"$0123456789" GATE_MARKS

/* What may stand in a column, by whether its row has rooms and whether it lies between posts. */
static const struct place {
    const char *inside, *on_edge;
    const char *name;
} places[2][2] = {
    {{"+", "+", "+"}, {"- ." GATE_MARKS, "-", "a wall of ---, blanks or a gate from A to D"}},
    {{"| ." GATE_MARKS, "|", "|, a blank or a gate from A to D"},
     {ROOM_MARKS, ROOM_MARKS, "S, G, m, \", $, a plate from a to d, or a point from 1 to 99"}},
};

static bool refuse_character(const struct sheet *sheet, struct span rest, const char *expected)
{
    const char *at = rest.start;
    if (*at == '\t')
        return sheet_fail(sheet, at, "a tab; use plain spaces in the drawing");
    quote_next_visible(&rest);
    return sheet_fail(sheet, at, "expected %s, found '%.*s'", expected, (int)(rest.start - at), at);
}

static bool check_row(const struct sheet *sheet, uint32_t y, size_t columns)
{
    struct span rest = sheet->rows[y];
    const bool has_rooms = y % 2 == 1;
    const bool is_outer_wall = !has_rooms && (y == 0 || y + 1 == sheet->row_count);
    if (rest.start[0] != (has_rooms ? '|' : '+'))
        return sheet_fail(sheet, rest.start, "expected a row of %s",
                          has_rooms ? "rooms, which begins with |" : "walls, which begins with +");
    for (size_t x = 0; x < columns && rest.length > 0; x++) {
        const struct place *place = &places[has_rooms][x % ROOM_PITCH != 0];
        const bool is_on_edge = x + 1 == columns || is_outer_wall;
        if (!strchr(place->inside, rest.start[0]))
            return refuse_character(sheet, rest, place->name);
        if (is_on_edge && !strchr(place->on_edge, rest.start[0]))
            return sheet_fail(sheet, rest.start,
                              "the outer wall must be whole here, or the drawing is cut off");
        span_take(&rest, 1);
    }
    if (sheet->rows[y].length < columns || ini_uncomment(rest).length > 0)
        return sheet_fail(sheet, rest.start, "this row is %s than the top wall",
                          rest.length > 0 ? "longer" : "shorter");
    return true;
}

static bool check_shape(const struct sheet *sheet, size_t columns)
{
    const char *corner = sheet->rows[0].start;
    if (*corner == '+' && (columns % ROOM_PITCH != 1 || strncmp(corner, "+---+", 5) != 0))
        return sheet_fail(sheet, corner,
                          "the top wall must be like +---+---+; 'monkeymaze level init --maze "
                          "FILE' redraws other mazes");
    if (columns / ROOM_PITCH > MAZE_SIDE_MAX || sheet->row_count / 2 > MAZE_SIDE_MAX)
        return sheet_fail(sheet, corner, "a level has at most %d rooms a side", MAZE_SIDE_MAX);
    for (uint32_t y = 0; y < sheet->row_count; y++)
        if (!check_row(sheet, y, columns))
            return false;
    if (sheet->row_count % 2 == 0)
        return sheet_fail(sheet, sheet->rows[sheet->row_count - 1].start,
                          "the drawing is cut off: its last line is a row of rooms");
    if (!level_accepts_size((uint32_t)columns / ROOM_PITCH, sheet->row_count / 2, sheet->error))
        return sheet_locate(sheet, corner);
    return true;
}

const char *sketch_room(const struct sheet *sheet, const struct maze *maze, uint32_t room)
{
    const struct span row = sheet->rows[2 * maze_y(maze, room) + 1];
    return row.start + (size_t)maze_x(maze, room) * ROOM_PITCH + 1;
}

struct span sketch_side(const struct sheet *sheet, const struct maze *maze, uint32_t room,
                        enum direction side)
{
    if (side == EAST)
        return (struct span){sketch_room(sheet, maze, room) + MARKS_PER_ROOM, 1};
    const struct span row = sheet->rows[2 * maze_y(maze, room) + 2];
    return (struct span){row.start + (size_t)maze_x(maze, room) * ROOM_PITCH + 1, MARKS_PER_ROOM};
}

/* A gate stands in an opening, with or without dashes beside its letter. */
static bool read_side(const struct sheet *sheet, struct maze *maze, uint32_t room,
                      enum direction side)
{
    const struct span drawn = sketch_side(sheet, maze, room, side);
    size_t walls = 0;
    size_t gates = 0;
    for (size_t i = 0; i < drawn.length; i++) {
        if (drawn.start[i] == '-' || drawn.start[i] == '|')
            walls++;
        if (ascii_is_letter(drawn.start[i]))
            gates++;
    }
    if (gates > 1 || (gates == 0 && walls > 0 && walls < drawn.length))
        return sheet_fail(sheet, drawn.start, "expected ---, blanks or one gate, found '%.*s'",
                          SPAN_SHOWN(drawn));
    if (walls < drawn.length)
        maze_open(maze, room, side);
    return true;
}

static bool read_room(const struct sheet *sheet, struct maze *maze, uint32_t room)
{
    const char *marks = sketch_room(sheet, maze, room);
    for (const char *mark = marks; mark < marks + MARKS_PER_ROOM; mark++) {
        if (ascii_upper(*mark) == 'G')
            maze->rooms[room] |= MAZE_EXIT_BIT;
        if (ascii_upper(*mark) != 'S')
            continue;
        if (maze->start != NO_ROOM)
            return sheet_fail(sheet, mark, "a second start; the first is on line %" PRIu32,
                              sheet_line(sheet, sketch_room(sheet, maze, maze->start)));
        maze->start = room;
    }
    return read_side(sheet, maze, room, EAST) && read_side(sheet, maze, room, SOUTH);
}

static bool read_rooms(const struct sheet *sheet, struct maze *maze)
{
    bool has_exit = false;
    maze->start = NO_ROOM;
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        if (!read_room(sheet, maze, room))
            return false;
        has_exit |= maze_is_exit(maze, room);
    }
    if (maze->start == NO_ROOM)
        return sheet_fail(sheet, sheet->rows[0].start, "there is no start: draw an S in a room");
    if (!has_exit)
        return sheet_fail(sheet, sheet->rows[0].start, "there is no exit: draw a G in a room");
    return true;
}

struct maze *sketch_maze(const struct sheet *sheet)
{
    const size_t columns = ini_uncomment(sheet->rows[0]).length;
    if (!check_shape(sheet, columns))
        return NULL;
    struct maze *maze = maze_new((uint32_t)columns / ROOM_PITCH, sheet->row_count / 2);
    if (read_rooms(sheet, maze))
        return maze;
    maze_free(maze);
    return NULL;
}

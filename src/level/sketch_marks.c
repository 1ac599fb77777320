#include <inttypes.h>

#include "sketch.h"

static uint32_t letter_of(char mark)
{
    return (uint32_t)(ascii_upper(mark) - 'A');
}

static bool check_is_reached(const struct sketch *sketch, uint32_t room, const char *at,
                             const char *what)
{
    if (flood_distance(sketch->from_start, room) == FLOOD_FAR)
        return sheet_fail(sketch->sheet, at, "no way leads from the start to this %s", what);
    return true;
}

static bool refuse_second(const struct sketch *sketch, const char *at, const char *what,
                          uint32_t first)
{
    const struct sheet *sheet = sketch->sheet;
    return sheet_fail(sheet, at, "this %s is already drawn on line %" PRIu32, what,
                      sheet_line(sheet, sketch_room(sheet, sketch->level->maze, first)));
}

static bool add_point(struct sketch *sketch, uint32_t room, struct span digits)
{
    uint64_t number = 0;
    if (!span_to_number(digits, 1, POINT_MAX, &number))
        return sheet_fail(sketch->sheet, digits.start, "a point is from 1 to %d", POINT_MAX);
    if (sketch->points[number] != NO_ROOM)
        return refuse_second(sketch, digits.start, "point", sketch->points[number]);
    sketch->points[number] = room;
    return true;
}

static bool add_monkey(const struct sketch *sketch, uint32_t room, const char *mark)
{
    struct level *level = sketch->level;
    if (level->monkey_home != NO_ROOM)
        return refuse_second(sketch, mark, "monkey", level->monkey_home);
    level->monkey_home = room;
    return check_is_reached(sketch, room, mark, "monkey");
}

static bool add_gem(const struct sketch *sketch, uint32_t room, const char *mark)
{
    struct level *level = sketch->level;
    if (level->gem_count == GEMS_MAX)
        return sheet_fail(sketch->sheet, mark, "a level has at most %d gems", GEMS_MAX);
    if (level->gem_count > 0 && level->gems[level->gem_count - 1] == room)
        return sheet_fail(sketch->sheet, mark, "a room holds one gem");
    level->gems[level->gem_count++] = room;
    return check_is_reached(sketch, room, mark, "gem");
}

static bool has_gate(const struct level *level, uint32_t letter)
{
    for (uint32_t i = 0; i < level->gate_count; i++)
        if (level->gates[i].letter == letter)
            return true;
    return false;
}

static bool add_plate(const struct sketch *sketch, uint32_t room, const char *mark)
{
    struct level *level = sketch->level;
    const uint32_t letter = letter_of(*mark);
    if (level->plate_count == PLATES_MAX)
        return sheet_fail(sketch->sheet, mark, "a level has at most %d plates", PLATES_MAX);
    if (!has_gate(level, letter))
        return sheet_fail(sketch->sheet, mark, "this plate has no gate: draw %s in place of a wall",
                          gate_letters[letter]);
    level->plates[level->plate_count++] = (struct plate){room, letter};
    return true;
}

/* Takes one mark off `*marks`. */
static bool add_mark(struct sketch *sketch, uint32_t room, struct span *marks)
{
    size_t digits = 0;
    while (digits < marks->length && ascii_is_digit(marks->start[digits]))
        digits++;
    if (digits > 0)
        return add_point(sketch, room, span_take(marks, digits));
    const char *mark = span_take(marks, 1).start;
    if (*mark == '"')
        sketch->level->ground[room] |= GROUND_BUSH;
    if (*mark == '$')
        return add_gem(sketch, room, mark);
    if (ascii_upper(*mark) == 'M')
        return add_monkey(sketch, room, mark);
    if (ascii_upper(*mark) == 'G')
        return check_is_reached(sketch, room, mark, "exit");
    if (letter_of(*mark) < GATE_LETTERS)
        return add_plate(sketch, room, mark);
    return true;
}

static bool add_gate(const struct sketch *sketch, uint32_t room, enum direction side)
{
    struct level *level = sketch->level;
    const struct span drawn = sketch_side(sketch->sheet, level->maze, room, side);
    for (const char *mark = drawn.start; mark < drawn.start + drawn.length; mark++) {
        if (!ascii_is_letter(*mark))
            continue;
        if (level->gate_count == GATES_MAX)
            return sheet_fail(sketch->sheet, mark, "a level has at most %d gates", GATES_MAX);
        level->gates[level->gate_count++] = (struct gate){room, side, letter_of(*mark)};
    }
    return true;
}

static bool add_all(struct sketch *sketch)
{
    const struct maze *maze = sketch->level->maze;
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        if (!add_gate(sketch, room, EAST) || !add_gate(sketch, room, SOUTH))
            return false;
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        struct span marks = {sketch_room(sketch->sheet, maze, room), MARKS_PER_ROOM};
        while (marks.length > 0)
            if (!add_mark(sketch, room, &marks))
                return false;
    }
    return true;
}

bool sketch_furnish(struct sketch *sketch, const struct sheet *sheet, struct level *level)
{
    const struct maze *maze = level->maze;
    *sketch = (struct sketch){
        .sheet = sheet, .level = level, .from_start = flood_new(maze), .flood = flood_new(maze)};
    for (uint32_t point = 0; point <= POINT_MAX; point++)
        sketch->points[point] = NO_ROOM;
    flood_within(sketch->from_start, maze->start, FLOOD_FAR);
    level->monkey_home = NO_ROOM;
    if (!add_all(sketch))
        return false;
    if (level->monkey_home == NO_ROOM)
        return sheet_fail(sheet, sheet->rows[0].start, "there is no monkey: draw an m in a room");
    if (!level_accepts_maze(maze, sheet->error))
        return sheet_locate(sheet, sketch_room(sheet, maze, maze->start));
    return true;
}

void sketch_release(struct sketch *sketch)
{
    flood_free(sketch->from_start);
    flood_free(sketch->flood);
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

bool sketch_find_point(const struct sketch *sketch, struct span word, uint32_t *room)
{
    const struct maze *maze = sketch->level->maze;
    struct span inside = word;
    uint64_t number = 0;
    if (span_skip(&inside, "(")) {
        *room = room_at(maze, inside);
        if (*room == NO_ROOM)
            return sheet_fail(sketch->sheet, word.start,
                              "'%.*s' is not a room from (0,0) to (%" PRIu32 ",%" PRIu32 ")",
                              SPAN_SHOWN(word), maze->width - 1, maze->height - 1);
    } else {
        span_to_number(word, 1, POINT_MAX, &number);
        *room = sketch->points[number];
        if (*room == NO_ROOM)
            return sheet_fail(sketch->sheet, word.start, "the drawing has no point '%.*s'",
                              SPAN_SHOWN(word));
    }
    return check_is_reached(sketch, *room, word.start, "point");
}

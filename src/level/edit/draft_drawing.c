/* Edits the drawing of a draft: its walls, the marks in its rooms, and its size. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "draft_text.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

enum { COLUMNS_MAX = DRAFT_SIDE_MAX * ROOM_PITCH + 1 };

static bool is_gate(char mark)
{
    return mark >= MARK_GATE && mark < MARK_GATE + GATE_LETTERS;
}

static bool is_plate(char mark)
{
    return mark >= MARK_PLATE && mark < MARK_PLATE + GATE_LETTERS;
}

char draft_side(const struct draft *draft, uint32_t room, enum direction side)
{
    if (!maze_is_open(draft->maze, room, side))
        return MARK_WALL;
    const struct span drawn = level_grid_side(&draft->lines, draft->maze, room, side);
    for (size_t i = 0; i < drawn.length; i++)
        if (ascii_is_letter(drawn.start[i]))
            return ascii_upper(drawn.start[i]);
    return MARK_OPENING;
}

static uint32_t count_gates(const struct draft *draft)
{
    uint32_t count = 0;
    for (uint32_t room = 0; room < maze_room_count(draft->maze); room++)
        for (enum direction side = EAST; side <= SOUTH; side++)
            if (is_gate(draft_side(draft, room, side)))
                count++;
    return count;
}

static void write_side(struct draft *draft, uint32_t room, enum direction side, char mark)
{
    const char upright[] = {mark, '\0'};
    const char across[] = {' ', mark, ' ', '\0'};
    const char *drawn = mark == MARK_WALL ? "---" : across;
    draft_replace(draft, level_grid_side(&draft->lines, draft->maze, room, side),
                  side == EAST ? upright : drawn);
}

bool draft_set_side(struct draft *draft, uint32_t room, enum direction side, char mark,
                    struct error *error)
{
    if (!maze_has_neighbour(draft->maze, room, side))
        return error_set(error, "The outer wall must stay whole.");
    const char before = draft_side(draft, room, side);
    if (is_gate(mark) && !is_gate(before) && count_gates(draft) >= GATES_MAX)
        return error_set(error, "A level has at most %d gates.", GATES_MAX);
    if (mark != before) {
        write_side(draft, room, side, mark);
        draft_read_again(draft);
    }
    return true;
}

static void copy_side(struct draft *draft, const struct maze *walls, uint32_t room,
                      enum direction side)
{
    const bool is_open = maze_is_open(walls, room, side);
    if (is_open != maze_is_open(draft->maze, room, side) && !is_gate(draft_side(draft, room, side)))
        write_side(draft, room, side, is_open ? MARK_OPENING : MARK_WALL);
}

void draft_set_walls(struct draft *draft, const struct maze *walls)
{
    for (uint32_t end = maze_room_count(walls); end > 0; end -= walls->width) {
        for (uint32_t i = 1; i <= walls->width; i++)
            copy_side(draft, walls, end - i, SOUTH);
        for (uint32_t i = 1; i <= walls->width; i++)
            copy_side(draft, walls, end - i, EAST);
    }
    draft_read_again(draft);
}

/* Returns where the mark is drawn in the room, or NULL. Letters match in either case. */
static const char *find_mark(const struct draft *draft, uint32_t room, char mark)
{
    const char *marks = level_grid_room(&draft->lines, draft->maze, room);
    for (size_t i = 0; i < MARKS_PER_ROOM; i++)
        if (ascii_upper(marks[i]) == ascii_upper(mark))
            return &marks[i];
    return NULL;
}

bool draft_has_mark(const struct draft *draft, uint32_t room, char mark)
{
    return find_mark(draft, room, mark) != NULL;
}

static uint32_t count_marks(const struct draft *draft, char mark)
{
    uint32_t count = 0;
    for (uint32_t room = 0; room < maze_room_count(draft->maze); room++)
        if (draft_has_mark(draft, room, mark))
            count++;
    return count;
}

static uint32_t count_plates(const struct draft *draft)
{
    uint32_t count = 0;
    for (int letter = 0; letter < GATE_LETTERS; letter++)
        count += count_marks(draft, (char)(MARK_PLATE + letter));
    return count;
}

/* Returns an unused place in the room, the middle one if possible, or NULL. */
static const char *find_blank(const struct draft *draft, uint32_t room)
{
    static const size_t order[MARKS_PER_ROOM] = {1, 2, 0};
    const char *marks = level_grid_room(&draft->lines, draft->maze, room);
    for (size_t i = 0; i < MARKS_PER_ROOM; i++)
        if (marks[order[i]] == ' ' || marks[order[i]] == '.')
            return &marks[order[i]];
    return NULL;
}

static void erase_mark(struct draft *draft, uint32_t room, char mark)
{
    const char *marks = level_grid_room(&draft->lines, draft->maze, room);
    for (size_t i = MARKS_PER_ROOM; i > 0; i--)
        if (ascii_upper(marks[i - 1]) == ascii_upper(mark))
            draft_replace(draft, (struct span){&marks[i - 1], 1}, " ");
}

static bool put_mark(struct draft *draft, uint32_t room, char mark, bool is_only_one,
                     struct error *error)
{
    const char *present = find_mark(draft, room, mark);
    const char *blank = find_blank(draft, room);
    if (!present && !blank)
        return error_set(error, "That room is full. A level file has space for %d marks in a room.",
                         MARKS_PER_ROOM);
    for (uint32_t other = maze_room_count(draft->maze); other-- > 0;) {
        if (other == room && !present)
            draft_replace(draft, (struct span){blank, 1}, (const char[]){mark, '\0'});
        else if (other != room && is_only_one)
            erase_mark(draft, other, mark);
    }
    draft_read_again(draft);
    return true;
}

bool draft_add_mark(struct draft *draft, uint32_t room, char mark, struct error *error)
{
    if (mark == MARK_GEM && count_marks(draft, mark) >= GEMS_MAX)
        return error_set(error, "A level has at most %d gems.", GEMS_MAX);
    if (is_plate(mark) && count_plates(draft) >= PLATES_MAX)
        return error_set(error, "A level has at most %d plates.", PLATES_MAX);
    return put_mark(draft, room, mark, mark == MARK_START || mark == MARK_MONKEY, error);
}

bool draft_move_mark(struct draft *draft, uint32_t room, char mark, struct error *error)
{
    return put_mark(draft, room, mark, true, error);
}

bool draft_remove_mark(struct draft *draft, uint32_t room, char mark, struct error *error)
{
    const bool is_required = mark == MARK_START || mark == MARK_EXIT || mark == MARK_MONKEY;
    if (is_required && draft_has_mark(draft, room, mark) && count_marks(draft, mark) == 1)
        return error_set(error, "A level needs a start, an exit and a monkey. Move it instead.");
    erase_mark(draft, room, mark);
    draft_read_again(draft);
    return true;
}

struct size {
    uint32_t width, height;
};

static bool is_kept(const struct draft *draft, uint32_t room, struct size size)
{
    return maze_x(draft->maze, room) < size.width && maze_y(draft->maze, room) < size.height;
}

static bool check_lessons(const struct draft *draft, struct size size, struct error *error)
{
    for (uint32_t i = 0; i < draft->lines.entry_count; i++) {
        const struct entry *entry = &draft->lines.entries[i];
        struct span word;
        for (struct span rest = entry->name; level_text_next_word(&rest, &word);) {
            const uint32_t room = draft_room_named(draft, word);
            if (room != NO_ROOM && !is_kept(draft, room, size))
                return error_set(error,
                                 "The lesson on line %" PRIu32 " needs a room that would go.",
                                 entry->line.number);
        }
    }
    return true;
}

/* If no room that is kept has the mark, this moves it to the nearest one with space for it. */
static bool move_inwards(struct draft *draft, char mark, struct size size, struct error *error)
{
    const struct maze *maze = draft->maze;
    uint32_t from = NO_ROOM;
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        if (draft_has_mark(draft, room, mark) && is_kept(draft, room, size))
            return true;
        if (draft_has_mark(draft, room, mark))
            from = room;
    }
    uint32_t nearest = NO_ROOM;
    int least = 2 * DRAFT_SIDE_MAX;
    for (uint32_t room = 0; from != NO_ROOM && room < maze_room_count(maze); room++) {
        const int distance = abs((int)maze_x(maze, room) - (int)maze_x(maze, from)) +
                             abs((int)maze_y(maze, room) - (int)maze_y(maze, from));
        if (distance < least && is_kept(draft, room, size) && find_blank(draft, room)) {
            nearest = room;
            least = distance;
        }
    }
    if (from != NO_ROOM && nearest == NO_ROOM)
        return error_set(error, "The start, the exit and the monkey would not fit.");
    return from == NO_ROOM || draft_move_mark(draft, nearest, mark, error);
}

static void trim_monsters(struct draft *draft, struct size size)
{
    for (uint32_t number = draft_monster_count(draft); number-- > 0;) {
        struct draft_monster monster = draft_monster(draft, number);
        const uint32_t count = monster.stop_count;
        if (count > 0 && !is_kept(draft, monster.stops[0].room, size)) {
            draft_remove_monster(draft, number);
            continue;
        }
        monster.stop_count = 0;
        for (uint32_t i = 0; i < count; i++)
            if (is_kept(draft, monster.stops[i].room, size))
                monster.stops[monster.stop_count++] = monster.stops[i];
        if (monster.stop_count < count)
            draft_change_monster(draft, number, &monster);
    }
}

/* Makes row `y` of the resized drawing. What was inside the old outer wall is copied. */
static void make_row(const struct draft *draft, struct size size, uint32_t y,
                     char row[COLUMNS_MAX + 1])
{
    const size_t last = (size_t)size.width * ROOM_PITCH;
    const bool has_rooms = y % 2 == 1;
    const bool is_outer_wall = y == 0 || y == 2 * size.height;
    for (size_t x = 0; x <= last; x++) {
        if (!has_rooms && x % ROOM_PITCH == 0)
            row[x] = '+';
        else if (is_outer_wall)
            row[x] = '-';
        else if (x == 0 || x == last)
            row[x] = '|';
        else if (y < 2 * draft->maze->height && x < (size_t)draft->maze->width * ROOM_PITCH)
            row[x] = draft->lines.rows[y].start[x];
        else
            row[x] = ' ';
    }
    row[last + 1] = '\0';
}

static void resize_drawing(struct draft *draft, struct size size)
{
    const size_t columns = (size_t)draft->maze->width * ROOM_PITCH + 1;
    const struct span *rows = draft->lines.rows;
    const uint32_t row_count = draft->lines.row_count;
    char row[COLUMNS_MAX + 1];
    struct mem_stream added;
    mem_stream_open(&added);
    for (uint32_t y = row_count; y <= 2 * size.height; y++) {
        make_row(draft, size, y, row);
        fprintf(added.file, "\n%s", row);
    }
    draft_insert_lines(draft, rows[row_count - 1].start + columns, mem_stream_close(&added));
    free(added.text);
    for (uint32_t y = row_count; y-- > 0;) {
        const struct span drawn = {rows[y].start, columns};
        if (y > 2 * size.height) {
            draft_remove_line(draft, drawn);
            continue;
        }
        make_row(draft, size, y, row);
        if (!span_is(drawn, row))
            draft_replace(draft, drawn, row);
    }
    draft_read_again(draft);
}

bool draft_resize(struct draft *draft, uint32_t width, uint32_t height, struct error *error)
{
    const struct size size = {width, height};
    if (larger(width, height) > DRAFT_SIDE_MAX)
        return error_set(error, "The editor takes at most %d rooms a side.", DRAFT_SIDE_MAX);
    if (width * height < LEVEL_ROOMS_MIN)
        return error_set(error, "A level needs at least %d rooms.", LEVEL_ROOMS_MIN);
    if (!check_lessons(draft, size, error))
        return false;
    const size_t length = draft->length;
    char *before = mem_copy(draft->bytes, length);
    if (!move_inwards(draft, MARK_START, size, error) ||
        !move_inwards(draft, MARK_EXIT, size, error) ||
        !move_inwards(draft, MARK_MONKEY, size, error)) {
        free(draft->bytes);
        draft->bytes = before;
        draft->length = length;
        draft_read_again(draft);
        return false;
    }
    free(before);
    trim_monsters(draft, size);
    resize_drawing(draft, size);
    return true;
}

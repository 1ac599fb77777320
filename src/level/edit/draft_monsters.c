/* Reads and edits the lines of a draft that place monsters. */
#include <inttypes.h>
#include <stdlib.h>

#include "draft_text.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/command.h"

static bool entry_is_monster(const struct entry *entry)
{
    const enum entry_name name = level_text_first_name(entry->name);
    return name == NAME_MONSTER || name == NAME_COUNT;
}

uint32_t draft_monster_count(const struct draft *draft)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < draft->lines.entry_count; i++)
        if (entry_is_monster(&draft->lines.entries[i]))
            count++;
    return count;
}

const struct entry *draft_monster_entry(const struct draft *draft, uint32_t number)
{
    const struct entry *entry = draft->lines.entries;
    while (!entry_is_monster(entry) || number-- > 0)
        entry++;
    return entry;
}

uint32_t draft_room_named(const struct draft *draft, struct span word)
{
    const struct maze *maze = draft->maze;
    uint64_t point = 0;
    uint64_t x = 0;
    uint64_t y = 0;
    if (span_to_number(word, 1, POINT_MAX, &point))
        return draft->points[point];
    if (span_skip(&word, "(") &&
        span_to_number(span_trim(span_cut(&word, ',')), 0, maze->width - 1, &x) &&
        span_to_number(span_trim(span_cut(&word, ')')), 0, maze->height - 1, &y))
        return (uint32_t)(y * maze->width + x);
    return NO_ROOM;
}

struct draft_monster draft_monster(const struct draft *draft, uint32_t number)
{
    const struct entry *entry = draft_monster_entry(draft, number);
    struct draft_monster monster = {.facing = NO_DIRECTION};
    struct span word;
    for (struct span name = entry->name; span_next_word(&name, &word);)
        for (size_t i = 0; i <= word.length && i < KIND_NAME_MAX; i++)
            monster.kind[i] = (char)(i < word.length ? ascii_lower(word.start[i]) : '\0');
    bool is_via = false;
    for (struct span rest = entry->value; level_text_next_word(&rest, &word);) {
        const uint32_t room = draft_room_named(draft, word);
        if (room != NO_ROOM && monster.stop_count < ROUTE_MAX)
            monster.stops[monster.stop_count++] = (struct draft_stop){room, is_via};
        is_via = span_spells(word, "via");
        monster.facing = (enum direction)span_find_word(word, direction_names, DIRECTION_COUNT);
    }
    return monster;
}

static uint32_t post_of(const struct draft *draft, const struct entry *entry)
{
    uint32_t room = NO_ROOM;
    struct span word;
    for (struct span rest = entry->value; room == NO_ROOM && level_text_next_word(&rest, &word);)
        room = draft_room_named(draft, word);
    return room;
}

uint32_t draft_monster_at(const struct draft *draft, uint32_t room)
{
    uint32_t found = NO_MONSTER;
    uint32_t number = 0;
    for (uint32_t i = 0; i < draft->lines.entry_count; i++) {
        const struct entry *entry = &draft->lines.entries[i];
        if (!entry_is_monster(entry))
            continue;
        if (post_of(draft, entry) == room)
            found = number;
        number++;
    }
    return found;
}

/* A room is named by its number if the drawing gives it one. */
static void write_room(FILE *out, const struct draft *draft, uint32_t room)
{
    for (uint32_t point = 1; point <= POINT_MAX; point++) {
        if (draft->points[point] == room) {
            fprintf(out, "%" PRIu32, point);
            return;
        }
    }
    fputs(maze_room_name(draft->maze, room).text, out);
}

/* A monster without a route must have a facing, so it is given one that looks through an opening.
 */
static void write_value(FILE *out, const struct draft *draft, const struct draft_monster *monster)
{
    bool has_route = false;
    for (uint32_t i = 0; i < monster->stop_count; i++) {
        if (i > 0)
            fputs(monster->stops[i].is_via ? " via " : " ", out);
        write_room(out, draft, monster->stops[i].room);
        has_route |= monster->stops[i].room != monster->stops[0].room;
    }
    const struct room *post = maze_room(draft->maze, monster->stops[0].room);
    if (monster->facing != NO_DIRECTION)
        fprintf(out, " %s", direction_names[monster->facing]);
    else if (!has_route)
        fprintf(out, " %s", direction_names[post->exit_count > 0 ? post->exits[0] : NORTH]);
}

/* The new line follows the last monster's, or else the drawing. Below a heading, a monster's line
 * must begin with the word "monster", so the new line has that word if the one above it does. */
bool draft_add_monster(struct draft *draft, const struct draft_monster *monster,
                       struct error *error)
{
    const uint32_t count = draft_monster_count(draft);
    if (count >= MONSTERS_MAX)
        return error_set(error, "A level has at most %d monsters.", MONSTERS_MAX);
    const struct entry *last = count > 0 ? draft_monster_entry(draft, count - 1) : NULL;
    const bool needs_prefix = level_text_find_name(span_of(monster->kind)) < NAME_COUNT ||
                              (last && level_text_first_name(last->name) == NAME_MONSTER);
    struct mem_stream line;
    fprintf(mem_stream_open(&line), "%s%s%s = ", last ? "" : "\n", needs_prefix ? "monster " : "",
            monster->kind);
    write_value(line.file, draft, monster);
    const struct span last_row = draft->lines.rows[draft->lines.row_count - 1];
    draft_add_lines_after(draft, last ? last->name.start : last_row.start, mem_stream_close(&line));
    free(line.text);
    draft_read_again(draft);
    return true;
}

void draft_change_monster(struct draft *draft, uint32_t number, const struct draft_monster *monster)
{
    struct mem_stream value;
    write_value(mem_stream_open(&value), draft, monster);
    draft_replace(draft, entry_value_as_written(draft_monster_entry(draft, number)),
                  mem_stream_close(&value));
    free(value.text);
    draft_read_again(draft);
}

void draft_remove_monster(struct draft *draft, uint32_t number)
{
    draft_remove_line(draft, entry_as_written(draft_monster_entry(draft, number)));
    draft_read_again(draft);
}

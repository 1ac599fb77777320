/* Reads a draft, changes its text, and edits the lines that are neither the drawing nor monsters.
 */
#include "draft_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

enum { MOVES_PER_LINE = 8 };

static void find_points(struct draft *draft)
{
    for (uint32_t point = 0; point <= POINT_MAX; point++)
        draft->points[point] = NO_ROOM;
    for (uint32_t room = 0; room < maze_room_count(draft->maze); room++) {
        const char *marks = level_grid_room(&draft->lines, draft->maze, room);
        uint32_t point = 0;
        for (size_t i = 0; i <= MARKS_PER_ROOM; i++) {
            if (ascii_is_digit(marks[i])) {
                point = point * 10 + (uint32_t)(marks[i] - '0');
                continue;
            }
            if (point > 0 && point <= POINT_MAX && draft->points[point] == NO_ROOM)
                draft->points[point] = room;
            point = 0;
        }
    }
}

static bool read_bytes(struct draft *draft)
{
    if (!level_text_read(&draft->lines, draft->path, draft_text(draft), &draft->error))
        return false;
    draft->maze = level_grid_read_maze(&draft->lines);
    if (!draft->maze)
        return false;
    draft->has_no_break_spaces = strstr(draft->bytes, NO_BREAK_SPACE) != NULL;
    find_points(draft);
    return true;
}

struct draft *draft_new(const char *path, struct span text, struct error *error)
{
    struct draft *draft = mem_alloc(1, sizeof *draft);
    draft->path = mem_string(path);
    draft->bytes = mem_copy(text.start, text.length);
    draft->length = text.length;
    if (!read_bytes(draft))
        *error = draft->error;
    else if (larger(draft->maze->width, draft->maze->height) > DRAFT_SIDE_MAX)
        error_at(error, path, 0,
                 "the editor takes at most %d rooms a side, and this level is %" PRIu32 "x%" PRIu32,
                 DRAFT_SIDE_MAX, draft->maze->width, draft->maze->height);
    else
        return draft;
    draft_free(draft);
    return NULL;
}

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    level_text_release(&draft->lines);
    maze_free(draft->maze);
    free(draft->bytes);
    free(draft->path);
    free(draft);
}

/* An edit that leaves the text unreadable is a bug. */
void draft_read_again(struct draft *draft)
{
    level_text_release(&draft->lines);
    maze_free(draft->maze);
    if (!read_bytes(draft)) {
        error_print(stderr, &draft->error);
        abort();
    }
}

struct span draft_text(const struct draft *draft)
{
    return (struct span){draft->bytes, draft->length};
}

const struct maze *draft_maze(const struct draft *draft)
{
    return draft->maze;
}

/* Returns the place in the file of a place in the cleaned copy, in which each no-break space is one
 * byte shorter. */
static size_t offset_of(const struct draft *draft, const char *at)
{
    const size_t cleaned = (size_t)(at - draft->lines.text);
    if (!draft->has_no_break_spaces)
        return cleaned;
    struct span rest = draft_text(draft);
    for (size_t i = 0; i < cleaned; i++)
        if (!span_skip(&rest, NO_BREAK_SPACE))
            span_take(&rest, 1);
    return draft->length - rest.length;
}

static void splice(struct draft *draft, size_t from, size_t to, const char *with)
{
    const struct span added = span_of(with);
    if (added.length == to - from) {
        memcpy(draft->bytes + from, added.start, added.length);
        return;
    }
    const size_t length = draft->length - (to - from) + added.length;
    char *bytes = mem_alloc(length + 1, 1);
    memcpy(bytes, draft->bytes, from);
    memcpy(bytes + from, added.start, added.length);
    memcpy(bytes + from + added.length, draft->bytes + to, draft->length - to);
    free(draft->bytes);
    draft->bytes = bytes;
    draft->length = length;
}

void draft_replace(struct draft *draft, struct span part, const char *with)
{
    splice(draft, offset_of(draft, part.start), offset_of(draft, part.start + part.length), with);
}

static size_t start_of_line(const struct draft *draft, size_t offset)
{
    while (offset > 0 && draft->bytes[offset - 1] != '\n' && draft->bytes[offset - 1] != '\r')
        offset--;
    return offset;
}

void draft_remove_line(struct draft *draft, struct span part)
{
    size_t from = offset_of(draft, part.start);
    size_t to = offset_of(draft, part.start + part.length);
    const size_t start = start_of_line(draft, from);
    struct span rest = {draft->bytes + to, draft->length - to};
    struct span after = {0};
    span_next_line(&rest, &after);
    if (span_trim(after).length == 0 && start + strspn(draft->bytes + start, " \t") == from) {
        from = start;
        to = draft->length - rest.length;
    }
    splice(draft, from, to, "");
}

static const char *line_ending(const struct draft *draft)
{
    const char *first = draft->bytes + strcspn(draft->bytes, "\r\n");
    if (first[0] != '\r')
        return "\n";
    return first[1] == '\n' ? "\r\n" : "\r";
}

static void insert(struct draft *draft, size_t offset, const char *text, struct span indent)
{
    struct mem_stream lines;
    mem_stream_open(&lines);
    for (; *text; text++) {
        if (*text == '\n')
            fprintf(lines.file, "%s%.*s", line_ending(draft), (int)indent.length, indent.start);
        else
            fputc(*text, lines.file);
    }
    splice(draft, offset, offset, mem_stream_close(&lines));
    free(lines.text);
}

void draft_add_lines_after(struct draft *draft, const char *at, const char *text)
{
    const size_t end = offset_of(draft, at + strcspn(at, "\r\n"));
    insert(draft, end, text, span_of(""));
    insert(draft, end, "\n", span_of(""));
}

void draft_insert_lines(struct draft *draft, const char *at, const char *text)
{
    const size_t offset = offset_of(draft, at);
    const char *line = draft->bytes + start_of_line(draft, offset);
    insert(draft, offset, text, (struct span){line, strspn(line, " \t")});
}

struct span entry_value_as_written(const struct entry *entry)
{
    const bool is_quoted = span_trim(entry->line.rest).start != entry->value.start;
    return is_quoted ? (struct span){entry->value.start - 1, entry->value.length + 2}
                     : entry->value;
}

struct span entry_as_written(const struct entry *entry)
{
    const struct span value = entry_value_as_written(entry);
    return (struct span){entry->name.start,
                         (size_t)(value.start - entry->name.start) + value.length};
}

enum entry_name entry_first_name(const struct entry *entry)
{
    struct span rest = entry->name;
    struct span word;
    span_next_word(&rest, &word);
    return level_text_find_name(word);
}

static const struct entry *find_entry(const struct draft *draft, const char *name)
{
    for (uint32_t i = 0; i < draft->lines.entry_count; i++)
        if (span_spells(draft->lines.entries[i].name, name))
            return &draft->lines.entries[i];
    return NULL;
}

struct phrase draft_entry(const struct draft *draft, const char *name)
{
    const struct entry *entry = find_entry(draft, name);
    return entry ? phrase_format("%.*s", (int)entry->value.length, entry->value.start)
                 : (struct phrase){""};
}

/* `kept` is the first entry with that name, or NULL to remove that one too. */
static void remove_entries(struct draft *draft, const char *name, const struct entry *kept)
{
    for (uint32_t i = draft->lines.entry_count; i > 0; i--) {
        const struct entry *entry = &draft->lines.entries[i - 1];
        if (entry != kept && span_spells(entry->name, name))
            draft_remove_line(draft, entry_as_written(entry));
    }
}

/* A new line goes after the last entry above the drawing, or else just above the drawing. */
static void add_entry(struct draft *draft, const char *name, const char *value)
{
    const struct level_text *lines = &draft->lines;
    uint32_t above = 0;
    while (above < lines->entry_count && lines->entries[above].name.start < lines->rows[0].start)
        above++;
    if (above > 0)
        draft_add_lines_after(draft, lines->entries[above - 1].name.start,
                              phrase_format("%s = %s", name, value).text);
    else
        draft_insert_lines(draft, lines->rows[0].start,
                           phrase_format("%s = %s\n", name, value).text);
}

bool draft_set_entry(struct draft *draft, const char *name, const char *value, struct error *error)
{
    const struct span text = span_trim(span_of(value));
    const struct phrase plain = phrase_format("%.*s", (int)text.length, text.start);
    const bool needs_quotes = ini_uncomment(text).length < text.length || plain.text[0] == '"';
    if (needs_quotes && strchr(plain.text, '"'))
        return error_set(error, "A level file cannot hold a %s with a double quote there.", name);
    if (strstr(plain.text, "```") || strstr(plain.text, NO_BREAK_SPACE))
        return error_set(error, "A %s cannot hold three backticks or a no-break space.", name);
    const struct phrase written = needs_quotes ? phrase_format("\"%s\"", plain.text) : plain;
    const struct entry *entry = text.length > 0 ? find_entry(draft, name) : NULL;
    remove_entries(draft, name, entry);
    if (entry && !span_equal(entry->value, text))
        draft_replace(draft, entry_value_as_written(entry), written.text);
    else if (!entry && text.length > 0)
        add_entry(draft, name, written.text);
    draft_read_again(draft);
    return true;
}

/* Returns the last line that is neither blank nor a comment. */
static const char *last_line(const struct draft *draft)
{
    struct span rest = span_of(draft->lines.text);
    const char *last = rest.start;
    for (struct ini_line line = {0}; ini_next_line(&rest, &line);)
        last = line.content.start;
    return last;
}

void draft_set_rule(struct draft *draft, const char *heading, const char *name, const char *value)
{
    struct span rest = span_of(draft->lines.text);
    struct span rule = {0};
    const char *heading_line = NULL;
    bool is_under_heading = false;
    for (struct ini_line line = {0}; ini_next_line(&rest, &line);) {
        if (line.kind == INI_HEADING)
            is_under_heading = span_spells(line.name, heading);
        if (is_under_heading && line.kind == INI_HEADING)
            heading_line = line.content.start;
        if (is_under_heading && line.kind == INI_ENTRY && span_spells(line.name, name))
            rule = line.content;
    }
    const struct phrase entry = phrase_format("%s = %s", name, value);
    if (rule.start)
        draft_replace(draft, rule, entry.text);
    else if (heading_line)
        draft_add_lines_after(draft, heading_line, entry.text);
    else
        draft_add_lines_after(draft, last_line(draft),
                              phrase_format("\n[%s]\n%s", heading, entry.text).text);
    draft_read_again(draft);
}

bool draft_set_solution(struct draft *draft, const struct moves *moves, struct error *error)
{
    if (moves->count == 0 || moves->count > STEPS_MAX ||
        moves_length(moves) + 2 * (uint64_t)moves_rewound(moves) > SOLUTION_TICKS_MAX)
        return error_set(error, "A solution has from 1 to %d moves, and lasts at most %d minutes.",
                         STEPS_MAX, SOLUTION_TICKS_MAX / TICKS_PER_SECOND / 60);
    const char *name = entry_names[NAME_SOLUTION];
    struct mem_stream text;
    mem_stream_open(&text);
    for (uint32_t i = 0; i < moves->count; i++) {
        if (i % MOVES_PER_LINE == 0)
            fprintf(text.file, "\n%s = ", name);
        else
            fputs(", ", text.file);
        move_write(text.file, moves->items[i]);
    }
    mem_stream_close(&text);
    const struct entry *first = find_entry(draft, name);
    remove_entries(draft, name, first);
    if (first) {
        draft_replace(draft, entry_as_written(first), "");
        draft_insert_lines(draft, first->name.start, text.text + 1);
    } else {
        draft_add_lines_after(draft, last_line(draft), text.text);
    }
    free(text.text);
    draft_read_again(draft);
    return true;
}

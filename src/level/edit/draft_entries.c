/* Edits the lines of a draft that are neither the drawing nor monsters: the entries, the rules and
 * the solution. */
#include <stdlib.h>
#include <string.h>

#include "draft_text.h"
#include "monkeymaze/base/memory.h"

enum { MOVES_PER_LINE = 8 };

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

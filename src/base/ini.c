#include "monkeymaze/base/ini.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/file.h"

enum { LINE_LIMIT = 160, HEADING_LIMIT = 47, WRONG_LINES_MAX = 50 };

bool ini_locate(struct error *error, const char *file, struct ini_place place)
{
    const struct error cause = *error;
    return error_set(error, "%.512s:%" PRIu32 ":%" PRIu32 ": %s", file, place.line, place.column,
                     cause.message);
}

struct ini_place ini_place_of(const struct ini_line *line, const char *at)
{
    struct ini_place place = {line->number, 1};
    for (const char *byte = line->text.start; byte < at; byte++)
        if ((*byte & 0xc0) != 0x80) /* this byte starts a UTF-8 character */
            place.column++;
    return place;
}

static bool has_either(struct span text, char one, char other)
{
    return text.length > 0 &&
           (memchr(text.start, one, text.length) || memchr(text.start, other, text.length));
}

static struct span before_comment(struct span text, const char *marks)
{
    text = span_trim(text);
    if (!has_either(text, ';', '#'))
        return text;
    for (size_t i = 0; i < text.length; i++) {
        const bool is_after_blank = i == 0 || text.start[i - 1] == ' ' || text.start[i - 1] == '\t';
        if (is_after_blank && text.start[i] != '\0' && strchr(marks, text.start[i]))
            return span_trim((struct span){text.start, i});
    }
    return text;
}

struct span ini_uncomment(struct span text)
{
    return before_comment(text, INI_COMMENT_MARKS);
}

struct span ini_text(const struct ini_line *line, const char *marks)
{
    struct span rest = span_trim(line->rest);
    if (span_skip(&rest, "\"") && memchr(rest.start, '"', rest.length)) {
        const struct span quoted = span_cut(&rest, '"');
        if (before_comment(rest, marks[0] ? INI_COMMENT_MARKS : "").length == 0)
            return quoted;
    }
    return before_comment(line->rest, marks);
}

/* Sets the kind, the name and the rest of a line whose content is not empty. */
static void split_line(struct ini_line *line)
{
    struct span content = line->content;
    line->kind = INI_OTHER;
    line->name = line->rest = (struct span){content.start, 0};
    if (span_skip(&content, "[")) {
        if (memchr(content.start, ']', content.length))
            line->kind = INI_HEADING;
        line->name = span_trim(span_cut(&content, ']'));
        return;
    }
    if (!has_either(content, '=', ':'))
        return;
    size_t length = 0;
    while (content.start[length] != '=' && content.start[length] != ':')
        length++;
    if (length == 0)
        return;
    line->kind = INI_ENTRY;
    line->name = span_trim((struct span){content.start, length});
    line->rest = line->text;
    span_take(&line->rest, (size_t)(content.start - line->text.start) + length + 1);
}

bool ini_next_line(struct span *rest, struct ini_line *line)
{
    do {
        line->number += span_skip_blank_lines(rest);
        if (!span_next_line(rest, &line->text))
            return false;
        line->number++;
        /* Files that were concatenated can have a byte-order mark in the middle. */
        span_skip(&line->text, BYTE_ORDER_MARK);
        line->content = ini_uncomment(line->text);
    } while (line->content.length == 0);
    split_line(line);
    return true;
}

struct reader {
    const struct ini_client *client;
    char section[LINE_LIMIT + 1];
    bool is_section_refused;
};

static void copy_in_lower_case(char to[LINE_LIMIT + 1], struct span from)
{
    for (size_t i = 0; i < from.length; i++)
        to[i] = ascii_lower(from.start[i]);
    to[from.length] = '\0';
}

/* Removes quotes around a value, which people type because many INI formats allow them. A comment
 * can still begin between these quotes, because a single quote character is a valid key name in the
 * settings. */
static struct span value_of(const struct ini_line *line)
{
    struct span value = line->content;
    span_take(&value, (size_t)(line->rest.start - value.start));
    value = span_trim(value);
    if (value.length <= 2)
        return value;
    const char first = value.start[0];
    if ((first != '"' && first != '\'') || value.start[value.length - 1] != first)
        return value;
    return (struct span){value.start + 1, value.length - 2};
}

bool ini_blame_value(const struct ini_entry *entry)
{
    *entry->blamed_column = entry->value_column;
    return false;
}

/* The caller has already set the section, line and column of `entry`. */
static bool take_heading(struct reader *reader, const struct ini_line *line, struct ini_entry entry,
                         struct error *error)
{
    if (line->kind != INI_HEADING || line->name.length > HEADING_LIMIT)
        return error_set(error, "expected a short [heading], found '%.*s'",
                         SPAN_SHOWN(line->content));
    copy_in_lower_case(reader->section, line->name);
    entry.value_column = ini_place_of(line, line->name.start).column;
    return reader->client->accept(reader->client->context, &entry, error);
}

static bool take_entry(const struct reader *reader, const struct ini_line *line,
                       struct ini_entry entry, struct error *error)
{
    if (line->kind != INI_ENTRY)
        return error_set(error, "expected 'name = value' or a [heading], found '%.*s'",
                         SPAN_SHOWN(line->content));
    if (reader->is_section_refused)
        return true;
    const struct span written = value_of(line);
    char name[LINE_LIMIT + 1];
    char value[LINE_LIMIT + 1];
    copy_in_lower_case(name, line->name);
    snprintf(value, sizeof value, "%.*s", (int)written.length, written.start);
    entry.name = name;
    entry.value = value;
    entry.value_column = ini_place_of(line, written.start).column;
    return reader->client->accept(reader->client->context, &entry, error);
}

/* If the line has an error, `*place` is set to its position. */
static bool take_line(struct reader *reader, const struct ini_line *line, struct ini_place *place,
                      struct error *error)
{
    *place = ini_place_of(line, line->content.start);
    const struct ini_entry entry = {.section = reader->section,
                                    .line = place->line,
                                    .column = place->column,
                                    .blamed_column = &place->column};
    const bool is_heading = line->content.start[0] == '[';
    bool is_taken = false;
    if (line->content.length > LINE_LIMIT)
        error_set(error, "the line is longer than %d characters", LINE_LIMIT);
    else if (is_heading)
        is_taken = take_heading(reader, line, entry, error);
    else
        is_taken = take_entry(reader, line, entry, error);
    if (is_heading)
        reader->is_section_refused = !is_taken;
    return is_taken;
}

bool ini_read(const char *file, struct span text, const struct ini_client *client,
              struct diagnostics *diagnostics)
{
    struct error error;
    if (!file_require_text(file, text, &error))
        return diagnostics_add_error(diagnostics, &error);
    char *copy = span_copy_with_plain_spaces(text);
    struct span rest = span_of(copy);
    struct reader reader = {.client = client};
    struct ini_line line = {0};
    uint32_t wrong_lines = 0;
    while (wrong_lines < WRONG_LINES_MAX && ini_next_line(&rest, &line)) {
        struct ini_place place;
        if (take_line(&reader, &line, &place, &error))
            continue;
        wrong_lines++;
        if (wrong_lines == WRONG_LINES_MAX)
            error_set(&error, "too many wrong lines; the rest is not read");
        diagnostics_add_error_at(diagnostics, file, place.line, place.column, &error);
    }
    free(copy);
    return wrong_lines == 0;
}

void ini_read_asset(const char *path, const struct ini_client *client)
{
    struct diagnostics diagnostics = {0};
    if (ini_read(path, asset_find(path)->text, client, &diagnostics))
        return;
    diagnostics_flush(stderr, &diagnostics);
    abort();
}

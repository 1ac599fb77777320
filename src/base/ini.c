/* inih reads the entries. It is fed through next_line, which makes up for what it lacks: it knows
 * no '#' in mid-line, takes an indented line for a continuation, cuts a long line in two, reports
 * only its first error, and says nothing of a heading that has no entry under it. */
#include "monkeymaze/base/ini.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/file.h"
#include "monkeymaze/base/memory.h"

enum { LINE_LIMIT = 160, HEADING_LIMIT = 47, COMPLAINT_LIMIT = 50 };

struct reader {
    const char *file;
    const struct ini_client *client;
    struct span rest;
    uint32_t line_number;
    struct span pending; /* the line that inih was given, until it finds an entry there */
    uint32_t complaints;
    char section[LINE_LIMIT + 1];
    bool section_refused;
};

static void complain(struct reader *reader, struct error *error)
{
    reader->complaints++;
    if (reader->complaints == COMPLAINT_LIMIT)
        error_set(error, "too many wrong lines; the rest is not read");
    error_locate(error, reader->file, reader->line_number);
    reader->client->complain(reader->client->listener, error);
}

static void complain_of_form(struct reader *reader, const char *expected, struct span line)
{
    struct error error;
    error_set(&error, "expected %s, found '%.*s'", expected, SPAN_SHOWN(line));
    complain(reader, &error);
}

static bool offer(struct reader *reader, const char *name, const char *value)
{
    const struct ini_entry entry = {reader->section, name, value, reader->line_number};
    struct error error;
    const bool accepted = reader->client->accept(reader->client->context, &entry, &error);
    if (!accepted)
        complain(reader, &error);
    return accepted;
}

static void copy_in_lower_case(char to[LINE_LIMIT + 1], struct span from)
{
    for (size_t i = 0; i < from.length; i++)
        to[i] = (char)tolower((unsigned char)from.start[i]);
    to[from.length] = '\0';
}

static void take_heading(struct reader *reader, struct span line)
{
    struct span inside = line;
    span_skip(&inside, "[");
    const struct span name = span_cut(&inside, ']');
    if (name.length > HEADING_LIMIT || !memchr(line.start, ']', line.length)) {
        complain_of_form(reader, "a short [heading]", line);
        return;
    }
    copy_in_lower_case(reader->section, span_trim(name));
    reader->section_refused = !offer(reader, NULL, NULL);
}

/* Many kinds of INI file allow quotes round a value, so people type them. */
static struct span without_quotes(struct span value)
{
    if (value.length <= 2)
        return value;
    const char first = value.start[0];
    if ((first != '"' && first != '\'') || value.start[value.length - 1] != first)
        return value;
    return (struct span){value.start + 1, value.length - 2};
}

static int take_entry(void *context, const char *section, const char *name, const char *value)
{
    (void)section;
    struct reader *reader = context;
    reader->pending.length = 0;
    char lower_name[LINE_LIMIT + 1];
    copy_in_lower_case(lower_name, span_of(name));
    const struct span unquoted = without_quotes(span_of(value));
    char *bare_value = mem_copy(unquoted.start, unquoted.length);
    if (!reader->section_refused)
        offer(reader, lower_name, bare_value);
    free(bare_value);
    return 1;
}

/* Like fgets, for inih. A line that is dealt with here reaches it as an empty one. */
static char *next_line(char *buffer, int size, void *context)
{
    struct reader *reader = context;
    if (reader->pending.length > 0)
        complain_of_form(reader, "'name = value' or a [heading]", reader->pending);
    reader->pending = span_of("");
    reader->line_number += span_skip_blank_lines(&reader->rest);
    struct span line;
    if (reader->complaints >= COMPLAINT_LIMIT || !span_next_line(&reader->rest, &line))
        return NULL;
    reader->line_number++;
    span_skip(&line, BYTE_ORDER_MARK); /* files that were joined have one in the middle */
    line = span_uncomment(line);
    const bool is_heading = line.length > 0 && line.start[0] == '[';
    if (is_heading)
        reader->section_refused = true; /* until it is accepted */
    if (line.length > LINE_LIMIT) {
        struct error error;
        error_set(&error, "the line is longer than %d characters", LINE_LIMIT);
        complain(reader, &error);
    } else if (is_heading) {
        take_heading(reader, line);
    } else {
        reader->pending = line;
    }
    snprintf(buffer, (size_t)size, "%.*s", (int)reader->pending.length, reader->pending.start);
    return buffer;
}

uint32_t ini_read(const char *file, struct span text, const struct ini_client *client)
{
    struct error error;
    if (!file_require_text(file, text, &error)) {
        client->complain(client->listener, &error);
        return 1;
    }
    char *copy = span_copy_with_plain_spaces(text);
    struct reader reader = {.file = file, .client = client, .rest = span_of(copy)};
    ini_parse_stream(next_line, &reader, take_entry, &reader);
    free(copy);
    return reader.complaints;
}

void ini_print_complaint(void *stream, const struct error *error)
{
    error_print(stream, error);
}

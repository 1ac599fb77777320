#include "monkeymaze/base/ini.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/file.h"
#include "monkeymaze/base/memory.h"

/* inih would cut a line at 200 bytes and a heading at 50. */
enum { LINE_LIMIT = 160, HEADING_LIMIT = 48, COMPLAINT_LIMIT = 50 };

struct reading {
    const char *file;
    const struct ini_client *client;
    uint32_t line;
    uint32_t complaints;
    char section[LINE_LIMIT + 1];
    bool section_refused;
};

static void complain(struct reading *reading, struct error *error)
{
    if (++reading->complaints == COMPLAINT_LIMIT)
        error_set(error, "too many wrong lines; the rest is not read");
    error_locate(error, reading->file, reading->line);
    reading->client->complain(reading->client->listener, error);
}

static bool offer(struct reading *reading, const char *name, const char *value)
{
    const struct ini_entry entry = {reading->section, name, value, reading->line};
    struct error error;
    const bool accepted = reading->client->accept(reading->client->context, &entry, &error);
    if (!accepted)
        complain(reading, &error);
    return accepted;
}

static void copy_in_lower_case(char to[LINE_LIMIT + 1], struct span from)
{
    for (size_t i = 0; i < from.length; i++)
        to[i] = (char)tolower((unsigned char)from.start[i]);
    to[from.length] = '\0';
}

static int take_heading(void *context, const char *section, const char *name, const char *value)
{
    (void)name, (void)value;
    struct reading *reading = context;
    copy_in_lower_case(reading->section, span_trim(span_of(section)));
    reading->section_refused = !offer(reading, NULL, NULL);
    return 1;
}

static int take_entry(void *context, const char *section, const char *name, const char *value)
{
    (void)section;
    struct reading *reading = context;
    char lower_name[LINE_LIMIT + 1];
    copy_in_lower_case(lower_name, span_of(name));
    /* Many kinds of INI file allow quotes round a value, so people type them. */
    const size_t length = strlen(value);
    const bool is_quoted = length > 2 && strchr("\"'", value[0]) && value[length - 1] == value[0];
    char bare[LINE_LIMIT + 1];
    snprintf(bare, sizeof bare, "%.*s", (int)length - 2 * is_quoted, value + is_quoted);
    if (!reading->section_refused)
        offer(reading, lower_name, bare);
    return 1;
}

/* inih reports only its first error, and no line with an entry, so it gets one line at a time. */
static void read_line(struct reading *reading, struct span line)
{
    const bool is_heading = line.start[0] == '[';
    struct span rest = line;
    struct error error;
    char text[LINE_LIMIT + 8];
    /* inih tells of a heading only through an entry under it. */
    snprintf(text, sizeof text, "%.*s%s", (int)line.length, line.start, is_heading ? "\n_=" : "");
    reading->section_refused |= is_heading;
    if (line.length > LINE_LIMIT)
        error_set(&error, "the line is longer than %d characters", LINE_LIMIT);
    else if (is_heading && (span_cut(&rest, ']').length > HEADING_LIMIT || !strchr(text, ']')))
        error_set(&error, "expected a short [heading], found '%.*s'", SPAN_SHOWN(line));
    else if (ini_parse_string(text, is_heading ? take_heading : take_entry, reading) != 0)
        error_set(&error, "expected 'name = value' or a [heading], found '%.*s'", SPAN_SHOWN(line));
    else
        return;
    complain(reading, &error);
}

/* Cuts a comment that starts the line or follows a blank; inih knows only ';' in mid-line. */
static struct span without_comment(struct span line)
{
    for (size_t i = 0; i < line.length; i++) {
        const bool after_blank = i == 0 || isblank((unsigned char)line.start[i - 1]);
        if (after_blank && (line.start[i] == ';' || line.start[i] == '#'))
            line.length = i;
    }
    return span_trim(line);
}

/* Text that is pasted from a web page or a manual has these where it seems to have spaces. */
static char *without_no_break_spaces(struct span text)
{
    char *plain = mem_copy(text.start, text.length);
    for (char *space = plain; (space = strstr(space, "\xc2\xa0"));)
        space[0] = space[1] = ' ';
    return plain;
}

uint32_t ini_read(const char *file, struct span text, const struct ini_client *client)
{
    struct reading reading = {.file = file, .client = client};
    struct error error;
    if (!file_require_text(file, text, &error)) {
        client->complain(client->listener, &error);
        return 1;
    }
    char *plain = without_no_break_spaces(text);
    text.start = plain;
    for (struct span line; reading.complaints < COMPLAINT_LIMIT && span_next_line(&text, &line);) {
        reading.line++;
        line = without_comment(line);
        if (line.length > 0)
            read_line(&reading, line);
    }
    free(plain);
    return reading.complaints;
}

void ini_print_complaint(void *stream, const struct error *error)
{
    error_print(stream, error);
}

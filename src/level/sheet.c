#include "sheet.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/file.h"
#include "monkeymaze/base/memory.h"

/* The number of the line that `at` is on, and that line up to and with the byte there. */
static uint32_t find_line(const struct sheet *sheet, const char *at, struct span *line)
{
    struct span rest = {sheet->text, (size_t)(at - sheet->text) + 1};
    uint32_t number = 0;
    while (span_next_line(&rest, line))
        number++;
    return number;
}

uint32_t sheet_line(const struct sheet *sheet, const char *at)
{
    struct span line;
    return find_line(sheet, at, &line);
}

bool sheet_locate(const struct sheet *sheet, const char *at)
{
    struct span line = {0};
    const uint32_t number = find_line(sheet, at, &line);
    uint32_t column = 1;
    for (const char *byte = line.start; byte < at; byte++)
        if ((*byte & 0xc0) != 0x80) /* it begins a character */
            column++;
    const struct error cause = *sheet->error;
    return error_set(sheet->error, "%.512s:%" PRIu32 ":%" PRIu32 ": %s", sheet->file, number,
                     column, cause.message);
}

bool sheet_fail(const struct sheet *sheet, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sheet->error->message, sizeof sheet->error->message, format, arguments);
    va_end(arguments);
    return sheet_locate(sheet, at);
}

static bool parts_words(char byte)
{
    return byte == ',' || isspace((unsigned char)byte);
}

bool sheet_next_word(struct span *rest, struct span *word)
{
    while (rest->length > 0 && parts_words(rest->start[0]))
        span_take(rest, 1);
    const bool is_bracketed = rest->length > 0 && rest->start[0] == '(';
    size_t length = 0;
    while (length < rest->length && (is_bracketed || !parts_words(rest->start[length]))) {
        length++;
        if (rest->start[length - 1] == ')')
            break;
    }
    *word = span_take(rest, length);
    return length > 0;
}

/* Quotes round a whole value are no part of it, and keep a ; or a # from starting a comment. */
static struct span bare_value(struct span text)
{
    text = span_trim(text);
    struct span rest = text;
    if (span_skip(&rest, "\"") && memchr(rest.start, '"', rest.length)) {
        const struct span quoted = span_cut(&rest, '"');
        if (span_uncomment(rest).length == 0)
            return quoted;
    }
    return span_uncomment(text);
}

static bool add_entry(struct sheet *sheet, struct span line, uint32_t number)
{
    const struct span content = span_uncomment(line);
    struct span rest = span_trim(line);
    const struct span name = span_trim(span_cut(&rest, '='));
    if (name.length == 0 || !memchr(content.start, '=', content.length))
        return sheet_fail(sheet, content.start,
                          "expected 'name = value', or a line of the drawing, which begins with + "
                          "or |; found '%.*s'",
                          SPAN_SHOWN(content));
    const struct entry entry = {name, bare_value(rest), number, line.start};
    if (entry.value.length == 0)
        return sheet_fail(sheet, name.start, "'%.*s' has no value", SPAN_SHOWN(name));
    sheet->entries = mem_extend(sheet->entries, sheet->entry_count, sizeof *sheet->entries);
    sheet->entries[sheet->entry_count++] = entry;
    return true;
}

static void add_row(struct sheet *sheet, struct span row)
{
    sheet->rows = mem_extend(sheet->rows, sheet->row_count, sizeof *sheet->rows);
    sheet->rows[sheet->row_count++] = row;
}

static bool sort_lines(struct sheet *sheet)
{
    struct span rest = span_of(sheet->text);
    struct span line;
    for (uint32_t number = 1; span_next_line(&rest, &line); number++) {
        span_skip(&line, BYTE_ORDER_MARK); /* files that were joined have one in the middle */
        const struct span content = span_uncomment(line);
        if (content.length == 0)
            continue;
        if (content.start[0] == '[') {
            sheet->rules = span_of(line.start);
            sheet->rules_line = number;
            break;
        }
        if (content.start[0] == '+' || content.start[0] == '|')
            add_row(sheet, span_trim(line));
        else if (!add_entry(sheet, line, number))
            return false;
    }
    return true;
}

bool sheet_read(struct sheet *sheet, const char *file, struct span text, struct error *error)
{
    *sheet = (struct sheet){.file = file, .error = error};
    if (!file_require_text(file, text, error))
        return false;
    sheet->text = span_copy_with_plain_spaces(text);
    if (!sort_lines(sheet))
        return false;
    if (sheet->row_count > 0)
        return true;
    if (sheet->rules.length > 0)
        return sheet_fail(sheet, sheet->rules.start, "the drawing must come before any [heading]");
    return sheet_fail(sheet, sheet->text,
                      "there is no drawing; 'monkeymaze level init' prints a level to start from");
}

void sheet_release(struct sheet *sheet)
{
    free(sheet->text);
    free(sheet->rows);
    free(sheet->entries);
}

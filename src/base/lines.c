#include "monkeymaze/base/lines.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "monkeymaze/base/file.h"
#include "monkeymaze/base/quote.h"

void lines_write_title(FILE *out, const char *kind, uint32_t format)
{
    fprintf(out, "monkeymaze %s\nformat %" PRIu32 "\n", kind, format);
}

void lines_write_end(FILE *out)
{
    fputs("end\n", out);
}

bool lines_have_title(struct span text, const char *kind)
{
    struct span first;
    struct span second;
    return span_next_word(&text, &first) && span_is(first, "monkeymaze") &&
           span_next_word(&text, &second) && span_is(second, kind);
}

bool lines_fail(struct lines *lines, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(lines->error->message, sizeof lines->error->message, format, arguments);
    va_end(arguments);
    return lines_locate(lines);
}

bool lines_locate(struct lines *lines)
{
    return error_locate(lines->error, lines->file, lines->number);
}

bool lines_has_more(const struct lines *lines)
{
    return span_trim(lines->line).length > 0;
}

/* Moves to the next line that is not blank. At the end of the file, the current line becomes
 * empty. */
static void skip_to_text(struct lines *lines)
{
    lines->number += span_skip_blank_lines(&lines->rest);
    lines->line.length = 0;
    if (span_next_line(&lines->rest, &lines->line))
        lines->number++;
    lines->line = span_trim(lines->line);
}

bool lines_advance(struct lines *lines)
{
    if (lines_has_more(lines))
        return lines_fail(lines, "unexpected '%.*s'", SPAN_SHOWN(span_trim(lines->line)));
    skip_to_text(lines);
    return true;
}

bool lines_next_is(struct lines *lines, const char *keyword)
{
    if (lines_has_more(lines))
        return false;
    struct lines ahead = *lines;
    struct span word;
    skip_to_text(&ahead);
    if (!span_next_word(&ahead.line, &word) || !span_is(word, keyword))
        return false;
    *lines = ahead;
    return true;
}

bool lines_expect(struct lines *lines, const char *keyword)
{
    if (lines_next_is(lines, keyword))
        return true;
    if (!lines_advance(lines))
        return false;
    return lines_fail(lines, "expected '%s', found '%.*s'", keyword, SPAN_SHOWN(lines->line));
}

bool lines_word(struct lines *lines, const char *what, struct span *word)
{
    if (!span_next_word(&lines->line, word))
        return lines_fail(lines, "%s is missing", what);
    struct span value = *word;
    if (span_skip(&value, what) && span_skip(&value, "="))
        *word = value;
    return true;
}

bool lines_number(struct lines *lines, const char *what, uint64_t highest, uint64_t *number)
{
    struct span word;
    if (!lines_word(lines, what, &word))
        return false;
    if (!span_to_number(word, 0, highest, number))
        return lines_fail(lines, "%s is a number from 0 to %" PRIu64 ", not '%.*s'", what, highest,
                          SPAN_SHOWN(word));
    return true;
}

bool lines_count(struct lines *lines, const char *what, uint32_t highest, uint32_t *count)
{
    uint64_t number = 0;
    const bool is_read = lines_number(lines, what, highest, &number);
    *count = (uint32_t)number;
    return is_read;
}

bool lines_hash(struct lines *lines, uint64_t *hash)
{
    static const char digits[] = "0123456789abcdef";
    struct span word;
    if (!lines_word(lines, "the hash", &word))
        return false;
    *hash = 0;
    for (size_t i = 0; i < word.length; i++) {
        const char *digit = strchr(digits, word.start[i]); /* lines_open has rejected NULs */
        if (!digit || word.length != 16)
            return lines_fail(lines, "a hash is 16 hexadecimal digits, not '%.*s'",
                              SPAN_SHOWN(word));
        *hash = *hash << 4 | (uint64_t)(digit - digits);
    }
    return true;
}

bool lines_choice(struct lines *lines, const char *what, const char *const *names, size_t count,
                  size_t *index)
{
    struct span word;
    if (!lines_word(lines, what, &word))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (span_is(word, names[i])) {
            *index = i;
            return true;
        }
    }
    return lines_fail(lines, "unknown %s '%.*s'", what, SPAN_SHOWN(word));
}

char *lines_text(struct lines *lines)
{
    char *text = unquote_field(span_trim(lines->line));
    lines->line.length = 0;
    if (!text)
        lines_fail(lines, "this backslash does not start a valid escape");
    return text;
}

bool lines_version(struct lines *lines, const char *name, uint32_t known)
{
    uint64_t version = 0;
    if (!lines_expect(lines, name) || !lines_number(lines, name, UINT64_MAX, &version))
        return false;
    lines->is_newer = version > known;
    if (lines->is_newer)
        return lines_fail(lines,
                          "this is from a newer version of monkeymaze: it has %s %" PRIu64
                          ", and this one knows %" PRIu32,
                          name, version, known);
    if (version == 0)
        return lines_fail(lines, "there is no %s 0", name);
    lines->version = (uint32_t)version;
    return true;
}

static bool is_last_line_end_mark(struct span text)
{
    const size_t length = strlen("\nend");
    text = span_trim(text);
    return text.length >= length && memcmp(text.start + text.length - length, "\nend", length) == 0;
}

/* The mark is nearly always the last line, so that is tried before the search. */
bool lines_check_not_cut(struct lines *lines)
{
    if (is_last_line_end_mark(lines->rest))
        return true;
    struct lines ahead = *lines;
    do {
        skip_to_text(&ahead);
        if (!lines_has_more(&ahead))
            return lines_fail(&ahead, "the file is cut off: it has no end mark");
    } while (!span_is(ahead.line, "end"));
    return true;
}

bool lines_open(struct lines *lines, const char *kind, uint32_t format)
{
    if (!file_require_text(lines->file, lines->rest, lines->error))
        return false;
    if (span_trim(lines->rest).length == 0)
        return lines_fail(lines, "the file is empty");
    const uint32_t line = lines->number + 1;
    struct span word;
    if (!lines_next_is(lines, "monkeymaze") || !span_next_word(&lines->line, &word) ||
        !span_is(word, kind))
        return error_at(lines->error, lines->file, line, "this is not a monkeymaze %s file", kind);
    const bool is_known = lines_version(lines, "format", format);
    if (lines->is_newer)
        return false;
    /* If the file is truncated inside its version line, report the truncation and not the
     * version. */
    if (!lines_check_not_cut(lines))
        return false;
    return is_known;
}

bool lines_close(struct lines *lines)
{
    /* The end mark that lines_open found may have belonged to a file that is embedded in this one,
     * so check again. */
    return lines_check_not_cut(lines) && lines_expect(lines, "end") && lines_check_finished(lines);
}

bool lines_check_finished(struct lines *lines)
{
    if (!lines_advance(lines))
        return false;
    if (lines_has_more(lines))
        return lines_fail(lines, "there is more after the end mark");
    return true;
}

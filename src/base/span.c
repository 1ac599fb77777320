#include "monkeymaze/base/span.h"

#include <string.h>

#include "monkeymaze/base/memory.h"

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* Returns the length of the line ending that starts at `at`. */
static size_t line_end_length(struct span text, size_t at)
{
    const bool is_crlf =
        text.start[at] == '\r' && at + 1 < text.length && text.start[at + 1] == '\n';
    return is_crlf ? 2 : 1;
}

/* Returns the length of the whole text if the byte is not in it. */
static size_t length_before(struct span text, char byte)
{
    const char *found = text.length > 0 ? memchr(text.start, byte, text.length) : NULL;
    return found ? (size_t)(found - text.start) : text.length;
}

/* The search goes block by block. Otherwise each line of a file that has only one kind of line
 * ending would cause a search of all the rest for the other kind. */
static size_t line_length(struct span text)
{
    enum { BLOCK = 256 };
    for (size_t length = 0; length < text.length; length += BLOCK) {
        const size_t left = text.length - length;
        struct span block = {text.start + length, left < BLOCK ? left : BLOCK};
        block.length = length_before(block, '\n');
        block.length = length_before(block, '\r');
        if (block.length < BLOCK)
            return length + block.length;
    }
    return text.length;
}

static void skip_blanks(struct span *rest)
{
    size_t length = 0;
    while (length < rest->length && ascii_is_blank(rest->start[length]))
        length++;
    span_take(rest, length);
}

struct span span_take(struct span *rest, size_t length)
{
    const struct span taken = {rest->start, length};
    if (length > 0)
        *rest = (struct span){rest->start + length, rest->length - length};
    return taken;
}

struct span span_of(const char *string)
{
    return (struct span){string, strlen(string)};
}

bool span_equal(struct span a, struct span b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, a.length) == 0);
}

bool span_is(struct span span, const char *string)
{
    return span_equal(span, span_of(string));
}

bool span_spells(struct span span, const char *word)
{
    for (size_t i = 0; i < span.length; i++)
        if (word[i] == '\0' || ascii_lower(span.start[i]) != ascii_lower(word[i]))
            return false;
    return word[span.length] == '\0';
}

uint32_t span_find_word(struct span span, const char *const *words, uint32_t count)
{
    uint32_t index = 0;
    while (index < count && !span_spells(span, words[index]))
        index++;
    return index;
}

struct span span_trim(struct span span)
{
    skip_blanks(&span);
    while (span.length > 0 && ascii_is_blank(span.start[span.length - 1]))
        span.length--;
    return span;
}

char *span_copy_with_plain_spaces(struct span text)
{
    char *copy = mem_alloc(text.length + 1, 1);
    for (char *end = copy; text.length > 0;) {
        const struct span plain = span_take(&text, length_before(text, NO_BREAK_SPACE[0]));
        memcpy(end, plain.start, plain.length);
        end += plain.length;
        if (span_skip(&text, NO_BREAK_SPACE))
            *end++ = ' ';
        else if (text.length > 0)
            *end++ = span_take(&text, 1).start[0];
    }
    return copy;
}

bool span_skip(struct span *rest, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (length > rest->length || !span_is((struct span){rest->start, length}, prefix))
        return false;
    span_take(rest, length);
    return true;
}

bool span_next_line(struct span *rest, struct span *line)
{
    if (rest->length == 0)
        return false;
    *line = span_take(rest, line_length(*rest));
    if (rest->length > 0)
        span_take(rest, line_end_length(*rest, 0));
    return true;
}

uint32_t span_skip_blank_lines(struct span *rest)
{
    uint32_t count = 0;
    size_t line_start = 0;
    size_t at = 0;
    while (at < rest->length && ascii_is_blank(rest->start[at])) {
        if (is_line_end(rest->start[at])) {
            at += line_end_length(*rest, at);
            line_start = at;
            count++;
        } else {
            at++;
        }
    }
    span_take(rest, line_start);
    return count;
}

bool span_next_word(struct span *rest, struct span *word)
{
    skip_blanks(rest);
    size_t length = 0;
    while (length < rest->length && !ascii_is_blank(rest->start[length]))
        length++;
    *word = span_take(rest, length);
    return length > 0;
}

struct span span_cut(struct span *rest, char separator)
{
    const struct span before = span_take(rest, length_before(*rest, separator));
    if (rest->length > 0)
        span_take(rest, 1);
    return before;
}

bool span_to_number(struct span span, uint64_t lowest, uint64_t highest, uint64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < span.length; i++) {
        if (!ascii_is_digit(span.start[i]))
            return false;
        const unsigned digit = (unsigned)(span.start[i] - '0');
        if (value > (UINT64_MAX - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (span.length == 0 || value < lowest || value > highest)
        return false;
    *number = value;
    return true;
}

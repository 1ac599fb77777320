#include "monkeymaze/base/span.h"

#include <string.h>

static bool is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static struct span take(struct span *rest, size_t length)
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

struct span span_trim(struct span span)
{
    while (span.length > 0 && is_blank(span.start[0]))
        take(&span, 1);
    while (span.length > 0 && is_blank(span.start[span.length - 1]))
        span.length--;
    return span;
}

bool span_skip(struct span *rest, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (length > rest->length || !span_is((struct span){rest->start, length}, prefix))
        return false;
    take(rest, length);
    return true;
}

bool span_next_line(struct span *rest, struct span *line)
{
    if (rest->length == 0)
        return false;
    size_t length = 0;
    while (length < rest->length && rest->start[length] != '\n' && rest->start[length] != '\r')
        length++;
    *line = take(rest, length);
    span_skip(rest, "\r");
    span_skip(rest, "\n");
    return true;
}

bool span_next_word(struct span *rest, struct span *word)
{
    while (rest->length > 0 && is_blank(rest->start[0]))
        take(rest, 1);
    size_t length = 0;
    while (length < rest->length && !is_blank(rest->start[length]))
        length++;
    *word = take(rest, length);
    return length > 0;
}

struct span span_cut(struct span *rest, char separator)
{
    size_t length = 0;
    while (length < rest->length && rest->start[length] != separator)
        length++;
    const struct span before = take(rest, length);
    take(rest, rest->length > 0 ? 1 : 0);
    return before;
}

bool span_to_number(struct span span, uint64_t lowest, uint64_t highest, uint64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < span.length; i++) {
        const unsigned digit = (unsigned)(span.start[i] - '0');
        if (digit > 9 || value > (UINT64_MAX - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (span.length == 0 || value < lowest || value > highest)
        return false;
    *number = value;
    return true;
}

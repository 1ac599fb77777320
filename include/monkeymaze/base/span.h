/* A borrowed piece of text, and the ways that every parser here takes one apart. */
#ifndef MONKEYMAZE_BASE_SPAN_H
#define MONKEYMAZE_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In UTF-8. Editors and web pages put these in text, where nobody sees them. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

struct span {
    const char *start; /* not NUL-terminated, and may hold any byte */
    size_t length;
};

/* The two arguments of "%.*s", cut to a length that suits a message. */
#define SPAN_SHOWN(span) (int)((span).length < 60 ? (span).length : 60), (span).start

/* Parsers use these instead of <ctype.h>, whose answers depend on the locale. In Turkish, for
 * example, the capital of i is not I. */
static inline bool ascii_is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline bool ascii_is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline char ascii_lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

static inline char ascii_upper(char byte)
{
    return (char)(byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte);
}

static inline bool ascii_is_letter(char byte)
{
    return ascii_lower(byte) != ascii_upper(byte);
}

struct span span_of(const char *string);
bool span_is(struct span span, const char *string);
bool span_equal(struct span a, struct span b);

/* These two ignore the case of ASCII letters. The second returns `count` if it is none of them. */
bool span_spells(struct span span, const char *word);
uint32_t span_find_word(struct span span, const char *const *words, uint32_t count);

/* Without spaces, tabs and line ends at either end. */
struct span span_trim(struct span span);

/* A copy with a plain space for each no-break one, as text that is pasted from a web page or a
 * manual has. The caller frees. */
char *span_copy_with_plain_spaces(struct span text);

/* Takes the first `length` bytes off `*rest`, which has at least so many. */
struct span span_take(struct span *rest, size_t length);

/* If `*rest` starts with `prefix`, drops it and returns true. */
bool span_skip(struct span *rest, const char *prefix);

/* Takes the next line off `*rest`, without its LF, CRLF or CR. False when none is left. */
bool span_next_line(struct span *rest, struct span *line);

/* Drops the blank lines that `*rest` starts with, up to the last line end, and counts them. */
uint32_t span_skip_blank_lines(struct span *rest);

/* Takes the next run of non-blank bytes off `*rest`. False when none is left. */
bool span_next_word(struct span *rest, struct span *word);

/* Takes everything up to the first `separator` off `*rest`, and drops the separator. */
struct span span_cut(struct span *rest, char separator);

/* Decimal digits only. False, with `*number` untouched, unless it lies in lowest..highest. */
bool span_to_number(struct span span, uint64_t lowest, uint64_t highest, uint64_t *number);

#endif

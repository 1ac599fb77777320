/* A span is a view of text that something else owns. The parsers use these functions to split text
 * into lines, words and numbers. */
#ifndef MONKEYMAZE_BASE_SPAN_H
#define MONKEYMAZE_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* These are UTF-8 sequences for invisible characters that editors and web pages add to text. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

struct span {
    const char *start; /* not NUL-terminated, and may hold any byte */
    size_t length;
};

/* Expands to the two arguments of "%.*s", and truncates the span to 60 bytes for a message. */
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

/* These two ignore the case of ASCII letters. The second returns the index of the matching word, or
 * `count` if none matches. */
bool span_spells(struct span span, const char *word);
uint32_t span_find_word(struct span span, const char *const *words, uint32_t count);

/* Removes spaces, tabs and line endings from both ends. */
struct span span_trim(struct span span);

/* Copies the text and replaces each no-break space with a plain space. Text that is pasted from a
 * web page or a manual often has them. The caller frees the result. */
char *span_copy_with_plain_spaces(struct span text);

/* Removes the first `length` bytes from `*rest` and returns them. `*rest` must be at least that
 * long. */
struct span span_take(struct span *rest, size_t length);

/* If `*rest` starts with `prefix`, drops it and returns true. */
bool span_skip(struct span *rest, const char *prefix);

/* Removes the next line from `*rest`, and stores it without its LF, CRLF or CR. Returns false if no
 * line is left. */
bool span_next_line(struct span *rest, struct span *line);

/* Removes the blank lines at the start of `*rest`, and returns how many there were. The indentation
 * of the next line is kept. */
uint32_t span_skip_blank_lines(struct span *rest);

/* Removes the next word from `*rest`. Words are separated by blanks. Returns false if no word is
 * left. */
bool span_next_word(struct span *rest, struct span *word);

/* Returns the text before the first `separator`, and removes both from `*rest`. If there is no
 * separator, it returns all of the text. */
struct span span_cut(struct span *rest, char separator);

/* Parses decimal digits without a sign. Returns false, and leaves `*number` unchanged, unless the
 * span is a number from `lowest` to `highest`. */
bool span_to_number(struct span span, uint64_t lowest, uint64_t highest, uint64_t *number);

#endif

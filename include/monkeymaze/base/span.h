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

struct span span_of(const char *string);
bool span_is(struct span span, const char *string);
bool span_equal(struct span a, struct span b);

/* These two take no notice of letter case. The second returns `count` if it is none of them. */
bool span_spells(struct span span, const char *word);
uint32_t span_find_word(struct span span, const char *const *words, uint32_t count);

/* Without spaces, tabs and line ends at either end. */
struct span span_trim(struct span span);

/* The same, and without a comment, which begins with a ; or a # that is first or follows a blank.
 * Both INI files and level files have such comments. */
struct span span_uncomment(struct span line);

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

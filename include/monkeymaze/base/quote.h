/* Users' text stays text, wherever it is written. */
#ifndef MONKEYMAZE_BASE_QUOTE_H
#define MONKEYMAZE_BASE_QUOTE_H

#include <stdio.h>

#include "monkeymaze/base/span.h"

/* Takes one character off `*rest`, which must not be empty, and returns its code point. Returns 0
 * for a byte that is not UTF-8 and for a character that would steer a terminal instead of showing
 * on it; then just one byte is taken. */
uint32_t quote_next_visible(struct span *rest);

enum { CHARACTER_MAX = 5 }; /* bytes of UTF-8, with a NUL */

/* The other way: writes one code point, and returns its length. */
size_t quote_encode(uint32_t code, char text[CHARACTER_MAX]);

/* For a terminal or a line of a file: what is not visible is written as \xNN. */
void quote_terminal(FILE *out, struct span text);

/* One word for a POSIX shell, bare if it can be. */
void quote_shell(FILE *out, const char *word);

/* For our own files: as quote_terminal, but backslashes and spaces at either end are escaped too,
 * so that unquote_field gives the same bytes back. */
void quote_field(FILE *out, const char *text);

/* NULL for a bad escape or a NUL. The caller frees. */
char *unquote_field(struct span quoted);

#endif

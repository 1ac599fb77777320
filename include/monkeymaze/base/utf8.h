/* Decodes and encodes UTF-8, whatever the locale is. */
#ifndef MONKEYMAZE_BASE_UTF8_H
#define MONKEYMAZE_BASE_UTF8_H

#include "monkeymaze/base/span.h"

/* Takes one character off `*rest`, which must not be empty, and returns its code point. If the next
 * byte is not valid UTF-8, or begins a character that would control a terminal, this takes only
 * that byte and returns 0. */
uint32_t utf8_next_visible(struct span *rest);

enum { CHARACTER_MAX = 5 }; /* This is the size of the longest character with a NUL after it. */

/* Writes one code point and a NUL, and returns the length without the NUL. */
size_t utf8_encode(uint32_t code, char text[CHARACTER_MAX]);

#endif

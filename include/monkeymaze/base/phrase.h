/* A short string that is passed and returned by value, so it needs no separate buffer and is never
 * freed. */
#ifndef MONKEYMAZE_BASE_PHRASE_H
#define MONKEYMAZE_BASE_PHRASE_H

#include "monkeymaze/base/error.h"

struct phrase {
    char text[512]; /* longer text is truncated */
};

struct phrase phrase_format(const char *format, ...) PRINTF_LIKE(1);
void phrase_append(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2);

/* Appends an item to a comma-separated list. */
void phrase_add_item(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2);

#endif

/* A phrase as a plain value, which needs no buffer of the caller's and no freeing. */
#ifndef MONKEYMAZE_BASE_PHRASE_H
#define MONKEYMAZE_BASE_PHRASE_H

#include "monkeymaze/base/error.h"

struct phrase {
    char text[512]; /* cut short if need be */
};

struct phrase phrase_format(const char *format, ...) PRINTF_LIKE(1);
void phrase_append(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2);

/* Adds to a list: after a comma, unless it is the first. */
void phrase_add_item(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2);

#endif

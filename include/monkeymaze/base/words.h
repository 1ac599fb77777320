/* A phrase as a plain value, which needs no buffer of the caller's and no freeing. */
#ifndef MONKEYMAZE_BASE_WORDS_H
#define MONKEYMAZE_BASE_WORDS_H

#include "monkeymaze/base/error.h"

struct words {
    char text[512]; /* cut short if need be */
};

struct words words_printed(const char *format, ...) PRINTF_LIKE(1);
void words_append(struct words *words, const char *format, ...) PRINTF_LIKE(2);

/* Adds to a list: after a comma, unless it is the first. */
void words_add(struct words *words, const char *format, ...) PRINTF_LIKE(2);

#endif

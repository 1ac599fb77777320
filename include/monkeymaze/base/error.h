/* One error message for the user. A function that fails in one way returns false or NULL and
 * fills in a struct error. One that can report several mistakes uses diagnostics.h. */
#ifndef MONKEYMAZE_BASE_ERROR_H
#define MONKEYMAZE_BASE_ERROR_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __GNUC__
#define PRINTF_LIKE(at) __attribute__((format(printf, (at), (at) + 1)))
#else
#define PRINTF_LIKE(at)
#endif

enum { ERROR_MESSAGE_MAX = 1024 };

struct error {
    char message[ERROR_MESSAGE_MAX]; /* one line, no newline; may hold the user's raw text */
};

/* All three return false, so that a caller can `return error_set(...)`. */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2);

/* Sets the message to "FILE:LINE: message", or to "FILE: message" if `line` is 0. */
bool error_at(struct error *error, const char *file, uint32_t line, const char *format, ...)
    PRINTF_LIKE(4);

/* Appends the message of `more` to that of `error`, after a semicolon. Either may be empty. */
void error_add(struct error *error, const struct error *more);

/* Prints the message as one line, with its control characters escaped. */
void error_print(FILE *out, const struct error *error);

/* Puts "FILE:LINE: " before a message that is already set. */
bool error_locate(struct error *error, const char *file, uint32_t line);

#endif

#include "monkeymaze/base/error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "monkeymaze/base/quote.h"

bool error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(struct error *error, const char *file, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return error_locate(error, file, line);
}

void error_add(struct error *error, const struct error *more)
{
    const struct error earlier = *error;
    const bool has_both = earlier.message[0] && more->message[0];
    error_set(error, "%s%s%s", earlier.message, has_both ? "; " : "", more->message);
}

void error_print(FILE *out, const struct error *error)
{
    quote_terminal(out, span_of(error->message));
    fputc('\n', out);
}

bool error_locate(struct error *error, const char *file, uint32_t line)
{
    const struct error cause = *error;
    if (line == 0)
        return error_set(error, "%.512s: %s", file, cause.message);
    return error_set(error, "%.512s:%" PRIu32 ": %s", file, line, cause.message);
}

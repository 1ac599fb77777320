#include "monkeymaze/base/words.h"

#include <stdarg.h>
#include <string.h>

struct words words_printed(const char *format, ...)
{
    struct words words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

void words_append(struct words *words, const char *format, ...)
{
    const size_t used = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text + used, sizeof words->text - used, format, arguments);
    va_end(arguments);
}

void words_add(struct words *words, const char *format, ...)
{
    struct words phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    words_append(words, "%s%s", words->text[0] ? ", " : "", phrase.text);
}

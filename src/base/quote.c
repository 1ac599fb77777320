#include "monkeymaze/base/quote.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/utf8.h"

static void write_escaped(FILE *out, struct span text, bool reversibly)
{
    for (struct span rest = text; rest.length > 0;) {
        const char *start = rest.start;
        const uint32_t code = utf8_next_visible(&rest);
        const bool at_an_end = start == text.start || rest.length == 0;
        const bool would_be_misread = code == '\\' || (code == ' ' && at_an_end);
        if (code == 0 || (reversibly && would_be_misread))
            fprintf(out, "\\x%02x", (unsigned)(uint8_t)*start);
        else
            fwrite(start, 1, (size_t)(rest.start - start), out);
    }
}

void quote_terminal(FILE *out, struct span text)
{
    write_escaped(out, text, false);
}

void quote_field(FILE *out, const char *text)
{
    write_escaped(out, span_of(text), true);
}

void quote_shell(FILE *out, const char *word)
{
    static const char bare[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@";
    /* zsh expands a word that starts with '='. */
    if (word[0] != '\0' && word[0] != '=' && strspn(word, bare) == strlen(word)) {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (struct span rest = span_of(word); rest.length > 0;) {
        const char *start = rest.start;
        const uint32_t code = utf8_next_visible(&rest);
        if (code == 0)
            fprintf(out, "'$'\\%03o''", (unsigned)(uint8_t)*start);
        else if (code == '\'')
            fputs("'\\''", out);
        else
            fwrite(start, 1, (size_t)(rest.start - start), out);
    }
    fputc('\'', out);
}

/* Removes "xNN" from the start of `*rest` and returns that byte. Returns 0 if the escape is
 * invalid. */
static char take_escape(struct span *rest)
{
    if (!span_skip(rest, "x") || rest->length < 2 || !isxdigit((uint8_t)rest->start[0]) ||
        !isxdigit((uint8_t)rest->start[1]))
        return 0;
    const char digits[] = {rest->start[0], rest->start[1], '\0'};
    span_take(rest, 2);
    return (char)strtoul(digits, NULL, 16);
}

char *unquote_field(struct span quoted)
{
    char *text = mem_alloc(quoted.length + 1, 1);
    size_t length = 0;
    while (quoted.length > 0) {
        char byte = *span_take(&quoted, 1).start;
        if (byte == '\\')
            byte = take_escape(&quoted);
        if (byte == '\0') {
            free(text);
            return NULL;
        }
        text[length++] = byte;
    }
    return text;
}

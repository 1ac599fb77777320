#include "monkeymaze/base/quote.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"

static bool is_visible(uint32_t code)
{
    const bool controls = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    const bool unassignable =
        (code >= 0xd800 && code < 0xe000) || code == 0xfffe || code == 0xffff || code > 0x10ffff;
    return !controls && !reorders && !unassignable;
}

/* Not mbrtowc: files and pictures are UTF-8 whatever the locale says. Returns 0 if malformed. */
static size_t decode(struct span text, uint32_t *code)
{
    static const uint32_t least_for_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)text.start[0];
    size_t length = 0;
    while (length < 5 && (lead << length & 0x80))
        length++;
    *code = lead & (0x7fu >> length);
    if (length == 0)
        return 1;
    if (length == 1 || length == 5 || length > text.length)
        return 0;
    for (size_t i = 1; i < length; i++) {
        if (((uint8_t)text.start[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | ((uint8_t)text.start[i] & 0x3f);
    }
    return *code >= least_for_length[length] ? length : 0;
}

uint32_t quote_next_visible(struct span *rest)
{
    uint32_t code = 0;
    size_t length = decode(*rest, &code);
    if (length == 0 || !is_visible(code)) {
        code = 0;
        length = 1;
    }
    *rest = (struct span){rest->start + length, rest->length - length};
    return code;
}

static void write_escaped(FILE *out, struct span text, bool reversibly)
{
    for (struct span rest = text; rest.length > 0;) {
        const char *start = rest.start;
        const uint32_t code = quote_next_visible(&rest);
        const bool at_an_end = start == text.start || rest.length == 0;
        if (code == 0 || (reversibly && (code == '\\' || (code == ' ' && at_an_end))))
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
    if (word[0] != '\0' && word[0] != '=' && word[strspn(word, bare)] == '\0') {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (struct span rest = span_of(word); rest.length > 0;) {
        const char *start = rest.start;
        const uint32_t code = quote_next_visible(&rest);
        if (code == 0)
            fprintf(out, "'$'\\%03o''", (unsigned)(uint8_t)*start);
        else if (code == '\'')
            fputs("'\\''", out);
        else
            fwrite(start, 1, (size_t)(rest.start - start), out);
    }
    fputc('\'', out);
}

/* The byte that "xNN" at the front of `*rest` stands for, or 0. */
static char take_escape(struct span *rest)
{
    if (!span_skip(rest, "x") || rest->length < 2 || !isxdigit((uint8_t)rest->start[0]) ||
        !isxdigit((uint8_t)rest->start[1]))
        return 0;
    const char digits[] = {rest->start[0], rest->start[1], '\0'};
    span_skip(rest, digits);
    return (char)strtoul(digits, NULL, 16);
}

char *unquote_field(struct span quoted)
{
    char *text = mem_alloc(quoted.length + 1, 1);
    for (char *next = text; quoted.length > 0; next++) {
        *next = *quoted.start++;
        quoted.length--;
        if (*next == '\\')
            *next = take_escape(&quoted);
        if (*next == '\0') {
            free(text);
            return NULL;
        }
    }
    return text;
}

size_t quote_encode(uint32_t code, char text[CHARACTER_MAX])
{
    static const uint8_t leads[] = {0, 0x00, 0xc0, 0xe0, 0xf0};
    const size_t length = 1u + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text[length] = '\0';
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        text[i] = (char)(0x80 | (code & 0x3f));
    text[0] = (char)(leads[length] | code);
    return length;
}

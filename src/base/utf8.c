#include "monkeymaze/base/utf8.h"

enum { UTF8_LENGTH_MAX = 4 };

/* This table is indexed by the length of a UTF-8 character. It gives the prefix bits of the first
 * byte, the mask of those bits, and the lowest code point that needs that many bytes. */
static const struct {
    uint8_t mark, mask;
    uint32_t lowest;
} utf8[UTF8_LENGTH_MAX + 1] = {
    [1] = {0x00, 0x80, 0},
    [2] = {0xc0, 0xe0, 0x80},
    [3] = {0xe0, 0xf0, 0x800},
    [4] = {0xf0, 0xf8, 0x10000},
};

static bool is_visible(uint32_t code)
{
    const bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool moves_text =
        (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    const bool is_no_character =
        (code >= 0xd800 && code < 0xe000) || code == 0xfffe || code == 0xffff || code > 0x10ffff;
    return !is_control && !moves_text && !is_no_character;
}

/* Returns the length of the first character, or 0 if it is malformed.
 * It does not use mbrtowc, because files and pictures are UTF-8 whatever the locale says. */
static size_t decode(struct span text, uint32_t *code)
{
    const uint8_t first = (uint8_t)text.start[0];
    size_t length = 1;
    while (length <= UTF8_LENGTH_MAX && (first & utf8[length].mask) != utf8[length].mark)
        length++;
    if (length > UTF8_LENGTH_MAX || length > text.length)
        return 0;
    *code = (uint32_t)(first - utf8[length].mark);
    for (size_t i = 1; i < length; i++) {
        const uint8_t byte = (uint8_t)text.start[i];
        if ((byte & 0xc0) != 0x80)
            return 0;
        *code = (*code << 6) | (byte & 0x3f);
    }
    return *code >= utf8[length].lowest ? length : 0;
}

uint32_t utf8_next_visible(struct span *rest)
{
    uint32_t code = 0;
    size_t length = decode(*rest, &code);
    if (length == 0 || !is_visible(code)) {
        code = 0;
        length = 1;
    }
    span_take(rest, length);
    return code;
}

size_t utf8_encode(uint32_t code, char text[CHARACTER_MAX])
{
    size_t length = UTF8_LENGTH_MAX;
    while (code < utf8[length].lowest)
        length--;
    text[length] = '\0';
    for (size_t i = length - 1; i > 0; i--) {
        text[i] = (char)(0x80 | (code & 0x3f));
        code >>= 6;
    }
    text[0] = (char)(utf8[length].mark | code);
    return length;
}

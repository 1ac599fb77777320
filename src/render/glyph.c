#include "monkeymaze/render/glyph.h"

#include "monkeymaze/base/span.h"

/* The three columns are for Unicode terminals (including the solid look), the Linux console and
 * ASCII. The console's column has only characters that all its usual fonts have. Most of those
 * fonts lack half blocks, so all three blocks are replaced there with ASCII characters that match
 * each other. */
static const uint32_t codes[GLYPH_COUNT][CAPABILITY_COUNT - CAPABILITY_UNICODE] = {
    [GLYPH_JOINT + 0] = {'+', '+', '+'},
    [GLYPH_JOINT + 1] = {U'╵', U'│', '|'},
    [GLYPH_JOINT + 2] = {U'╶', U'─', '-'},
    [GLYPH_JOINT + 3] = {U'└', U'└', '+'},
    [GLYPH_JOINT + 4] = {U'╷', U'│', '|'},
    [GLYPH_JOINT + 5] = {U'│', U'│', '|'},
    [GLYPH_JOINT + 6] = {U'┌', U'┌', '+'},
    [GLYPH_JOINT + 7] = {U'├', U'├', '+'},
    [GLYPH_JOINT + 8] = {U'╴', U'─', '-'},
    [GLYPH_JOINT + 9] = {U'┘', U'┘', '+'},
    [GLYPH_JOINT + 10] = {U'─', U'─', '-'},
    [GLYPH_JOINT + 11] = {U'┴', U'┴', '+'},
    [GLYPH_JOINT + 12] = {U'┐', U'┐', '+'},
    [GLYPH_JOINT + 13] = {U'┤', U'┤', '+'},
    [GLYPH_JOINT + 14] = {U'┬', U'┬', '+'},
    [GLYPH_JOINT + 15] = {U'┼', U'┼', '+'},
    [GLYPH_BOX_TOP_LEFT] = {U'╭', U'┌', '.'},
    [GLYPH_BOX_TOP_RIGHT] = {U'╮', U'┐', '.'},
    [GLYPH_BOX_BOTTOM_LEFT] = {U'╰', U'└', '\''},
    [GLYPH_BOX_BOTTOM_RIGHT] = {U'╯', U'┘', '\''},
    [GLYPH_FACING + 0] = {U'▲', U'↑', '^'},
    [GLYPH_FACING + 1] = {U'►', U'→', '>'}, /* Some fonts would draw U+25B6 as an emoji. */
    [GLYPH_FACING + 2] = {U'▼', U'↓', 'v'},
    [GLYPH_FACING + 3] = {U'◄', U'←', '<'},
    [GLYPH_ROUTE + 0] = {U'↑', '^', '^'},
    [GLYPH_ROUTE + 1] = {U'→', '>', '>'},
    [GLYPH_ROUTE + 2] = {U'↓', 'v', 'v'},
    [GLYPH_ROUTE + 3] = {U'←', '<', '<'},
    [GLYPH_THREAD + 0] = {U'•', U'•', 'o'},
    [GLYPH_THREAD + 1] = {U'╹', U'║', 'o'},
    [GLYPH_THREAD + 2] = {U'╺', U'═', 'o'},
    [GLYPH_THREAD + 3] = {U'┗', U'╚', 'o'},
    [GLYPH_THREAD + 4] = {U'╻', U'║', 'o'},
    [GLYPH_THREAD + 5] = {U'┃', U'║', 'o'},
    [GLYPH_THREAD + 6] = {U'┏', U'╔', 'o'},
    [GLYPH_THREAD + 7] = {U'┣', U'╠', 'o'},
    [GLYPH_THREAD + 8] = {U'╸', U'═', 'o'},
    [GLYPH_THREAD + 9] = {U'┛', U'╝', 'o'},
    [GLYPH_THREAD + 10] = {U'━', U'═', 'o'},
    [GLYPH_THREAD + 11] = {U'┻', U'╩', 'o'},
    [GLYPH_THREAD + 12] = {U'┓', U'╗', 'o'},
    [GLYPH_THREAD + 13] = {U'┫', U'╣', 'o'},
    [GLYPH_THREAD + 14] = {U'┳', U'╦', 'o'},
    [GLYPH_THREAD + 15] = {U'╋', U'╬', 'o'},
    [GLYPH_WAYPOINT] = {'+', '+', 'o'},
    [GLYPH_NOTE] = {U'♪', '(', '('},
    [GLYPH_GEM] = {U'◆', '$', '$'},
    [GLYPH_GATE] = {U'═', '=', '='},
    [GLYPH_GHOST] = {U'Ω', '&', '&'},
    [GLYPH_UPRIGHT_GATE] = {U'║', 'H', 'H'},
    [GLYPH_NO_GEM] = {U'◇', '-', '-'},
    [GLYPH_LIFE] = {U'♥', '+', '+'},
    [GLYPH_WAKE] = {U'°', U'°', '\''},
    [GLYPH_STREAK] = {U'«', U'«', '<'},
    [GLYPH_BUSH] = {U'♣', '"', '"'},
    [GLYPH_ENTRANCE] = {U'⌂', '=', '='},
    [GLYPH_UMBRELLA] = {U'☂', 'T', 'T'},
    [GLYPH_RAIN] = {',', ',', ','},
    [GLYPH_FOG] = {U'░', U'░', ':'},
    [GLYPH_SOLID] = {U'█', U'█', '#'},
    [GLYPH_STAR] = {U'★', '*', '*'},
    [GLYPH_NO_STAR] = {U'☆', '-', '-'},
    [GLYPH_BLOCK] = {U'█', '|', '|'},
    [GLYPH_UPPER_BLOCK] = {U'▀', '"', '"'},
    [GLYPH_LOWER_BLOCK] = {U'▄', '_', '_'},
    [GLYPH_BULLET] = {U'•', U'•', 'o'},
    [GLYPH_LIGHT] = {U'▒', U'▒', '.'},
    [GLYPH_DOT] = {U'·', U'·', '.'},
    [GLYPH_ELLIPSIS] = {U'…', '~', '~'},
};

uint32_t glyph_code(enum glyph glyph, enum capability capability)
{
    const int column = capability == CAPABILITY_SOLID ? 0 : (int)capability - CAPABILITY_UNICODE;
    return codes[glyph][column];
}

enum glyph glyph_facing(enum direction direction)
{
    return GLYPH_FACING + (unsigned)direction;
}

enum glyph glyph_route(enum direction direction)
{
    return GLYPH_ROUTE + (unsigned)direction;
}

struct glyph_text glyph_star(bool is_earned, enum capability capability)
{
    struct glyph_text star;
    const enum glyph glyph = is_earned ? GLYPH_STAR : GLYPH_NO_STAR;
    utf8_encode(glyph_code(glyph, capability), star.text);
    return star;
}

enum capability capability_for(const char *term, const char *codeset)
{
    struct span name = span_of(term);
    /* The names of DEC terminals are "vt" and a number, but "vte" is a modern terminal. */
    const bool is_dec = span_skip(&name, "vt") && !span_skip(&name, "e");
    if (is_dec || !span_is(span_of(codeset), "UTF-8"))
        return CAPABILITY_ASCII;
    return span_skip(&name, "linux") ? CAPABILITY_CONSOLE : CAPABILITY_UNICODE;
}

/* The shapes that drawing code asks for, so that it names no character that a terminal may lack.
 * A new glyph is an entry here and a row in glyph.c. */
#ifndef MONKEYMAZE_TUI_GLYPH_H
#define MONKEYMAZE_TUI_GLYPH_H

#include "monkeymaze/base/quote.h"
#include "monkeymaze/maze/room.h"

/* What the terminal can show, from the most to the least. TIER_SOLID is the solid look: Unicode,
 * with a colour for each half of a cell. The others draw in lines. */
enum glyph_tier { TIER_SOLID, TIER_UNICODE, TIER_CONSOLE, TIER_ASCII, TIER_COUNT };

/* Each is one column wide. */
enum glyph {
    /* GLYPH_JOINT + arms, where the arms are the bits north 1, east 2, south 4 and west 8. */
    GLYPH_JOINT,
    GLYPH_VERTICAL = GLYPH_JOINT + 5,
    GLYPH_HORIZONTAL = GLYPH_JOINT + 10,
    GLYPH_BOX_TOP_LEFT = GLYPH_JOINT + 16,
    GLYPH_BOX_TOP_RIGHT,
    GLYPH_BOX_BOTTOM_LEFT,
    GLYPH_BOX_BOTTOM_RIGHT,
    /* GLYPH_FACING + a direction, clockwise from north. */
    GLYPH_FACING,
    /* GLYPH_BAR + the eighths that are filled, from 0 to 8. */
    GLYPH_BAR = GLYPH_FACING + 4,
    /* GLYPH_ROUTE + a direction. */
    GLYPH_ROUTE = GLYPH_BAR + 9,
    /* GLYPH_THREAD + arms, as for a joint. */
    GLYPH_THREAD = GLYPH_ROUTE + 4,
    GLYPH_WAYPOINT = GLYPH_THREAD + 16,
    GLYPH_NOTE,
    GLYPH_GEM,
    GLYPH_NO_GEM,
    GLYPH_LIFE,
    GLYPH_WAKE,
    GLYPH_STREAK,
    GLYPH_GATE,
    GLYPH_GHOST,
    GLYPH_UPRIGHT_GATE,
    GLYPH_BUSH,
    GLYPH_ENTRANCE,
    GLYPH_UMBRELLA,
    GLYPH_RAIN,
    GLYPH_FOG,
    GLYPH_SOLID,
    GLYPH_STAR,
    GLYPH_NO_STAR,
    GLYPH_BLOCK,
    GLYPH_UPPER_BLOCK,
    GLYPH_LOWER_BLOCK,
    GLYPH_LIGHT,
    GLYPH_BULLET,
    GLYPH_DOT,
    GLYPH_ELLIPSIS,
    GLYPH_COUNT,
};

uint32_t glyph_code(enum glyph glyph, enum glyph_tier tier);

/* One glyph of each family above. */
enum glyph glyph_joint(unsigned arms);
enum glyph glyph_thread(unsigned arms);
enum glyph glyph_facing(enum direction way);
enum glyph glyph_bar(int eighths);
enum glyph glyph_route(enum direction way);

/* A star as UTF-8, to go into a line of text. */
struct glyph_text {
    char text[CHARACTER_MAX];
};

struct glyph_text glyph_star(bool is_earned, enum glyph_tier tier);

/* The best tier of lines for a value of TERM and the name of a locale's character set. */
enum glyph_tier glyph_tier_for(const char *term, const char *codeset);

#endif

/* Drawing code asks for a glyph by name, and gets a character that the terminal can show. To add a
 * glyph, add an entry here and a row in glyph.c. */
#ifndef MONKEYMAZE_RENDER_GLYPH_H
#define MONKEYMAZE_RENDER_GLYPH_H

#include "monkeymaze/base/utf8.h"
#include "monkeymaze/maze/room.h"

/* A capability says which characters the terminal can show. The most capable comes first.
 * CAPABILITY_SOLID uses Unicode and gives each half of a cell its own colour. The others draw
 * walls as lines. */
enum capability {
    CAPABILITY_SOLID,
    CAPABILITY_UNICODE,
    CAPABILITY_CONSOLE,
    CAPABILITY_ASCII,
    CAPABILITY_COUNT
};

/* Every glyph is one column wide. */
enum glyph {
    /* Add a bit for each arm of the joint: 1 for north, 2 for east, 4 for south and 8 for west. */
    GLYPH_JOINT,
    GLYPH_VERTICAL = GLYPH_JOINT + 5,
    GLYPH_HORIZONTAL = GLYPH_JOINT + 10,
    GLYPH_BOX_TOP_LEFT = GLYPH_JOINT + 16,
    GLYPH_BOX_TOP_RIGHT,
    GLYPH_BOX_BOTTOM_LEFT,
    GLYPH_BOX_BOTTOM_RIGHT,
    /* Each of these starts four arrows. Choose one with glyph_facing() or glyph_route(). */
    GLYPH_FACING,
    GLYPH_ROUTE = GLYPH_FACING + 4,
    /* Add a bit for each arm, as for GLYPH_JOINT. */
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

uint32_t glyph_code(enum glyph glyph, enum capability capability);

/* These return the arrow that shows which way someone faces, and which way a route goes. */
enum glyph glyph_facing(enum direction direction);
enum glyph glyph_route(enum direction direction);

/* This holds one glyph as UTF-8, for use inside a line of text. */
struct glyph_text {
    char text[CHARACTER_MAX];
};

struct glyph_text glyph_star(bool is_earned, enum capability capability);

/* Returns the best capability other than CAPABILITY_SOLID for a value of TERM and the name of a
 * locale's character set. */
enum capability capability_for(const char *term, const char *codeset);

#endif

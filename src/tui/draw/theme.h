/* Drawing code names a role, and a theme in assets/themes/ says how that role looks.
 * A new role is an entry here, its name in theme.c and a line in each theme. */
#ifndef MONKEYMAZE_TUI_THEME_H
#define MONKEYMAZE_TUI_THEME_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

enum { LIGHT_RINGS = 4 };

enum style {
    STYLE_TEXT,
    STYLE_DIM,
    STYLE_TITLE,
    STYLE_LIFE,
    STYLE_KEY, /* the name of a key on the keyboard */
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_DANGER,
    STYLE_SELECTED,
    STYLE_FRAME,
    STYLE_WALL,
    STYLE_WALL_SLOW,
    STYLE_WALL_REWIND,
    STYLE_WALL_HUNT,
    STYLE_PLAYER,
    STYLE_HIDDEN, /* the player in a bush */
    STYLE_ECHO,
    STYLE_GEM,
    STYLE_GATE,
    STYLE_WHISTLE,
    STYLE_MONKEY,
    STYLE_TREASURE, /* the exit's key, and stars */
    STYLE_BANANA,
    STYLE_BUSH,
    STYLE_EXIT_LOCKED,
    STYLE_EXIT_OPEN,
    STYLE_SAFE,
    STYLE_SIGHT,
    STYLE_SIGHT_ALERT,
    STYLE_TURN, /* where light is about to fall */
    STYLE_HEARING,
    STYLE_ROUTE,
    STYLE_RAIN,
    STYLE_FOG,
    STYLE_FLASH,
    /* The colours that rules may give a monster. */
    STYLE_RED,
    STYLE_ORANGE,
    STYLE_YELLOW,
    STYLE_GREEN,
    STYLE_CYAN,
    STYLE_BLUE,
    STYLE_MAGENTA,
    STYLE_WHITE,
    /* The rest are paints, which only the solid look has. */
    STYLE_LEAF,
    STYLE_SHINE,
    STYLE_SHADE,
    /* From here on they are floor, and each covers those before it. */
    STYLE_GROUND,
    STYLE_FLOOR,
    STYLE_TRIM, /* the foot of a wall, the corners of rooms in a hall, the empty part of a gauge */
    STYLE_RIPPLE,
    STYLE_LIGHT, /* a paint for each ring, from the faintest; so is the next */
    STYLE_ALARM = STYLE_LIGHT + LIGHT_RINGS,
    STYLE_COUNT = STYLE_ALARM + LIGHT_RINGS,
    FIRST_PAINT = STYLE_LEAF,
};

static inline bool style_is_light(enum style style)
{
    return style >= STYLE_LIGHT || style == STYLE_SIGHT || style == STYLE_SIGHT_ALERT;
}

static inline bool style_is_floor(enum style style)
{
    return style >= STYLE_GROUND;
}

/* The role that themes call `name`, such as "orange"; STYLE_COUNT if there is none. */
enum style style_named(const char *name);

enum { COLOUR_DEFAULT = -1 }; /* the terminal's own */

enum attribute {
    ATTRIBUTE_BOLD = 1,
    ATTRIBUTE_DIM = 2,
    ATTRIBUTE_UNDERLINE = 4,
    ATTRIBUTE_REVERSE = 8,
};

struct colours {
    int16_t ink, paper;
};

struct look {
    struct colours rich;  /* where there are 256 colours */
    struct colours basic; /* where there are 8 */
    unsigned attributes;
};

struct theme {
    struct look looks[STYLE_COUNT];
    bool is_solid; /* it has the paints */
};

/* Fails on a wrong line, and if a role is left out; it may leave out all the paints. */
bool theme_parse(const char *file, struct span text, struct theme *theme, struct error *error);

/* One of the built-in themes, by a name such as "light". */
bool theme_load(const char *name, struct theme *theme, struct error *error);

#endif

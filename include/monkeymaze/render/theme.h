/* Drawing code names a style, and a theme in assets/themes/ gives that style its colours and
 * attributes. Theme files call a style a role. To add one, add an entry here, its name in theme.c
 * and a line in each theme. */
#ifndef MONKEYMAZE_RENDER_THEME_H
#define MONKEYMAZE_RENDER_THEME_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

enum { LIGHT_RINGS = 4 };

/* This list is used in messages and in --help. */
#define THEME_CHOICES "default, light, contrast, lines or mono"

enum style {
    STYLE_TEXT,
    STYLE_DIM,
    STYLE_TITLE,
    STYLE_LIFE,
    STYLE_KEY, /* This is for the name of a key on the keyboard. */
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
    STYLE_HIDDEN, /* This is for the player in a bush. */
    STYLE_ECHO,
    STYLE_GEM,
    STYLE_GATE,
    STYLE_WHISTLE,
    STYLE_MONKEY,
    STYLE_TREASURE, /* This is for the exit's key and for stars. */
    STYLE_BANANA,
    STYLE_BUSH,
    STYLE_EXIT_LOCKED,
    STYLE_EXIT_OPEN,
    STYLE_SAFE,
    STYLE_SIGHT,
    STYLE_SIGHT_ALERT,
    STYLE_TURN, /* This marks where light is about to fall. */
    STYLE_HEARING,
    STYLE_ROUTE,
    STYLE_RAIN,
    STYLE_FOG,
    STYLE_FLASH,
    /* These are the colours that the rules may give a monster. */
    STYLE_RED,
    STYLE_ORANGE,
    STYLE_YELLOW,
    STYLE_GREEN,
    STYLE_CYAN,
    STYLE_BLUE,
    STYLE_MAGENTA,
    STYLE_WHITE,
    /* The remaining styles are paints: plain colours that only the solid look uses. */
    STYLE_TIME_LEFT, /* These two are the parts of a countdown's bar. */
    STYLE_TIME_SPENT,
    STYLE_GATE_A, /* There is one paint for each of the four letters of gates. */
    STYLE_GATE_D = STYLE_GATE_A + 3,
    STYLE_SHADE,
    /* The remaining paints are kinds of floor. Where two overlap, the later one is shown. */
    STYLE_GROUND,
    STYLE_FLOOR,
    STYLE_TRIM, /* This is for wall bases, room corners in halls and the empty part of a gauge. */
    STYLE_RIPPLE,
    STYLE_LIGHT, /* Light and alarm each have one paint for each ring, faintest first. */
    STYLE_ALARM = STYLE_LIGHT + LIGHT_RINGS,
    STYLE_COUNT = STYLE_ALARM + LIGHT_RINGS,
    FIRST_PAINT = STYLE_TIME_LEFT,
};

static inline bool style_is_light(enum style style)
{
    return style >= STYLE_LIGHT || style == STYLE_SIGHT || style == STYLE_SIGHT_ALERT;
}

static inline bool style_is_floor(enum style style)
{
    return style >= STYLE_GROUND;
}

/* Returns the style that themes call `name`, such as "orange", or STYLE_COUNT if there is none. */
enum style style_named(const char *name);

enum { COLOUR_DEFAULT = -1 }; /* This stands for the terminal's default colour. */

enum attribute {
    ATTRIBUTE_BOLD = 1,
    ATTRIBUTE_DIM = 2,
    ATTRIBUTE_UNDERLINE = 4,
    ATTRIBUTE_REVERSE = 8,
};

/* `ink` is the foreground colour, and `paper` is the background colour. */
struct colours {
    int16_t ink, paper;
};

struct look {
    struct colours rich;  /* These are used on a terminal with 256 colours. */
    struct colours basic; /* These are used on any other terminal with colours. */
    unsigned attributes;
};

struct theme {
    struct look looks[STYLE_COUNT];
    bool is_solid; /* The theme defines the paints. */
};

/* Fails if a line is invalid or a role is missing. A theme may leave out the paints, but only all
 * of them together. */
bool theme_parse(const char *file, struct span text, struct theme *theme, struct error *error);

/* Loads a built-in theme by its name, such as "light". */
bool theme_load(const char *name, struct theme *theme, struct error *error);

#endif

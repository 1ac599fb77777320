#include "monkeymaze/render/theme.h"

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/ini.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/phrase.h"

static const char *const style_names[STYLE_COUNT] = {
    [STYLE_TEXT] = "text",
    [STYLE_DIM] = "dim",
    [STYLE_TITLE] = "title",
    [STYLE_LIFE] = "life",
    [STYLE_KEY] = "key",
    [STYLE_GOOD] = "good",
    [STYLE_WARNING] = "warning",
    [STYLE_DANGER] = "danger",
    [STYLE_SELECTED] = "selected",
    [STYLE_FRAME] = "frame",
    [STYLE_WALL] = "wall",
    [STYLE_WALL_SLOW] = "wall-slow",
    [STYLE_WALL_REWIND] = "wall-rewind",
    [STYLE_WALL_HUNT] = "wall-hunt",
    [STYLE_PLAYER] = "player",
    [STYLE_HIDDEN] = "hidden",
    [STYLE_ECHO] = "echo",
    [STYLE_GEM] = "gem",
    [STYLE_GATE] = "gate",
    [STYLE_WHISTLE] = "whistle",
    [STYLE_MONKEY] = "monkey",
    [STYLE_TREASURE] = "treasure",
    [STYLE_BANANA] = "banana",
    [STYLE_BUSH] = "bush",
    [STYLE_EXIT_LOCKED] = "exit-locked",
    [STYLE_EXIT_OPEN] = "exit-open",
    [STYLE_SAFE] = "safe",
    [STYLE_SIGHT] = "sight",
    [STYLE_SIGHT_ALERT] = "sight-alert",
    [STYLE_TURN] = "turn",
    [STYLE_HEARING] = "hearing",
    [STYLE_ROUTE] = "route",
    [STYLE_RAIN] = "rain",
    [STYLE_FOG] = "fog",
    [STYLE_FLASH] = "flash",
    [STYLE_RED] = "red",
    [STYLE_ORANGE] = "orange",
    [STYLE_YELLOW] = "yellow",
    [STYLE_GREEN] = "green",
    [STYLE_CYAN] = "cyan",
    [STYLE_BLUE] = "blue",
    [STYLE_MAGENTA] = "magenta",
    [STYLE_WHITE] = "white",
    [STYLE_TIME_LEFT] = "time-left",
    [STYLE_TIME_SPENT] = "time-spent",
    [STYLE_GATE_A + 0] = "gate-a",
    [STYLE_GATE_A + 1] = "gate-b",
    [STYLE_GATE_A + 2] = "gate-c",
    [STYLE_GATE_A + 3] = "gate-d",
    [STYLE_SHADE] = "shade",
    [STYLE_GROUND] = "ground",
    [STYLE_FLOOR] = "floor",
    [STYLE_TRIM] = "trim",
    [STYLE_RIPPLE] = "ripple",
    [STYLE_LIGHT + 0] = "light-1",
    [STYLE_LIGHT + 1] = "light-2",
    [STYLE_LIGHT + 2] = "light-3",
    [STYLE_LIGHT + 3] = "light-4",
    [STYLE_ALARM + 0] = "alarm-1",
    [STYLE_ALARM + 1] = "alarm-2",
    [STYLE_ALARM + 2] = "alarm-3",
    [STYLE_ALARM + 3] = "alarm-4",
};

/* The colours are in the order of the terminal's colour numbers, and the attributes are in the
 * order of the bits of enum attribute. */
static const char *const colour_names[] = {"black", "red",     "green", "yellow",
                                           "blue",  "magenta", "cyan",  "white"};
static const char *const attribute_names[] = {"bold", "dim", "underline", "reverse"};

struct theme_reading {
    struct theme theme;
    bool is_set[STYLE_COUNT];
};

enum style style_named(const char *name)
{
    return (enum style)span_find_word(span_of(name), style_names, STYLE_COUNT);
}

static bool parse_colour(struct span word, uint64_t highest, int16_t *colour)
{
    *colour = COLOUR_DEFAULT;
    if (word.length == 0 || span_is(word, "-"))
        return true;
    uint64_t number = span_find_word(word, colour_names, COUNT_OF(colour_names));
    if (number == COUNT_OF(colour_names) && !span_to_number(word, 0, highest, &number))
        return false;
    *colour = (int16_t)number;
    return true;
}

static bool parse_colours(struct span word, uint64_t highest, struct colours *colours)
{
    const struct span ink = span_cut(&word, '/');
    return parse_colour(ink, highest, &colours->ink) &&
           parse_colour(word, highest, &colours->paper);
}

static bool parse_look(struct span rest, struct look *look, struct error *error)
{
    struct span word;
    if (!span_next_word(&rest, &word) || !parse_colours(word, 255, &look->rich))
        return error_set(error, "expected a colour of 256");
    struct span after_fallback = rest;
    if (span_next_word(&after_fallback, &word) && parse_colours(word, 7, &look->basic))
        rest = after_fallback;
    else
        look->basic = (struct colours){COLOUR_DEFAULT, COLOUR_DEFAULT};
    while (span_next_word(&rest, &word)) {
        const uint32_t bit = span_find_word(word, attribute_names, COUNT_OF(attribute_names));
        if (bit == COUNT_OF(attribute_names))
            return error_set(error, "unknown attribute '%.*s'", SPAN_SHOWN(word));
        look->attributes |= 1u << bit;
    }
    return true;
}

static bool accept_role(void *context, const struct ini_entry *entry, struct error *error)
{
    struct theme_reading *reading = context;
    if (!entry->name)
        return error_set(error, "unknown role '%s'", entry->section);
    const enum style style = style_named(entry->name);
    if (style == STYLE_COUNT)
        return error_set(error, "unknown role '%s'", entry->name);
    reading->is_set[style] = true;
    return parse_look(span_of(entry->value), &reading->theme.looks[style], error);
}

static void inherit_paper(struct look *look, const struct look *text)
{
    if (look->rich.paper == COLOUR_DEFAULT)
        look->rich.paper = text->rich.paper;
    if (look->basic.paper == COLOUR_DEFAULT)
        look->basic.paper = text->basic.paper;
}

bool theme_parse(const char *file, struct span text, struct theme *theme, struct error *error)
{
    struct theme_reading reading = {0};
    const struct ini_client client = {accept_role, &reading};
    struct diagnostics diagnostics = {0};
    if (!ini_read(file, text, &client, &diagnostics)) {
        error_set(error, "%s", diagnostics_first_error(&diagnostics));
        diagnostics_release(&diagnostics);
        return false;
    }
    reading.theme.is_solid = reading.is_set[STYLE_FLOOR];
    const enum style end = reading.theme.is_solid ? STYLE_COUNT : FIRST_PAINT;
    for (enum style style = 0; style < end; style++) {
        if (!reading.is_set[style])
            return error_at(error, file, 0, "the role '%s' is not set", style_names[style]);
        inherit_paper(&reading.theme.looks[style], &reading.theme.looks[STYLE_TEXT]);
    }
    *theme = reading.theme;
    return true;
}

bool theme_load(const char *name, struct theme *theme, struct error *error)
{
    const struct phrase path = phrase_format("themes/%s.ini", name);
    const struct asset *asset = asset_find(path.text);
    if (!asset)
        return error_set(error, "theme must be " THEME_CHOICES ", not '%.60s'", name);
    return theme_parse(path.text, asset->text, theme, error);
}

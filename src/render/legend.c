/* This file draws the legend, which lists the symbols of the maze with their meanings. */
#include <string.h>

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/render/view.h"
#include "painter.h"

enum { SYMBOL_GAP = 4, HALF_WIDTH = 19 };

/* Entries go down the page, and two short entries share a row. */
struct legend {
    const struct canvas *page;
    const struct painter *painter;
    int y;
    bool has_half_row; /* The right half of the previous row is free. */
};

static void add(struct legend *legend, struct symbol symbol, const char *meaning)
{
    const bool is_short = SYMBOL_GAP + (int)strlen(meaning) < HALF_WIDTH;
    struct point at = {HALF_WIDTH, legend->y - 1};
    if (!is_short || !legend->has_half_row) {
        at = (struct point){0, legend->y};
        legend->y++;
    }
    legend->has_half_row = is_short && at.x == 0;
    legend->painter->symbol(legend->page, (struct point){at.x + SYMBOL_MIDDLE, at.y}, symbol);
    canvas_text(legend->page, at.x + SYMBOL_GAP, at.y, STYLE_TEXT, meaning);
}

static struct symbol mark(enum glyph glyph, enum style style, enum capability capability)
{
    return symbol_plain(0, glyph_code(glyph, capability), 0, style);
}

static void add_kind(struct legend *legend, const struct kind *kind)
{
    struct phrase meaning = phrase_format(
        "%s: %ssees %u", kind->name, kind->waypoints == 1 ? "stands, " : "", (unsigned)kind->sight);
    if (kind->hearing > 0)
        phrase_add_item(&meaning, "hears %u", (unsigned)kind->hearing);
    const uint32_t arrow = glyph_code(GLYPH_FACING + EAST, legend->page->capability);
    add(legend, symbol_badge(0, kind->letter, arrow, monster_style(kind)), meaning.text);
}

static void add_light(struct legend *legend)
{
    const enum capability capability = legend->page->capability;
    const uint32_t dot = glyph_code(GLYPH_DOT, capability);
    add(legend, legend->painter->light_symbol(capability), "light: you would be seen here");
    add(legend, symbol_plain(glyph_code(GLYPH_ROUTE + EAST, capability), 0, dot, STYLE_TURN),
        "light is about to turn this way");
    add(legend, symbol_plain('~', 0, '~', STYLE_HEARING), "you would be heard moving here");
}

static void add_goals(struct legend *legend, const struct rules *rules)
{
    const enum capability capability = legend->page->capability;
    struct symbol monkey = symbol_plain('3', 'm', '*', STYLE_MONKEY);
    monkey.cells[SYMBOL_RIGHT].style = STYLE_TREASURE;
    add(legend, monkey, "monkey and key, resting 3 s more");
    add(legend, symbol_of_exit(EXIT_LOCKED), "exit, locked");
    add(legend, symbol_of_exit(EXIT_OPEN), "exit, open");
    if (rules->version == VERSION_1)
        return;
    add(legend, symbol_of_exit(EXIT_BARRED), "barred: a hunt");
    add(legend, symbol_of_gem(capability), "a gem");
    add(legend, symbol_of_plate(0), "a plate opens");
    add(legend, symbol_badge(0, 'A', 0, STYLE_GATE), "its gate");
}

int legend_draw(const struct canvas *page, const struct rules *rules)
{
    const enum capability capability = page->capability;
    const uint32_t way = glyph_code(GLYPH_ROUTE + EAST, capability);
    struct legend legend = {.page = page, .painter = painter_for(page), .y = 1};
    canvas_text(page, 0, 0, STYLE_TITLE, "Legend");
    add(&legend, symbol_badge(0, '@', 0, STYLE_PLAYER), "you");
    if (rules->version > VERSION_1)
        add(&legend, symbol_of_echo(&(struct mover){0}), "your echo");
    add_light(&legend);
    add_goals(&legend, rules);
    add(&legend, symbol_of_bush(capability), "a bush: get in unseen to hide");
    add(&legend, symbol_of_start(capability), "the start: safe until you leave");
    add(&legend, symbol_plain(')', 0, '%', STYLE_BANANA), "banana, peel: monsters slip");
    if (rules->version > VERSION_1)
        add(&legend, (struct symbol){0}, "unless they saw you drop it");
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        add_kind(&legend, &rules->kinds[kind]);
    add(&legend, symbol_badge(0, '!', 0, STYLE_FLASH), "it chases");
    add(&legend, symbol_plain(0, '?', 0, STYLE_WARNING), "it looks about");
    add(&legend, symbol_badge(0, 'x', 0, STYLE_DIM), "it is down");
    add(&legend, symbol_plain(0, 'z', 0, STYLE_DIM), "it sleeps");
    add(&legend, mark(GLYPH_ROUTE + EAST, STYLE_ROUTE, capability), "its route");
    add(&legend, mark(GLYPH_WAYPOINT, STYLE_ROUTE, capability), "a waypoint");
    add(&legend, mark(GLYPH_RAIN, STYLE_RAIN, capability), "rain");
    add(&legend, mark(GLYPH_WAKE, STYLE_WALL_SLOW, capability), "slow motion");
    add(&legend, mark(GLYPH_FOG, STYLE_FOG, capability), "fog: not yet seen");
    add(&legend, symbol_plain('+', 'm', '*', STYLE_MONKEY), "resting for a long while");
    add(&legend, symbol_badge(way, 'm', way, STYLE_MONKEY), "beyond the window, that way");
    add(&legend, mark(GLYPH_GHOST, STYLE_DIM, capability), "a ghost to race: nobody sees it");
    return legend.y;
}

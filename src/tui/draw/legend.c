#include "legend.h"

#include "sprites.h"

enum { SPRITE_GAP = 5 };

static int draw_entry(const struct canvas *page, int y, struct sprite sprite, const char *meaning)
{
    sprite_draw(page, (struct point){SPRITE_MIDDLE, y}, sprite);
    canvas_text(page, SPRITE_GAP, y, STYLE_TEXT, meaning);
    return y + 1;
}

static int draw_kind(const struct canvas *page, int y, const struct kind *kind)
{
    char meaning[64];
    const int length = snprintf(meaning, sizeof meaning, "%s: %ssees %u", kind->name,
                                kind->waypoints == 1 ? "stands, " : "", (unsigned)kind->sight);
    if (kind->hearing > 0)
        snprintf(meaning + length, sizeof meaning - (size_t)length, ", hears %u",
                 (unsigned)kind->hearing);
    const uint32_t arrow = glyph_code(glyph_facing(EAST), page->tier);
    return draw_entry(page, y, sprite_in_style(0, kind->letter, arrow, sprite_style_of(kind)),
                      meaning);
}

int legend_draw(const struct canvas *page, const struct rules *rules)
{
    const enum glyph_tier tier = page->tier;
    const uint32_t dot = glyph_code(GLYPH_LIGHT, tier);
    const uint32_t way = glyph_code(glyph_route(EAST), tier);
    const uint32_t waypoint = glyph_code(GLYPH_WAYPOINT, tier);
    canvas_text(page, 0, 0, STYLE_TITLE, "Legend");
    int y = draw_entry(page, 1, sprite_in_style(0, '@', 0, STYLE_PLAYER), "you");
    y = draw_entry(page, y, sprite_of_echo(&(struct mover){0}), "your echo, which they chase too");
    y = draw_entry(page, y, sprite_in_style(0, glyph_code(GLYPH_GHOST, tier), 0, STYLE_DIM),
                   "a ghost to race: nobody sees it");
    y = draw_entry(page, y, sprite_in_style('3', 'm', '*', STYLE_MONKEY),
                   "monkey and key, resting 3 s more");
    y = draw_entry(page, y, sprite_of_exit(EXIT_LOCKED), "the exit: it needs the key");
    y = draw_entry(page, y, sprite_of_exit(EXIT_OPEN), "the exit, once you have it");
    y = draw_entry(page, y, sprite_of_exit(EXIT_BARRED), "barred while you are hunted");
    y = draw_entry(page, y, sprite_of_gem(tier), "a gem: all of them earn a star");
    y = draw_entry(page, y, sprite_in_style(0, glyph_code(GLYPH_ENTRANCE, tier), 0, STYLE_SAFE),
                   "the start: safe until you leave");
    y = draw_entry(page, y, sprite_of_bush(tier), "a bush: get in unseen to hide");
    y = draw_entry(page, y, sprite_in_style(')', 0, '%', STYLE_BANANA),
                   "banana, peel: monsters slip");
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        y = draw_kind(page, y, &rules->kinds[kind]);
    y = draw_entry(page, y, sprite_in_style('!', 0, '?', STYLE_DANGER), "it chases; it scans");
    y = draw_entry(page, y, sprite_in_style('x', 0, 'z', STYLE_DIM), "it is down; it sleeps");
    y = draw_entry(page, y, sprite_in_style(dot, dot, dot, STYLE_SIGHT), "it would see you here");
    y = draw_entry(page, y, sprite_in_style('~', 0, '~', STYLE_HEARING),
                   "it would hear you move here");
    y = draw_entry(page, y, sprite_of_plate(0), "a plate: stand on it to open");
    y = draw_entry(page, y, sprite_in_style('=', 'A', '=', STYLE_GATE), "the gate with its letter");
    y = draw_entry(page, y, sprite_in_style(way, 'm', way, STYLE_MONKEY),
                   "beyond the window, that way");
    return draw_entry(page, y, sprite_in_style(way, 0, waypoint, STYLE_ROUTE),
                      "its route, and a waypoint");
}

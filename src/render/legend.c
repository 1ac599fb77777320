/* This file draws the legend, which lists the symbols of the maze with their meanings. There
 * is one list for characters, and one for sprites. */
#include <string.h>

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/render/view.h"
#include "painter.h"

enum { SYMBOL_GAP = 4, NARROW_ENTRY = 19, WIDE_ENTRY = 25 };

/* Entries fill the page from left to right and then downward, beside and below a corner that is
 * already in use. */
struct layout {
    const struct canvas *page;
    struct point corner; /* This is the first column and the first row that are outside it. */
    struct point next;
    int bottom; /* This is the row after the last entry. */
};

static int left_margin(const struct layout *layout)
{
    return layout->next.y < layout->corner.y ? layout->corner.x : 0;
}

/* Starts a new row of entries unless the current one has this many columns left. */
static void make_space(struct layout *layout, int width)
{
    if (layout->next.x + width <= layout->page->width)
        return;
    layout->next.y = layout->bottom;
    layout->next.x = left_margin(layout);
}

static struct canvas place_entry(struct layout *layout, int width, int height)
{
    make_space(layout, width);
    const struct rect place = {layout->next.x, layout->next.y, width, height};
    layout->next.x += width;
    layout->bottom = place.y + height;
    return canvas_part(layout->page, place);
}

struct legend {
    struct layout layout;
    const struct painter *painter;
};

/* A long entry takes the space of two short ones. */
static void add(struct legend *legend, struct symbol symbol, const char *meaning)
{
    const bool is_short = SYMBOL_GAP + (int)strlen(meaning) < NARROW_ENTRY;
    const struct canvas entry =
        place_entry(&legend->layout, is_short ? NARROW_ENTRY : 2 * NARROW_ENTRY, 1);
    legend->painter->symbol(&entry, (struct point){SYMBOL_MIDDLE, 0}, symbol);
    canvas_text(&entry, SYMBOL_GAP, 0, STYLE_TEXT, meaning);
}

static struct symbol mark(enum glyph glyph, enum style style, enum capability capability)
{
    return symbol_plain(0, glyph_code(glyph, capability), 0, style);
}

static struct phrase describe_kind(const struct kind *kind)
{
    struct phrase meaning = phrase_format(
        "%s: %ssees %u", kind->name, kind->waypoints == 1 ? "stands, " : "", (unsigned)kind->sight);
    if (kind->hearing > 0)
        phrase_add_item(&meaning, "hears %u", (unsigned)kind->hearing);
    return meaning;
}

static void add_kind(struct legend *legend, const struct kind *kind)
{
    const struct phrase meaning = describe_kind(kind);
    const uint32_t arrow = glyph_code(glyph_facing(EAST), legend->layout.page->capability);
    add(legend, symbol_badge(0, kind->letter, arrow, monster_style(kind)), meaning.text);
}

static void add_light(struct legend *legend)
{
    const enum capability capability = legend->layout.page->capability;
    add(legend, legend->painter->light_symbol(capability), "light: you would be seen here");
    add(legend, mark(glyph_route(EAST), STYLE_TURN, capability), "light is about to turn this way");
    add(legend, symbol_plain('~', 0, '~', STYLE_HEARING), "you would be heard moving here");
}

static void add_goals(struct legend *legend, const struct rules *rules, enum prize prize)
{
    const enum capability capability = legend->layout.page->capability;
    struct symbol monkey = symbol_plain('3', 'm', '*', STYLE_MONKEY);
    monkey.cells[SYMBOL_RIGHT].style = STYLE_TREASURE;
    add(legend, monkey, phrase_format("monkey and %s, resting 3 s more", prize_names[prize]).text);
    add(legend, symbol_of_exit(EXIT_LOCKED), "exit, locked");
    add(legend, symbol_of_exit(EXIT_OPEN), "exit, open");
    if (rules->version == VERSION_1)
        return;
    add(legend, symbol_of_exit(EXIT_BARRED), "exit, barred");
    for (enum thing thing = THING_GEM; thing <= THING_GATE; thing++)
        add(legend, symbol_of_thing(thing, capability), things[thing].meaning);
}

static int draw_with_characters(struct layout layout, const struct rules *rules, enum prize prize)
{
    const enum capability capability = layout.page->capability;
    const uint32_t way = glyph_code(glyph_route(EAST), capability);
    struct legend legend = {layout, painter_for(layout.page)};
    add(&legend, symbol_badge(0, '@', 0, STYLE_PLAYER), "you");
    if (rules->version > VERSION_1)
        add(&legend, symbol_of_echo(&(struct echo){0}, true), "your echo");
    add_light(&legend);
    add_goals(&legend, rules, prize);
    for (enum thing thing = 0; thing < GROUND_THING_COUNT; thing++)
        add(&legend, symbol_of_thing(thing, capability), things[thing].meaning);
    add(&legend, symbol_of_thing(THING_START, capability), "the start: safe until you leave");
    add(&legend, symbol_plain(')', 0, '%', STYLE_BANANA), "banana, peel: monsters slip");
    if (rules->version > VERSION_1)
        add(&legend, (struct symbol){0}, "unless they saw you drop it");
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        add_kind(&legend, &rules->kinds[kind]);
    add(&legend, symbol_badge(0, '!', 0, STYLE_FLASH), "it chases");
    add(&legend, symbol_plain(0, '?', 0, STYLE_WARNING), "it looks about");
    add(&legend, symbol_badge(0, 'x', 0, STYLE_DIM), "it is down");
    add(&legend, symbol_plain(0, 'z', 0, STYLE_DIM), "it sleeps");
    if (rules->version >= VERSION_3)
        add(&legend, symbol_badge('3', 'G', '@', STYLE_ECHO), "it holds an echo for 3 s more");
    if (legend.painter->draws_patrol_lines) {
        add(&legend, mark(GLYPH_HORIZONTAL, STYLE_DIM, capability), "its route");
    } else {
        add(&legend, mark(glyph_route(EAST), STYLE_ROUTE, capability), "its route");
        add(&legend, mark(GLYPH_WAYPOINT, STYLE_ROUTE, capability), "a waypoint");
    }
    add(&legend, mark(GLYPH_RAIN, STYLE_RAIN, capability), "rain");
    add(&legend, mark(GLYPH_WAKE, STYLE_WALL_SLOW, capability), "slow motion");
    add(&legend, mark(GLYPH_FOG, STYLE_FOG, capability), "fog: not yet seen");
    add(&legend, symbol_plain('+', 'm', '*', STYLE_MONKEY), "resting for a long while");
    add(&legend, symbol_badge(way, 'm', way, STYLE_MONKEY), "beyond the window, that way");
    add(&legend, mark(GLYPH_GHOST, STYLE_DIM, capability), "a ghost to race: nobody sees it");
    return legend.layout.bottom;
}

/* In the list of sprites, an entry is a small picture with its meaning beside it. */
enum { PICTURE_SIDE = 5, PICTURE_ROWS = 3, ENTRY_ROWS = 4, PICTURE_COLUMNS = 7, SIGN_COLUMNS = 4 };

struct gallery {
    struct layout layout;
    const struct cast *cast;
    struct art art;
};

/* A row has three wide entries if they fit, and otherwise narrow ones. */
static struct canvas place_picture(struct layout *layout)
{
    make_space(layout, NARROW_ENTRY);
    const bool is_wide = layout->page->width - left_margin(layout) >= 3 * WIDE_ENTRY;
    return place_entry(layout, is_wide ? WIDE_ENTRY : NARROW_ENTRY, ENTRY_ROWS);
}

/* The picture is a figure on a background of one paint. A sign is drawn at the monster's back. */
static void show_on(struct gallery *gallery, enum style ground, const struct figure *figure,
                    const char *meaning)
{
    const struct theme *theme = gallery->layout.page->theme;
    const struct canvas entry = place_picture(&gallery->layout);
    const int indent = figure && figure->has_sign ? SIGN_COLUMNS - 1 : 0;
    struct surface surface = surface_create(PICTURE_COLUMNS + indent, PICTURE_ROWS * PIXELS_PER_ROW,
                                            theme_colour(theme, STYLE_GROUND));
    surface_fill(&surface, (struct rect){1, 1, PICTURE_SIDE, PICTURE_SIDE},
                 theme_colour(theme, ground), LAYER_FLOOR);
    if (figure)
        figure_draw(
            &(struct figure_context){&surface, theme, &gallery->art, gallery->cast, PICTURE_SIDE},
            (struct point){PICTURE_COLUMNS / 2 + indent + (indent > 0), 1 + PICTURE_SIDE / 2},
            figure);
    surface_show(&surface, &entry);
    const int left = surface.width + (indent > 0);
    const int width = entry.width - left - 1;
    const int top = paragraph_rows(&entry, meaning, width, ENTRY_ROWS) < PICTURE_ROWS ? 1 : 0;
    const struct canvas words = canvas_part(&entry, (struct rect){left, top, width, ENTRY_ROWS});
    paragraph_draw(&words, STYLE_TEXT, meaning);
    surface_release(&surface);
}

static void show(struct gallery *gallery, struct figure figure, const char *meaning)
{
    show_on(gallery, STYLE_GROUND, &figure, meaning);
}

static struct figure figure_of_kind(const struct kind *kind, enum pose pose)
{
    const bool has_bar = pose == POSE_HOLD || pose == POSE_FALL;
    return (struct figure){kind->name,
                           GROUP_CAST,
                           monster_style(kind),
                           LAYER_ACTOR,
                           pose,
                           EAST,
                           .has_sign = pose != POSE_STAND && !has_bar,
                           .time_left = has_bar ? 2 : 0,
                           .time = 3};
}

static void show_monsters(struct gallery *gallery)
{
    const struct rules *rules = &gallery->cast->rules;
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        show(gallery, figure_of_kind(&rules->kinds[kind], POSE_STAND),
             describe_kind(&rules->kinds[kind]).text);
    show(gallery, figure_of_kind(rules->kinds, POSE_CHASE), "it chases");
    show(gallery, figure_of_kind(rules->kinds, POSE_SCAN), "it looks about");
    show(gallery, figure_of_kind(rules->kinds, POSE_SLEEP), "it sleeps");
    show(gallery, figure_of_kind(rules->kinds, POSE_FALL), "it slipped: run past");
    if (rules->version >= VERSION_3)
        show(gallery, figure_of_kind(rules->kinds, POSE_HOLD), "it holds an echo: run past");
}

static int draw_with_sprites(struct layout layout, const struct cast *cast, enum prize prize)
{
    const struct canvas *page = layout.page;
    struct gallery gallery = {.layout = layout, .cast = cast};
    struct figure monkey = {"monkey",       GROUP_CAST,      STYLE_MONKEY,  LAYER_ACTOR,
                            .facing = EAST, .has_key = true, .prize = prize};
    show(&gallery,
         (struct figure){"player", GROUP_PEOPLE, STYLE_PLAYER, LAYER_ACTOR, .facing = EAST}, "you");
    show(&gallery, (struct figure){"echo", GROUP_PEOPLE, STYLE_ECHO, LAYER_ACTOR, .facing = EAST},
         "your echo");
    show(&gallery, monkey, phrase_format("monkey with the %s", prize_names[prize]).text);
    monkey.pose = POSE_REST;
    monkey.time_left = 2;
    monkey.time = 3;
    show(&gallery, monkey, "it rests: rob it now");
    show_on(&gallery, STYLE_LIGHT + LIGHT_RINGS - 2, NULL, "light: you are seen");
    show(&gallery, symbol_of_turn(EAST, page->capability).figure, "light is due here");
    show(&gallery, symbol_of_mark("hearing", 0, STYLE_HEARING).figure, "steps here are heard");
    for (enum thing thing = 0; thing < THING_COUNT; thing++) {
        show(&gallery, symbol_of_thing(thing, page->capability).figure, things[thing].meaning);
        if (thing == THING_EXIT)
            show(&gallery, symbol_of_exit(EXIT_OPEN).figure, "the exit, open");
        if (thing == THING_GATE)
            show(&gallery, symbol_of_gate(0, true).figure, "the gate, open");
    }
    show_monsters(&gallery);
    show(&gallery, symbol_of_ghost(0, STYLE_DIM).figure, "a ghost to race");
    art_release(&gallery.art);
    return gallery.layout.bottom;
}

int legend_draw(const struct canvas *page, struct point corner, const struct cast *cast,
                enum prize prize)
{
    const struct layout layout = {page, corner, .next = {corner.x, 1}, .bottom = 1};
    canvas_text(page, corner.x, 0, STYLE_TITLE, "Legend");
    return canvas_shows_sprites(page) ? draw_with_sprites(layout, cast, prize)
                                      : draw_with_characters(layout, &cast->rules, prize);
}

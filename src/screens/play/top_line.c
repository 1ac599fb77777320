#include "top_line.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/render/pixels.h"

enum { GAP = 2, NAME_WIDTH_KEPT = 16, TITLE_WIDTH_KEPT = 30, VALUE_MAX = 32, ICONS_MAX = 5 };

/* The solid look shows the supplies at the right of the line, where they keep their places, and
 * has icons for lives and gems. The other looks show words and numbers from the left. */
struct layout {
    bool has_icons;
    int width;                     /* All parts except the level's name fit in this many columns. */
    int margin;                    /* This many columns are left blank, counting both ends. */
    const char *held[PRIZE_COUNT]; /* These are shown once the player has the prize. */
};

static const struct layout *layout_for(enum capability capability)
{
    static const struct layout icons = {true, 78, 2, {" * KEY", " * IDOL"}};
    static const struct layout words = {false, 86, 1, {"* KEY", "* IDOL"}};
    return capability == CAPABILITY_SOLID ? &icons : &words;
}

/* The parts are drawn in this order. A layout with icons puts LIVES and the rest at the right. */
enum part { TIME, PAR, SPEED, LIVES, BANANAS, ECHOES, GEMS, HUNT, KEY, PART_COUNT };

enum form {
    FORM_NONE, /* The part is not in this game, or there is no space for it. */
    FORM_WORDS,
    FORM_ICONS, /* There are `most` icons, of which `count` are bright. */
    FORM_GAUGE, /* The value is written on a bar, of which `count` / `most` is full. */
};

struct item {
    enum form form;
    enum style style;
    const char *label;
    char value[VALUE_MAX];
    uint32_t count, most;
    uint32_t icon, faint_icon;
};

static struct phrase level_name(const struct recipe *recipe)
{
    return mode_of(recipe)->label(recipe);
}

struct phrase seconds_of(uint32_t ticks)
{
    const uint32_t tenths = ticks / (TICKS_PER_SECOND / 10);
    if (tenths % 10 == 0)
        return phrase_format("%" PRIu32 "s", tenths / 10);
    return phrase_format("%" PRIu32 ".%" PRIu32 "s", tenths / 10, tenths % 10);
}

static struct item phrase(const char *label, const char *value, enum style style)
{
    struct item item = {.form = FORM_WORDS, .style = style, .label = label};
    snprintf(item.value, sizeof item.value, "%s", value);
    return item;
}

static struct item gauge(const char *value, uint32_t count, uint32_t most, enum style style)
{
    struct item item = phrase("", value, style);
    item.form = FORM_GAUGE;
    item.count = count;
    item.most = most;
    return item;
}

/* A supply is shown as icons if it has one, the layout has them and there are few. Otherwise it is
 * a word and a number.
 */
static struct item supply(const char *label, uint32_t count, uint32_t most, uint32_t icon,
                          enum style style, enum capability capability)
{
    struct item item = phrase(label, "", STYLE_TEXT);
    snprintf(item.value, sizeof item.value, "%" PRIu32, count);
    item.count = count;
    item.most = most;
    item.icon = icon;
    item.faint_icon = glyph_code(GLYPH_DOT, capability);
    if (most == 0) {
        item.form = FORM_NONE;
    } else if (icon != 0 && layout_for(capability)->has_icons && most <= ICONS_MAX) {
        item.form = FORM_ICONS;
        item.style = style;
    }
    return item;
}

static void describe_times(struct item *items, const struct game *game, const char *state)
{
    const struct level *level = game->run->level;
    const enum speed speed = clock_speed(&game->run->clock);
    const uint32_t tick = recording_world(game->run)->tick;
    const struct phrase time = score_time(tick);
    items[TIME] = phrase("", time.text, STYLE_TEXT);
    items[PAR] = phrase("", "unchecked", STYLE_WARNING);
    if (level->par > 0) {
        struct phrase par = score_time(level->par);
        par.text[strcspn(par.text, ".")] = '\0'; /* Par is a whole number of seconds. */
        items[PAR] = phrase("par ", par.text, STYLE_DIM);
    }
    if (speed != SPEED_NORMAL)
        items[SPEED] = phrase("", speed_name(speed), STYLE_GOOD);
    if (state)
        items[SPEED] =
            phrase("", phrase_format("%s %s", speed_name(speed), state).text, STYLE_SELECTED);
}

static void describe_supplies(struct item *items, const struct level *level,
                              const struct world *world, enum capability capability)
{
    const struct difficulty_rules *difficulty = level_difficulty(level);
    const struct player *player = &world->player;
    const uint32_t bananas = larger(player->bananas, level_rules(level)->player.bananas);
    items[LIVES] = supply("lives ", player->lives, larger(player->lives, difficulty->lives),
                          glyph_code(GLYPH_LIFE, capability), STYLE_LIFE, capability);
    if (items[LIVES].form == FORM_WORDS && player->lives <= 1)
        items[LIVES].style = STYLE_DANGER;
    items[BANANAS] = supply("bananas ", player->bananas, bananas, 0, STYLE_BANANA, capability);
    items[ECHOES] = supply("echoes ", world_echoes_left(level, world), difficulty->echoes, 0,
                           STYLE_ECHO, capability);
}

static void describe_goals(struct item *items, const struct level *level, const struct world *world,
                           enum prize prize, enum capability capability)
{
    struct item *gems = &items[GEMS];
    *gems = supply("gems ", world_gems_taken(world), level->gem_count,
                   glyph_code(GLYPH_GEM, capability), STYLE_GEM, capability);
    gems->faint_icon = glyph_code(GLYPH_NO_GEM, capability);
    if (gems->form == FORM_WORDS)
        snprintf(gems->value, sizeof gems->value, "%" PRIu32 "/%" PRIu32, gems->count, gems->most);
    if (world->hunt > 0 && world->status == WORLD_PLAYING)
        items[HUNT] =
            gauge(" HUNTED ", world->hunt, level_rules(level)->level.calm, STYLE_SIGHT_ALERT);
    if (world->player.has_key)
        items[KEY] = phrase("", layout_for(capability)->held[prize], STYLE_TREASURE);
    else
        items[KEY] = phrase("no ", prize_names[prize], STYLE_DIM);
}

/* Returns the width of the parts from `first` on, with the gap before each. Their text is ASCII. */
static int width_from(const struct item *items, enum part first)
{
    size_t width = 0;
    for (enum part part = first; part < PART_COUNT; part++) {
        const struct item *item = &items[part];
        if (item->form == FORM_ICONS)
            width += GAP + item->most;
        else if (item->form != FORM_NONE)
            width += GAP + strlen(item->label) + strlen(item->value);
    }
    return (int)width;
}

static int draw_icons(const struct canvas *canvas, int x, const struct item *item)
{
    for (uint32_t i = 0; i < item->most; i++) {
        if (i < item->count)
            x = canvas_put(canvas, x, 0, item->style, item->icon);
        else
            x = canvas_put(canvas, x, 0, STYLE_DIM, item->faint_icon);
    }
    return x;
}

/* A cell is drawn full until all of its share is used up. */
static int draw_gauge(const struct canvas *canvas, int x, const struct item *item)
{
    const int width = (int)strlen(item->value);
    for (int i = 0; i < width; i++) {
        const uint32_t code = (uint32_t)item->value[i];
        const struct point at = {x + i, 0};
        if ((uint64_t)i * item->most < (uint64_t)width * item->count) {
            canvas_badge(canvas, at, item->style, code);
        } else if (layout_for(canvas->capability)->has_icons) {
            pixels_fill(canvas, (struct rect){at.x, 0, 1, PIXELS_PER_ROW}, STYLE_TRIM);
            pixels_put_character(canvas, at, item->style, code);
        } else {
            canvas_put(canvas, at.x, 0, item->style, code);
        }
    }
    return x + width;
}

static int draw_item(const struct canvas *canvas, int x, const struct item *item)
{
    switch (item->form) {
    case FORM_WORDS:
        x = canvas_text(canvas, x + GAP, 0, STYLE_DIM, item->label);
        return canvas_text(canvas, x, 0, item->style, item->value);
    case FORM_ICONS:
        return draw_icons(canvas, x + GAP, item);
    case FORM_GAUGE:
        return draw_gauge(canvas, x + GAP, item);
    case FORM_NONE:
        break;
    }
    return x;
}

/* Drops supplies until the rest fit beside `name_width` columns of the name. Par and the key are
 * kept even if the name must be cut short, except in the very smallest windows. */
static void make_fit(struct item *items, int room, int name_width)
{
    static const enum part supplies[] = {BANANAS, GEMS, ECHOES, LIVES};
    static const enum part last_to_go[] = {HUNT, PAR, KEY};
    for (size_t i = 0; i < COUNT_OF(supplies) && width_from(items, TIME) + name_width > room; i++)
        items[supplies[i]].form = FORM_NONE;
    for (size_t i = 0; i < COUNT_OF(last_to_go) && width_from(items, TIME) > room; i++)
        items[last_to_go[i]].form = FORM_NONE;
}

int top_line_width(const struct canvas *canvas, const struct game *game)
{
    const int name = canvas_text_width(canvas, level_name(game->run->recipe).text);
    return name + layout_for(canvas->capability)->width;
}

void top_line_draw(const struct canvas *canvas, const struct game *game, const char *state,
                   const char *title)
{
    const struct level *level = game->run->level;
    const struct world *world = recording_world(game->run);
    struct item items[PART_COUNT] = {0};
    describe_times(items, game, state);
    describe_supplies(items, level, world, canvas->capability);
    describe_goals(items, level, world, game->run->metadata->prize, canvas->capability);
    const struct phrase name = title ? phrase_format("%s", title) : level_name(game->run->recipe);
    const int room = canvas->width - layout_for(canvas->capability)->margin;
    make_fit(
        items, room,
        at_most(canvas_text_width(canvas, name.text), title ? TITLE_WIDTH_KEPT : NAME_WIDTH_KEPT));

    int x =
        canvas_text_within(canvas, 1, 0, room - width_from(items, TIME), STYLE_TITLE, name.text);
    for (enum part part = TIME; part < PART_COUNT; part++) {
        if (part == LIVES && layout_for(canvas->capability)->has_icons)
            x = 1 + room - width_from(items, LIVES);
        x = draw_item(canvas, x, &items[part]);
    }
}

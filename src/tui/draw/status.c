#include "status.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

enum { GAP = 2, NAME_WIDTH_KEPT = 24, LEVEL_NAME_MAX = 256 };

enum part { NAME, TIME, PAR, SPEED, LIVES, BANANAS, REWIND, GEMS, ECHOES, KEY, HUNT, PART_COUNT };

struct item {
    const char *label; /* NULL once it is dropped */
    char value[LEVEL_NAME_MAX];
    enum style style;
};

static const char *level_name(const struct recipe *recipe, char text[LEVEL_NAME_MAX])
{
    if (recipe->level > 0)
        snprintf(text, LEVEL_NAME_MAX, "level %" PRIu32, recipe->level);
    else if (recipe->daily[0])
        snprintf(text, LEVEL_NAME_MAX, "daily %s", recipe->daily);
    else if (recipe_is_drawn(recipe))
        snprintf(text, LEVEL_NAME_MAX, "%s", recipe->name);
    else if (recipe->maze_file[0])
        snprintf(text, LEVEL_NAME_MAX, "%s", file_name(recipe->maze_file));
    else
        snprintf(text, LEVEL_NAME_MAX, "seed %s", recipe->seed);
    return text;
}

const char *status_seconds(uint32_t ticks, char text[TIME_TEXT_MAX])
{
    const uint32_t tenths = ticks / (TICKS_PER_SECOND / 10);
    if (tenths % 10 == 0)
        snprintf(text, TIME_TEXT_MAX, "%" PRIu32 "s", tenths / 10);
    else
        snprintf(text, TIME_TEXT_MAX, "%" PRIu32 ".%" PRIu32 "s", tenths / 10, tenths % 10);
    return text;
}

static void set_text(struct item *item, const char *label, const char *value, enum style style)
{
    item->label = label;
    item->style = style;
    snprintf(item->value, sizeof item->value, "%s", value);
}

static void set_count(struct item *item, const char *label, uint32_t count, enum style style)
{
    set_text(item, label, "", style);
    snprintf(item->value, sizeof item->value, "%" PRIu32, count);
}

static void describe_times(struct item *items, const struct game *game, const char *state)
{
    const struct level *level = game->run->level;
    const enum speed speed = clock_speed(&game->run->clock);
    char text[LEVEL_NAME_MAX];
    set_text(&items[TIME], "", score_time(recording_world(game->run)->tick, text), STYLE_TEXT);
    set_text(&items[PAR], "", "unchecked", STYLE_WARNING);
    if (level->par > 0) {
        score_time(level->par, text);
        text[strcspn(text, ".")] = '\0'; /* par is whole seconds */
        set_text(&items[PAR], "par ", text, STYLE_DIM);
    }
    if (state) {
        snprintf(text, sizeof text, "%s %s", speed_name(speed), state);
        set_text(&items[SPEED], "", text, STYLE_SELECTED);
    } else {
        set_text(&items[SPEED], "", speed_name(speed),
                 speed == SPEED_NORMAL ? STYLE_TEXT : STYLE_GOOD);
    }
    const uint32_t left = game_rewind_left(game);
    set_text(&items[REWIND], "rewind ",
             left == REWIND_UNLIMITED ? "free" : status_seconds(left, text), STYLE_TEXT);
}

static void describe_player(struct item *items, const struct level *level,
                            const struct world *world)
{
    const struct player *player = &world->player;
    char text[LEVEL_NAME_MAX];
    set_count(&items[LIVES], "lives ", player->lives,
              player->lives > 1 ? STYLE_TEXT : STYLE_DANGER);
    set_count(&items[BANANAS], "bananas ", player->bananas, STYLE_TEXT);
    if (level->gem_count > 0) {
        snprintf(text, sizeof text, "%" PRIu32 "/%" PRIu32, world_gems_taken(world),
                 level->gem_count);
        set_text(&items[GEMS], "gems ", text, STYLE_GEM);
    }
    if (level_difficulty(level)->echoes > 0)
        set_count(&items[ECHOES], "echo ", world_echoes_left(level, world), STYLE_TEXT);
    if (world->hunt > 0)
        set_text(&items[HUNT], "HUNTED ", status_seconds(world->hunt, text), STYLE_DANGER);
    else
        set_text(&items[KEY], "", player->has_key ? "* KEY" : "no key",
                 player->has_key ? STYLE_TREASURE : STYLE_DIM);
}

/* Of all but the name, each with the gap before it. Their text is plain ASCII. */
static int width_of(const struct item *items)
{
    size_t width = 0;
    for (enum part part = TIME; part < PART_COUNT; part++)
        if (items[part].label)
            width += GAP + strlen(items[part].label) + strlen(items[part].value);
    return (int)width;
}

void status_draw(const struct canvas *canvas, const struct game *game, const char *state)
{
    /* The order in which parts go when the window is narrow. "unchecked" stands in par's place,
     * and is the last to go. */
    static const enum part with_par[] = {PAR, KEY, BANANAS, GEMS, ECHOES, REWIND, LIVES, HUNT};
    static const enum part unchecked[COUNT_OF(with_par)] = {KEY,    BANANAS, GEMS, ECHOES,
                                                            REWIND, LIVES,   HUNT, PAR};
    const enum part *least_needed = game->run->level->par > 0 ? with_par : unchecked;
    struct item items[PART_COUNT] = {0};
    describe_times(items, game, state);
    describe_player(items, game->run->level, recording_world(game->run));
    const char *name = level_name(game->run->level->recipe, items[NAME].value);
    const int kept = at_most(canvas_text_width(canvas, name), NAME_WIDTH_KEPT);
    for (size_t i = 0; i < COUNT_OF(with_par) && 1 + kept + width_of(items) > canvas->width; i++)
        items[least_needed[i]].label = NULL;

    int x =
        canvas_text_within(canvas, 1, 0, canvas->width - 1 - width_of(items), STYLE_TITLE, name);
    for (enum part part = TIME; part < PART_COUNT; part++) {
        if (items[part].label) {
            x = canvas_text(canvas, x + GAP, 0, STYLE_DIM, items[part].label);
            x = canvas_text(canvas, x, 0, items[part].style, items[part].value);
        }
    }
}

/* The end of a pack: its totals, under a sky with each star that the player has earned. */

#include <inttypes.h>
#include <string.h>

#include "../draw/panel.h"
#include "level_words.h"
#include "loop.h"
#include "monkeymaze/game/billing.h"
#include "monkeymaze/game/journey.h"
#include "monkeymaze/game/stars.h"
#include "opener.h"

enum { CHAPTERS_SHOWN = 4, SKY_SEED = 1 };

struct totals {
    char name[TITLE_MAX + 1];
    uint32_t levels, won, ticks;
    uint32_t stars, on_offer;
};

struct finale {
    struct app *app;
    struct screen screen;
    enum page list_page;
    struct totals all;
    uint32_t unseen, all_gems; /* levels with that star */
    uint32_t chapter_count;
    struct totals chapters[CHAPTERS_SHOWN]; /* the first ones */
    struct words title;
};

static void add_to(struct totals *totals, struct earned earned, uint32_t on_offer)
{
    totals->levels++;
    if (earned.stars & STAR_WON)
        totals->won++;
    totals->ticks += earned.ticks;
    totals->stars += stars_count(earned.stars & on_offer);
    totals->on_offer += stars_count(on_offer);
}

static void add_up(struct finale *finale, const char *pack, const struct journey *journey)
{
    char chapter[TITLE_MAX + 1] = "";
    for (uint32_t level = 1; level <= journey->length; level++) {
        const struct billing billing = billing_of(pack, level);
        const struct earned earned = journey->levels[level];
        if (billing_opens_chapter(&billing, chapter)) {
            memcpy(chapter, billing.chapter, sizeof chapter);
            finale->chapter_count++;
        }
        if (finale->chapter_count > 0 && finale->chapter_count <= CHAPTERS_SHOWN) {
            struct totals *totals = &finale->chapters[finale->chapter_count - 1];
            memcpy(totals->name, chapter, sizeof chapter);
            add_to(totals, earned, billing.on_offer);
        }
        add_to(&finale->all, earned, billing.on_offer);
        if (earned.stars & STAR_UNSEEN)
            finale->unseen++;
        if (earned.stars & STAR_GEMS)
            finale->all_gems++;
    }
}

/* The name comes last, where its length cannot upset the columns. */
static void add_totals(struct panel *panel, enum style style, const struct totals *totals)
{
    panel_add(panel, style, "%2" PRIu32 "/%-3" PRIu32 "%3" PRIu32 "/%-3" PRIu32 "%8s  %s",
              totals->won, totals->levels, totals->stars, totals->on_offer,
              totals->ticks > 0 ? score_time(totals->ticks).text : "", totals->name);
}

static const char *verdict(const struct totals *all)
{
    if (all->won < all->levels)
        return "You are out, with doors still shut.";
    if (all->stars < all->on_offer)
        return "You are out, and have every key.";
    return "Every key, every star. Flawless.";
}

static struct panel panel_of(const struct finale *finale, int height)
{
    struct panel panel = {.title = finale->title.text, .style = STYLE_GOOD};
    panel_add(&panel, STYLE_GOOD, "%s", verdict(&finale->all));
    panel_add(&panel, STYLE_TEXT, "%s", "");
    panel_add(&panel, STYLE_DIM, " won   stars    time");
    const bool has_room = height >= PANEL_LINES_MAX;
    if (has_room && finale->chapter_count > 1 && finale->chapter_count <= CHAPTERS_SHOWN)
        for (uint32_t i = 0; i < finale->chapter_count; i++)
            add_totals(&panel, STYLE_TEXT, &finale->chapters[i]);
    add_totals(&panel, STYLE_TREASURE, &finale->all);
    panel_add(&panel, STYLE_TEXT, "%s", "");
    panel_add(&panel, STYLE_TEXT, "Unseen in %" PRIu32 ", every gem in %" PRIu32 ".",
              finale->unseen, finale->all_gems);
    return panel;
}

static void draw_sky(const struct canvas *body, const struct totals *all)
{
    struct rng rng = {SKY_SEED};
    for (uint32_t star = 0; star < all->on_offer; star++) {
        const int x = (int)rng_below(&rng, (uint32_t)body->width);
        const int y = (int)rng_below(&rng, (uint32_t)body->height);
        const bool is_earned = star < all->stars;
        canvas_text(body, x, y, is_earned ? STYLE_TREASURE : STYLE_DIM,
                    glyph_star(is_earned, body->tier).text);
    }
}

static void draw(void *context, const struct canvas *canvas)
{
    static const struct hint hints[] = {
        {ACTION_CONFIRM, "the levels"}, {ACTION_MENU, "title"}, {0}};
    const struct finale *finale = context;
    const struct app *app = finale->app;
    const struct canvas body = loop_above_footer(canvas);
    const struct panel panel = panel_of(finale, body.height);
    draw_sky(&body, &finale->all);
    panel_draw(&body, &panel, NO_ROW);
    loop_draw_message(app, canvas, "Thank you for playing.", false);
    footer_draw_keys(canvas, &app->settings.bindings, hints);
}

static void press(void *context, enum action action, uint32_t key)
{
    (void)key;
    struct finale *finale = context;
    if (action == ACTION_CONFIRM)
        finale->screen.next = finale->list_page;
    else if (action == ACTION_MENU)
        finale->screen.next = PAGE_TITLE;
}

enum page show_finale(struct app *app, const char *pack)
{
    struct finale finale = {.app = app, .all.name = "in all"};
    struct journey journey;
    struct error error;
    if (!journey_load(&journey, pack, &error))
        error_add(&app->notice, &error);
    add_up(&finale, pack, &journey);
    finale.title = words_printed("%s: the end", pack_words(pack).text);
    finale.list_page = open_pack(app, pack);
    finale.screen = (struct screen){.context = &finale, .press = press, .draw = draw};
    return loop_run(app, &finale.screen);
}

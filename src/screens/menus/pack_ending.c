/* The screen at the end of a pack. It shows the totals in front of a sky of the stars earned. */

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/modes/describe.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/pack_stars.h"
#include "monkeymaze/store/score.h"
#include "monkeymaze/ui/panel.h"
#include "monkeymaze/ui/ui.h"
#include "play/flow.h"

enum { CHAPTERS_SHOWN = 4, SKY_SEED = 1 };

struct totals {
    char name[TITLE_MAX + 1];
    uint32_t levels, won, ticks;
    uint32_t stars, on_offer;
};

struct ending {
    struct app *app;
    struct screen screen;
    struct totals all;
    uint32_t unseen, all_gems; /* how many levels have each of those stars */
    uint32_t chapter_count;
    struct totals chapters[CHAPTERS_SHOWN]; /* the first ones */
    enum prize prize;                       /* of the last level */
    struct phrase title;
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

static void add_up(struct ending *ending, const struct level_summary *summaries,
                   const struct pack_progress *progress)
{
    char chapter[TITLE_MAX + 1] = "";
    for (uint32_t level = 1; level <= progress->length; level++) {
        const struct level_summary summary = summaries[level];
        const struct earned earned = progress->levels[level];
        if (level_summary_opens_chapter(&summary, chapter)) {
            memcpy(chapter, summary.chapter, sizeof chapter);
            ending->chapter_count++;
        }
        if (ending->chapter_count > 0 && ending->chapter_count <= CHAPTERS_SHOWN) {
            struct totals *totals = &ending->chapters[ending->chapter_count - 1];
            memcpy(totals->name, chapter, sizeof chapter);
            add_to(totals, earned, summary.on_offer);
        }
        add_to(&ending->all, earned, summary.on_offer);
        ending->prize = summary.prize;
        if (earned.stars & STAR_UNSEEN)
            ending->unseen++;
        if (earned.stars & STAR_GEMS)
            ending->all_gems++;
    }
}

/* The name comes last, so that its length does not move the other columns. */
static void add_totals(struct panel *panel, enum style style, const struct totals *totals)
{
    panel_add(panel, style, "%2" PRIu32 "/%-3" PRIu32 "%3" PRIu32 "/%-3" PRIu32 "%8s  %s",
              totals->won, totals->levels, totals->stars, totals->on_offer,
              totals->ticks > 0 ? score_time(totals->ticks).text : "", totals->name);
}

static const char *verdict(const struct ending *ending)
{
    const struct totals *all = &ending->all;
    const bool has_idol = ending->prize == PRIZE_IDOL;
    if (all->won < all->levels)
        return has_idol ? "The idol is yours. Some levels remain."
                        : "You are out, with doors still shut.";
    if (all->stars < all->on_offer)
        return has_idol ? "You got away, and the idol is yours."
                        : "You are out, and have every key.";
    return has_idol ? "The idol, and every star. Flawless." : "Every key, every star. Flawless.";
}

static struct panel panel_of(const struct ending *ending, int height)
{
    struct panel panel = {.title = ending->title.text, .style = STYLE_GOOD};
    panel_add(&panel, STYLE_GOOD, "%s", verdict(ending));
    panel_add_gap(&panel);
    panel_add(&panel, STYLE_DIM, " won   stars    time");
    const bool has_room = height >= PANEL_LINES_MAX;
    if (has_room && ending->chapter_count > 1 && ending->chapter_count <= CHAPTERS_SHOWN)
        for (uint32_t i = 0; i < ending->chapter_count; i++)
            add_totals(&panel, STYLE_TEXT, &ending->chapters[i]);
    add_totals(&panel, STYLE_TREASURE, &ending->all);
    panel_add_gap(&panel);
    panel_add(&panel, STYLE_TEXT, "Unseen in %" PRIu32 ", every gem in %" PRIu32 ".",
              ending->unseen, ending->all_gems);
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
                    glyph_star(is_earned, body->capability).text);
    }
}

static void draw(void *context, const struct canvas *canvas)
{
    static const struct key_hint hints[] = {
        {ACTION_CONFIRM, "the levels"}, {ACTION_MENU, "title"}, {0}};
    const struct ending *ending = context;
    struct app *app = ending->app;
    const struct canvas body = ui_above_footer(canvas);
    const struct panel panel = panel_of(ending, body.height);
    draw_sky(&body, &ending->all);
    panel_draw(&app->ui, &body, &panel);
    footer_draw_notice_or(&app->ui, canvas, "Thank you for playing.", false);
    footer_draw_keys(&app->ui, canvas, hints);
}

static void input(void *context, enum action action, const struct event *event)
{
    (void)event;
    struct ending *ending = context;
    if (action == ACTION_CONFIRM)
        ending->screen.result = RESULT_DONE;
    else if (action == ACTION_MENU)
        ending->screen.result = RESULT_TITLE;
}

enum result pack_ending_run(struct app *app, const char *pack)
{
    struct ending ending = {.app = app, .all.name = "in all"};
    struct pack_progress progress;
    struct level_summary *summaries;
    struct error error;
    if (!pack_summarise(&progress, &summaries, pack, &error))
        error_add(&app->ui.notice, &error);
    add_up(&ending, summaries, &progress);
    free(summaries);
    ending.title = phrase_format("%s: the end", describe_pack(pack).text);
    ending.screen = (struct screen){.context = &ending, .input = input, .draw = draw};
    return ui_run(&app->ui, &ending.screen) == RESULT_DONE ? level_list_run(app, pack)
                                                           : RESULT_TITLE;
}

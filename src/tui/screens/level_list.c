/* A pack's levels, in their chapters, with the player's stars and best times. */
#include <inttypes.h>
#include <stdlib.h>

#include "../term/terminal.h"
#include "lessons.h"
#include "list.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/billing.h"
#include "monkeymaze/game/journey.h"
#include "monkeymaze/game/stars.h"
#include "opener.h"

#define SHUT "Not yet: win an earlier level. You may skip two at a time."

enum { OTHER_COLUMNS = 27 }; /* of the frame, the number, the stars and the time */

struct listing {
    const struct app *app;
    struct journey journey;
    struct billing *billings; /* from level 1 */
    int title_width;
    struct list list;
    struct words title;
};

static void read_billings(struct listing *listing, const char *pack)
{
    listing->billings = mem_alloc(listing->journey.length + 1, sizeof *listing->billings);
    for (uint32_t level = 1; level <= listing->journey.length; level++) {
        listing->billings[level] = billing_of(pack, level);
        const int width = canvas_text_width(terminal_canvas(), listing->billings[level].text.title);
        listing->title_width = at_least(listing->title_width, width);
    }
    listing->title_width = at_most(listing->title_width, terminal_canvas()->width - OTHER_COLUMNS);
}

static void add_level(struct listing *listing, uint32_t level)
{
    const struct canvas *canvas = terminal_canvas();
    const struct billing *billing = &listing->billings[level];
    const struct earned earned = listing->journey.levels[level];
    const bool is_open = journey_is_open(&listing->journey, level);
    const int padding =
        at_least(0, listing->title_width - canvas_text_width(canvas, billing->text.title));
    const struct words time = earned.ticks > 0 ? score_time(earned.ticks) : (struct words){""};
    const struct words label = words_printed(
        "%2" PRIu32 "  %s%*s  %s %7s", level, billing->text.title, padding, "",
        is_open ? star_words(earned.stars, billing->on_offer, canvas->tier).text : "locked",
        time.text);
    const struct words lesson =
        lesson_words(billing->text.lesson, &listing->app->settings.bindings);
    struct list_row *row = list_add(&listing->list, label.text, is_open ? lesson.text : SHUT);
    row->kind = is_open ? ROW_PLAIN : ROW_SHUT;
    row->number = level;
}

static void fill(struct listing *listing, const char *pack, uint32_t chosen)
{
    struct list *list = &listing->list;
    uint32_t earned = 0;
    uint32_t on_offer = 0;
    const char *chapter = "";
    for (uint32_t level = 1; level <= listing->journey.length; level++) {
        const struct billing *billing = &listing->billings[level];
        if (billing_opens_chapter(billing, chapter)) {
            chapter = billing->chapter;
            list_add(list, chapter, "")->kind = ROW_HEADING;
        }
        if (level <= chosen)
            list->chosen = list->count;
        add_level(listing, level);
        earned += stars_count(listing->journey.levels[level].stars & billing->on_offer);
        on_offer += stars_count(billing->on_offer);
    }
    listing->title = words_printed("%s: %" PRIu32 " of %" PRIu32 " stars", pack_words(pack).text,
                                   earned, on_offer);
}

static enum page list_levels(struct app *app, const char *pack, enum page this_page)
{
    struct listing listing = {.app = app};
    struct error error;
    if (!journey_load(&listing.journey, pack, &error))
        error_add(&app->notice, &error);
    read_billings(&listing, pack);
    listing.list = (struct list){
        .title = listing.title.text, .verb = "play", .if_empty = "No levels.", .wraps_notes = true};
    fill(&listing, pack, larger(journey_next(&listing.journey), 1));
    free(listing.billings);
    const enum page next = list_run(app, &listing.list);
    if (next != PAGE_SAME)
        return next;
    return open_level(app, campaign_recipe(pack, listing.list.chosen_number), this_page);
}

enum page page_levels(struct app *app)
{
    return list_levels(app, app->campaign, PAGE_LEVELS);
}

enum page page_classic(struct app *app)
{
    return list_levels(app, PACK_CLASSIC, PAGE_CLASSIC);
}

/* The campaign's levels, with the player's stars. */
#include <inttypes.h>

#include "../term/terminal.h"
#include "level_words.h"
#include "list.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/stars.h"
#include "opener.h"

static void add_level(struct list *list, uint32_t level, uint32_t stars)
{
    const struct level_text text = campaign_text(level);
    const struct words row_of_stars =
        star_words(stars, stars_on_offer(GEMS_MAX), terminal_canvas()->tier);
    struct list_row *row =
        list_add(list, "%2" PRIu32 "  %-16s  %s", level, text.title, row_of_stars.text);
    snprintf(row->note, sizeof row->note, "%s", text.lesson);
}

enum page page_levels(struct app *app)
{
    struct stars stars;
    struct error error;
    if (!stars_load(&stars, &error))
        error_add(&app->notice, &error);
    char title[64];
    uint32_t total = 0;
    struct list list = {
        .title = title, .verb = "play", .chosen = (int)stars_next_level(&stars) - 1};
    for (uint32_t level = 1; level <= CAMPAIGN_LENGTH; level++) {
        add_level(&list, level, stars.of_level[level]);
        total += stars_count(stars.of_level[level]);
    }
    snprintf(title, sizeof title, "Campaign: %" PRIu32 " of %d stars", total,
             CAMPAIGN_LENGTH * STARS_PER_LEVEL);
    const enum page next = list_run(app, &list);
    struct recipe recipe = recipe_default();
    campaign_set_level(&recipe, (uint32_t)list.chosen + 1);
    return next == PAGE_SAME ? open_level(app, recipe, PAGE_LEVELS) : next;
}

/* The front door. Its first row is what the player most likely wants, so Enter is always enough. */
#include <inttypes.h>

#include "../term/terminal.h"
#include "ascent.h"
#include "calendar.h"
#include "lessons.h"
#include "list.h"
#include "logo.h"
#include "monkeymaze/game/billing.h"
#include "monkeymaze/game/journey.h"
#include "monkeymaze/game/ranking.h"
#include "monkeymaze/game/store.h"
#include "opener.h"
#include "save_list.h"

enum entry {
    CONTINUE,
    CAMPAIGN,
    LEVELS,
    EXPEDITION,
    DAILY,
    CUSTOM,
    SAVES,
    CLASSIC,
    RECORDS,
    HELP,
    QUIT,
    ENTRY_COUNT
};

/* PAGE_SAME for an entry without a page of its own. */
static const enum page pages[ENTRY_COUNT] = {
    [LEVELS] = PAGE_LEVELS,  [DAILY] = PAGE_CALENDAR,  [CUSTOM] = PAGE_CUSTOM,
    [SAVES] = PAGE_SAVES,    [RECORDS] = PAGE_RECORDS, [QUIT] = PAGE_QUIT,
    [CLASSIC] = PAGE_CLASSIC};

struct menu {
    struct list list;
    struct glimpse glimpse;
    struct dailies dailies;
    const char *expedition; /* the latest save of one; or NULL */
};

static void add(struct menu *menu, enum entry entry, const char *text, const char *note)
{
    list_add(&menu->list, text, note)->number = entry;
}

/* Continue passes over saves that cannot be read, so its note does too. */
static void add_continue(struct menu *menu, const struct file_list *saves)
{
    struct words words;
    for (size_t i = 0; i < saves->count; i++)
        if (describe_save(saves->names[i], &words))
            break;
    add(menu, CONTINUE, "Continue", words.text);
}

static void add_daily(struct menu *menu)
{
    const struct date today = date_at(time(NULL));
    add(menu, DAILY, calendar_label(&menu->dailies, today).text,
        calendar_week(&menu->dailies, today, terminal_canvas()).text);
}

static struct words expedition_note(const struct app *app)
{
    struct recipe recipe = recipe_default();
    struct ranking ranking;
    struct error ignored; /* the records tell of damage */
    tui_apply_settings(&app->settings, &recipe);
    ranking_load(&ranking, &ignored);
    const struct outing *best = ranking_at(&ranking, recipe.difficulty, 1);
    struct words note = {"Ten floors on one set of lives, with a shop between."};
    if (best)
        note = words_printed("Your best: %" PRIu32 " points. %s", best->points, note.text);
    ranking_release(&ranking);
    return note;
}

/* One that is under way comes before a new one, unless it is practice. */
static void add_expedition(struct menu *menu, const struct app *app, const struct file_list *saves)
{
    struct bookmark bookmark;
    for (size_t i = 0; i < saves->count; i++) {
        if (logbook_peek(saves->names[i], &bookmark) && !bookmark.is_practice) {
            menu->expedition = saves->names[i];
            add(menu, EXPEDITION, words_printed("Expedition: floor %" PRIu32, bookmark.floor).text,
                "Go on with it. To start another, give this one up.");
            return;
        }
    }
    add(menu, EXPEDITION, "Expedition", expedition_note(app).text);
}

/* `level` is 0 once every one is won. */
static void add_campaign(struct menu *menu, const struct app *app, uint32_t level)
{
    const struct words pack = pack_words(app->campaign);
    if (level > 0) {
        const struct level_text text = billing_of(app->campaign, level).text;
        add(menu, CAMPAIGN,
            words_printed("%s: level %" PRIu32 ", %s", pack.text, level, text.title).text,
            lesson_words(text.lesson, &app->settings.bindings).text);
    } else {
        add(menu, CAMPAIGN, words_printed("%s: the end", pack.text).text, "Your totals.");
    }
    add(menu, LEVELS, "Choose a level", "Its chapters, with your stars and best times.");
}

static void fill(struct menu *menu, const struct app *app, const struct file_list *saves,
                 uint32_t level)
{
    if (saves->count > 0)
        add_continue(menu, saves);
    add_campaign(menu, app, level);
    add_expedition(menu, app, saves);
    add_daily(menu);
    add(menu, CUSTOM, "Custom game", "Your own seed, size and monsters.");
    if (saves->count > 1)
        add(menu, SAVES, "Saved games", "Every game that you left unfinished.");
    add(menu, CLASSIC, "Classic levels", "Sixteen mazes from seeds, with stars of their own.");
    add(menu, RECORDS, "Records", "Your best times, and their recordings.");
    add(menu, HELP, "Help", "The keys, and what everything means.");
    add(menu, QUIT, "Quit", "");
}

static enum page follow(struct app *app, const struct menu *menu, uint32_t level)
{
    const enum entry entry = menu->list.chosen_number;
    if (entry == EXPEDITION && menu->expedition)
        return open_save(app, menu->expedition, PAGE_TITLE);
    if (entry == EXPEDITION)
        return open_expedition(app, NULL);
    if (entry == CONTINUE)
        return open_save(app, NULL, PAGE_TITLE);
    if (entry != CAMPAIGN)
        return pages[entry];
    if (level == 0)
        return show_finale(app, app->campaign);
    return open_level(app, campaign_recipe(app->campaign, level), PAGE_TITLE);
}

/* Backing out of help or of a page leaves the player on the row that led there. */
static int first_choice(const struct menu *menu, enum page previous)
{
    for (int row = 0; row < menu->list.count; row++) {
        const enum entry entry = menu->list.rows[row].number;
        const bool led_to_previous = previous != PAGE_SAME && pages[entry] == previous;
        if (menu->list.opens_help && entry == HELP)
            return row;
        if (!menu->list.opens_help && led_to_previous)
            return row;
    }
    return 0;
}

static enum page run_menu(struct app *app, struct menu *menu, const struct file_list *saves,
                          uint32_t level)
{
    for (;;) {
        fill(menu, app, saves, level);
        menu->list.chosen = first_choice(menu, app->previous);
        const enum page next = list_run(app, &menu->list);
        if (next != PAGE_SAME)
            return next;
        if (menu->list.chosen_number != HELP)
            return follow(app, menu, level);
        menu->list.opens_help = true; /* help is no page: it lies over the menu */
    }
}

enum page page_title(struct app *app)
{
    struct menu menu = {.list = {.verb = "choose", .draw_backdrop = logo_draw, .is_top = true}};
    menu.list.glimpse = &menu.glimpse;
    /* The maze is carved as a welcome, and is simply there when the player comes back. */
    menu.glimpse.is_still = app->settings.reduced_motion || app->previous != PAGE_SAME;
    struct journey journey;
    struct file_list saves;
    struct error error;
    if (!journey_load(&journey, app->campaign, &error))
        error_add(&app->notice, &error);
    if (!store_list(FOLDER_SAVES, &saves, &error))
        error_add(&app->notice, &error);
    if (!dailies_load(&menu.dailies, &error))
        error_add(&app->notice, &error);
    const enum page next = run_menu(app, &menu, &saves, journey_next(&journey));
    file_list_release(&saves);
    dailies_release(&menu.dailies);
    glimpse_release(&menu.glimpse);
    return next;
}

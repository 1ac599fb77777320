/* The front door. Its first row is what the player most likely wants, so Enter is always enough. */
#include <inttypes.h>
#include <string.h>

#include "../draw/making_view.h"
#include "../draw/window.h"
#include "../term/terminal.h"
#include "ascent.h"
#include "calendar.h"
#include "finale.h"
#include "lessons.h"
#include "list.h"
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

enum { LOGO_ROWS = 3, BACKDROP_SEED = 1 };

/* Two of these rows make one of the screen's. */
static const char *const logo[2 * LOGO_ROWS] = {
    "                                                    ",
    "#   #  ##  #  # #  # ### #   #   #   #  ##  #### ###",
    "## ## #  # ## # # #  #    # #    ## ## #  #    # #  ",
    "# # # #  # # ## ##   ##    #     # # # ####  ##  ## ",
    "#   # #  # #  # # #  #     #     #   # #  # #    #  ",
    "#   #  ##  #  # #  # ###   #     #   # #  # #### ###",
};
enum { LOGO_WIDTH = 52, LOGO_SPLIT = 32 };

static enum glyph block_for(bool has_upper, bool has_lower)
{
    if (has_upper && has_lower)
        return GLYPH_BLOCK;
    return has_upper ? GLYPH_UPPER_BLOCK : GLYPH_LOWER_BLOCK;
}

static void draw_logo(const struct canvas *canvas, int left)
{
    for (size_t y = 0; y < LOGO_ROWS; y++) {
        for (int x = 0; x < LOGO_WIDTH; x++) {
            const bool has_upper = logo[2 * y][x] == '#';
            const bool has_lower = logo[2 * y + 1][x] == '#';
            if (has_upper || has_lower)
                canvas_glyph(canvas, left + x, (int)y, x < LOGO_SPLIT ? STYLE_TITLE : STYLE_KEY,
                             block_for(has_upper, has_lower));
        }
    }
}

static void draw_maze(const struct canvas *body, struct glimpse *glimpse)
{
    const int width = at_most((body->width - 1) / ROOM_COLUMNS, MAKING_SIDE_MAX);
    const int height = at_most((body->height - 1) / ROOM_ROWS, MAKING_SIDE_MAX);
    const struct carving plan = {.seed = BACKDROP_SEED,
                                 .width = (uint32_t)width,
                                 .height = (uint32_t)height,
                                 .strategy = strategy_at(0)};
    making_draw(body, glimpse_of(glimpse, &plan), MAKING_ORNAMENT);
}

static void draw_centred(const struct canvas *canvas, int y, enum style style, const char *text)
{
    canvas_text(canvas, (canvas->width - (int)strlen(text)) / 2, y, style, text);
}

static struct canvas draw_backdrop(const struct canvas *body, const struct list *list)
{
    const int menu_rows = list->count + 2;
    const int height = LOGO_ROWS + 3 + menu_rows;
    if (body->width < LOGO_WIDTH + 16 || body->height < height + 2) {
        draw_centred(body, 0, STYLE_TITLE, "M O N K E Y M A Z E");
        return canvas_part(body, (struct rect){0, 1, body->width, body->height - 1});
    }
    draw_maze(body, list->glimpse);
    const struct rect frame = {(body->width - LOGO_WIDTH) / 2 - 4, (body->height - height) / 2 - 1,
                               LOGO_WIDTH + 8, height + 2};
    const struct canvas box = canvas_box(body, frame, STYLE_WALL);
    if (body->tier > TIER_UNICODE) /* the logo needs half blocks */
        draw_centred(&box, 1, STYLE_TITLE, "M O N K E Y M A Z E");
    else
        draw_logo(&box, (box.width - LOGO_WIDTH) / 2);
    draw_centred(&box, LOGO_ROWS + 1, STYLE_DIM, "Take the key. Stay unseen. Time is yours.");
    return canvas_part(&box, (struct rect){0, LOGO_ROWS + 3, box.width, menu_rows});
}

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
    struct menu menu = {.list = {.verb = "choose", .draw_backdrop = draw_backdrop, .is_top = true}};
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

/* The title menu. Its first row is what the player most likely wants, so Enter is always enough. */
#include <inttypes.h>

#include "calendar.h"
#include "custom_game.h"
#include "editor/open.h"
#include "expedition/flow.h"
#include "logo.h"
#include "monkeymaze/modes/describe.h"
#include "monkeymaze/modes/expedition/high_scores.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/puzzles.h"
#include "monkeymaze/store/store.h"
#include "play/flow.h"
#include "play/lessons.h"
#include "save_list.h"

/* A shorter run is not worth the first row. It is still among the saved games. */
enum { CONTINUE_TICKS_MIN = 3 * TICKS_PER_SECOND };

enum entry {
    CONTINUE,
    PACK,
    LEVELS,
    PUZZLES,
    DAILY,
    EXPEDITION,
    MORE,
    /* These are the rows of the menu that MORE opens. */
    CUSTOM,
    SAVES,
    CLASSIC,
    RECORDS,
    EDITOR,
    HELP,
    QUIT
};

struct title {
    struct app *app;
    struct list list, more;
    struct maze_preview preview;
    struct custom_game custom;
    struct file_list saves;
    const char *save_to_continue; /* one of `saves`, or NULL for the latest that loads */
    const char *expedition_save;  /* one of `saves`, or NULL */
    uint32_t next_level;          /* of the app's pack, or 0 if all are won */
};

static bool is_too_short_to_offer(const char *path)
{
    struct expedition_summary summary;
    struct recipe recipe;
    uint32_t ticks = 0;
    return !expedition_log_peek(path, &summary) && recording_peek(path, &recipe, &ticks) &&
           ticks < CONTINUE_TICKS_MIN;
}

/* Continue is for the latest save that is readable and long enough. If there is none, a save that
 * cannot be read is offered, so that the player learns what is wrong with it. */
static void add_continue(struct title *title)
{
    struct phrase note = {""};
    bool has_passed_short_run = false;
    for (size_t i = 0; i < title->saves.count; i++) {
        const char *path = title->saves.names[i];
        if (is_too_short_to_offer(path)) {
            has_passed_short_run = true;
            continue;
        }
        title->save_to_continue = has_passed_short_run ? path : NULL;
        if (describe_save(path, &note))
            break;
    }
    if (note.text[0])
        menu_add(&title->list.menu, CONTINUE, "Continue", note.text);
}

static void add_pack(struct title *title)
{
    struct app *app = title->app;
    struct pack_progress progress;
    struct error error;
    if (!pack_progress_load(&progress, app->pack, &error))
        error_add(&app->ui.notice, &error);
    title->next_level = pack_progress_next(&progress);
    const struct phrase name = describe_pack(app->pack);
    if (title->next_level > 0) {
        const struct level_summary level = level_summary_of(app->pack, title->next_level);
        menu_add(
            &title->list.menu, PACK,
            phrase_format("%s: level %" PRIu32 ", %s", name.text, title->next_level, level.title)
                .text,
            lesson_with_keys(level.lesson, &app->ui.settings.bindings).text);
    } else {
        menu_add(&title->list.menu, PACK, phrase_format("%s: the end", name.text).text,
                 "Your totals.");
    }
    menu_add(&title->list.menu, LEVELS, "Choose a level",
             "Its chapters, with your stars and best times.");
}

static struct phrase describe_new_expedition(enum difficulty difficulty)
{
    struct high_scores scores;
    struct error ignored; /* The list of records reports any damage. */
    high_scores_load(&scores, &ignored);
    const struct high_score *best = high_scores_at(&scores, difficulty, 1);
    struct phrase note = {"Ten floors on one set of lives, with a shop between."};
    if (best)
        note = phrase_format("Your best: %" PRIu32 " points. %s", best->points, note.text);
    high_scores_release(&scores);
    return note;
}

/* An unfinished expedition is offered instead of a new one, unless it is practice. */
static void add_expedition(struct title *title)
{
    struct expedition_summary summary;
    title->expedition_save = NULL;
    for (size_t i = 0; i < title->saves.count && !title->expedition_save; i++)
        if (expedition_log_peek(title->saves.names[i], &summary) && !summary.is_practice)
            title->expedition_save = title->saves.names[i];
    if (title->expedition_save)
        menu_add(&title->list.menu, EXPEDITION,
                 phrase_format("Expedition: floor %" PRIu32, summary.floor).text,
                 "Go on with it. To start another, give this one up.");
    else
        menu_add(&title->list.menu, EXPEDITION, "Expedition",
                 describe_new_expedition(title->app->ui.settings.difficulty).text);
}

static void add_puzzles(struct title *title)
{
    struct solved_puzzles solved;
    struct error error;
    if (!puzzles_count_solved(&solved, &error))
        error_add(&title->app->ui.notice, &error);
    uint32_t total = 0;
    for (enum grade grade = 0; grade < GRADE_COUNT; grade++)
        total += solved.of_grade[grade];
    struct phrase label = {"Puzzles"};
    if (total > 0)
        phrase_append(&label, ": %" PRIu32 " solved", total);
    menu_add(&title->list.menu, PUZZLES, label.text,
             "Endless small heists that need echoes, in three grades.");
}

static void add_daily(struct title *title)
{
    struct ui *ui = &title->app->ui;
    struct dailies dailies;
    struct error error;
    if (!dailies_load(&dailies, &error))
        error_add(&ui->notice, &error);
    menu_add(&title->list.menu, DAILY, calendar_label(&dailies, ui_today(ui)).text,
             calendar_week(&dailies, ui_today(ui), ui_canvas(ui)).text);
    dailies_release(&dailies);
}

static void fill(struct title *title)
{
    struct menu *menu = &title->list.menu;
    struct error error;
    menu_clear(menu);
    file_list_release(&title->saves);
    if (!store_list(FOLDER_SAVES, &title->saves, &error))
        error_add(&title->app->ui.notice, &error);
    add_continue(title);
    add_pack(title);
    add_puzzles(title);
    add_daily(title);
    add_expedition(title);
    menu_add(menu, MORE, "More",
             "Custom game, classic levels, saved games, records, editor and help.");
}

static void refill(struct title *title)
{
    const uint32_t selected = menu_selected(&title->list.menu);
    fill(title);
    menu_select(&title->list.menu, selected);
}

static void on_new_day(void *context)
{
    const struct list *list = context;
    refill(list->owner);
}

static struct canvas draw_backdrop(const struct list *list, const struct canvas *body)
{
    struct title *title = list->owner;
    return logo_draw(body, &title->preview, list->menu.count + 2);
}

static enum result open_entry(struct title *title, enum entry entry)
{
    struct app *app = title->app;
    switch (entry) {
    case CONTINUE:
        return resume_save(app, title->save_to_continue);
    case PACK:
        if (title->next_level == 0)
            return pack_ending_run(app, app->pack);
        return play_level(app, pack_recipe(app->pack, title->next_level));
    case LEVELS:
        return level_list_run(app, app->pack);
    case EXPEDITION:
        return title->expedition_save ? resume_save(app, title->expedition_save)
                                      : expedition_play_new(app);
    case PUZZLES:
        return puzzle_list_run(app);
    case DAILY:
        return calendar_run(app);
    case CUSTOM:
        return custom_game_run(app, &title->custom);
    case SAVES:
        return save_list_run(app);
    case CLASSIC:
        return level_list_run(app, PACK_CLASSIC);
    case RECORDS:
        return record_list_run(app);
    case EDITOR:
        return editor_choose_and_run(app);
    case HELP:
        ui_press(&app->ui, ACTION_HELP);
        return RESULT_BACK;
    case MORE: /* title_run opens it. */
    case QUIT:
        break;
    }
    return RESULT_QUIT;
}

static enum result run_more(struct title *title)
{
    struct ui *ui = &title->app->ui;
    struct menu *menu = &title->more.menu;
    menu_add(menu, CUSTOM, "Custom game", "Your own seed, size and monsters.");
    menu_add(menu, CLASSIC, "Classic levels", "Sixteen mazes from seeds, with stars of their own.");
    menu_add(menu, SAVES, "Saved games", "Every game that you left unfinished.");
    menu_add(menu, RECORDS, "Records", "Your best times, and their recordings.");
    menu_add(menu, EDITOR, "Level editor", "Draw a level of your own, and have it proved.");
    menu_add(menu, HELP, "Help", "The keys, and what everything means.");
    menu_add(menu, QUIT, "Quit", "");
    enum result result = RESULT_BACK;
    while (result == RESULT_BACK && !ui->is_quitting && list_run(ui, &title->more) == RESULT_DONE)
        result = open_entry(title, menu_selected(menu));
    menu_clear(menu);
    return result;
}

/* After a menu the cursor stays where it was. After a game it returns to the first row. */
void title_run(struct app *app, bool is_first_screen)
{
    struct title title = {.app = app,
                          .preview.is_still = app->ui.settings.reduced_motion || !is_first_screen};
    title.list = (struct list){.verb = "choose",
                               .has_no_way_back = true,
                               .wraps_notes = true,
                               .draw_backdrop = draw_backdrop,
                               .owner = &title,
                               .screen.new_day = on_new_day};
    title.more = (struct list){.title = "More", .verb = "choose", .wraps_notes = true};
    maze_preview_attach(&title.preview, &title.list.screen);
    fill(&title);
    while (list_run(&app->ui, &title.list) == RESULT_DONE) {
        const enum entry entry = menu_selected(&title.list.menu);
        const enum result result = entry == MORE ? run_more(&title) : open_entry(&title, entry);
        if (result == RESULT_QUIT || app->ui.is_quitting)
            break;
        title.preview.is_still = true;
        refill(&title);
        if (result == RESULT_TITLE)
            title.list.menu.selected = 0;
    }
    menu_clear(&title.list.menu);
    file_list_release(&title.saves);
    maze_preview_release(&title.preview);
}

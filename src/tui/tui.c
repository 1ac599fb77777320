#include "monkeymaze/tui/tui.h"

#include <inttypes.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "draw/footer.h"
#include "draw/picture.h"
#include "monkeymaze/base/quote.h"
#include "screens/opener.h"
#include "term/terminal.h"

enum { FITTING_SIDE_MIN = 2, FITTING_SIDE_MAX = 256 };

struct words tui_fitting_size(void)
{
    struct winsize window = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0)
        window = (struct winsize){.ws_col = 80, .ws_row = 24};
    const int rows = window.ws_row - 1 - FOOTER_ROWS;
    return words_printed(
        "%dx%d", clamp((window.ws_col - 1) / ROOM_COLUMNS, FITTING_SIDE_MIN, FITTING_SIDE_MAX),
        clamp((rows - 1) / ROOM_ROWS, FITTING_SIDE_MIN, FITTING_SIDE_MAX));
}

void tui_apply_settings(const struct settings *settings, struct recipe *recipe)
{
    struct error error;
    if (!recipe_has(recipe, OPTION_DIFFICULTY) && !recipe->daily[0] &&
        settings->difficulty != recipe->difficulty)
        recipe_set(recipe, OPTION_DIFFICULTY, difficulty_names[settings->difficulty], &error);
}

static void turn_pages(struct app *app, const struct opening *opening)
{
    static const enum page first[] = {[OPENING_TITLE] = PAGE_TITLE,
                                      [OPENING_PLAY] = PAGE_PLAY,
                                      [OPENING_RESUME] = PAGE_RESUME,
                                      [OPENING_WATCH] = PAGE_WATCH,
                                      [OPENING_MAKING] = PAGE_MAKING};
    static enum page (*const pages[PAGE_QUIT])(struct app *) = {
        [PAGE_TITLE] = page_title,       [PAGE_LEVELS] = page_levels,
        [PAGE_CUSTOM] = page_custom,     [PAGE_RECORDS] = page_records,
        [PAGE_SAVES] = page_saves,       [PAGE_PLAY] = page_play,
        [PAGE_RESUME] = page_resume,     [PAGE_WATCH] = page_watch,
        [PAGE_CALENDAR] = page_calendar, [PAGE_MAKING] = page_making,
        [PAGE_CLASSIC] = page_classic,   [PAGE_EXPEDITION] = page_expedition,
        [PAGE_TOUR] = page_tour,         [PAGE_LAST] = page_last,
    };
    const enum opening_scene scene = opening->scene;
    if (scene == OPENING_PLAY && !app->game.logbook)
        clock_set_scale(&app->game.run->clock, speed_scale(app->settings.speed));
    if (!show_settings_errors(app, scene != OPENING_WATCH && scene != OPENING_MAKING))
        return;
    enum page page = scene == OPENING_LEVELS ? open_pack(app, opening->pack) : first[scene];
    if (app->game.logbook)
        page = scene == OPENING_WATCH ? PAGE_TOUR : PAGE_EXPEDITION;
    while (page != PAGE_QUIT) {
        const enum page next = pages[page](app);
        app->previous = page;
        page = next;
    }
}

static void say_how_to_continue(const struct game *game)
{
    const char *path = game->is_continued_from_copy ? game->copy_path : game->save_path;
    if (!path || !file_exists(path)) /* Another process has finished this game. */
        return;
    fputs("Saved. To go on with it: monkeymaze --continue", stdout);
    if (game->is_continued_from_copy) {
        putchar(' ');
        quote_shell(stdout, path);
    }
    putchar('\n');
}

/* A ghost's level is named by its recording, because the current options may no longer produce that
 * level. */
static void say_how_to_play_again(const struct game *game)
{
    const struct recipe *recipe = game->run->level->recipe;
    printf("To play this %s again: monkeymaze", game->logbook ? "expedition" : "level");
    if (game->ghost && game->ghost->is_given) {
        fputs(" --ghost ", stdout);
        quote_shell(stdout, game->ghost->path);
        if (recipe->floor > 0)
            printf(" --floor %" PRIu32, recipe->floor);
    } else {
        recipe_print(stdout, game->logbook ? &game->logbook->expedition.recipe : recipe);
    }
    putchar('\n');
}

static void say_goodbye(const struct app *app)
{
    if (app->is_saved)
        say_how_to_continue(&app->game);
    if (app->game.run)
        say_how_to_play_again(&app->game);
    share_print(stdout, &app->share);
    fflush(stdout);
    clearerr(stdout); /* A write fails after a hang-up, and that is not an error. */
}

bool tui_run(struct opening *opening, struct error *error)
{
    struct app app = {.settings = opening->settings,
                      .game = opening->game,
                      .making = opening->making,
                      .recipe = opening->recipe,
                      .campaign = PACK_HEIST,
                      .after_watching = PAGE_QUIT,
                      .notice = opening->notice};
    opening->game = (struct game){0};
    if (terminal_open(app.settings.theme, app.settings.ascii, &app.failure)) {
        turn_pages(&app, opening);
        terminal_close();
        terminal_report_fallback(stderr);
        say_goodbye(&app);
    }
    game_release(&app.game);
    making_free(app.making);
    *error = app.failure;
    if (!app.failure.message[0])
        terminal_reraise();
    return !app.failure.message[0];
}

#include "ascent.h"

#include "level_words.h"
#include "monkeymaze/game/campaign.h"
#include "prelude.h"
#include "waiting.h"

enum page open_expedition(struct app *app, const struct recipe *again)
{
    struct recipe recipe = recipe_default();
    campaign_set_random_seed(&recipe);
    tui_apply_settings(&app->settings, &recipe);
    struct logbook *logbook = logbook_new(again ? again : &recipe);
    game_release(&app->game);
    app->game = game_start_expedition(logbook);
    return PAGE_EXPEDITION;
}

struct building {
    const struct expedition *expedition;
    struct level *level;
};

static void build(void *context, struct progress *progress)
{
    struct building *building = context;
    building->level = expedition_make_floor(building->expedition, progress);
}

/* It is saved at once, or else a look at the floor could be had before choosing in the shop. */
static enum page open_floor(struct app *app)
{
    struct game *game = &app->game;
    struct building building = {.expedition = &game->logbook->expedition};
    const struct recipe recipe = expedition_recipe(building.expedition);
    if (!show_prelude_during(app, &recipe, level_title(&recipe).text, build, &building)) {
        level_free(building.level);
        if (game_is_begun(game))
            app->is_saved = game_save(game, &app->failure);
        return PAGE_QUIT;
    }
    if (!building.level)
        return game->run ? PAGE_EXPEDITION : PAGE_TITLE;
    game_begin_floor(game, building.level);
    clock_set_scale(&game->run->clock, speed_scale(app->settings.speed));
    if (game_is_begun(game))
        game_autosave(game, &app->notice);
    return PAGE_PLAY;
}

/* For one that was given up, or whose game was killed as it ended. */
static enum page conclude(struct app *app)
{
    struct wait wait;
    const struct summary summary =
        game_finish(&app->game, waiting_start(&wait, app, "Waiting for another game"));
    if (summary.share.line[0])
        app->share = summary.share;
    error_add(wait.must_quit ? &app->failure : &app->notice, &summary.trouble);
    app->after_watching = PAGE_TITLE;
    return wait.must_quit ? PAGE_QUIT : PAGE_LAST;
}

enum page page_expedition(struct app *app)
{
    const struct logbook *logbook = app->game.logbook;
    if (logbook_is_on_floor(logbook))
        return recording_world(app->game.run)->tick > 0 ? PAGE_RESUME : PAGE_PLAY;
    if (game_is_over(&app->game))
        return conclude(app);
    const enum page next = logbook->run_count > 0 ? show_shop(app) : PAGE_PLAY;
    return next == PAGE_PLAY ? open_floor(app) : next;
}

/* A floor that is not being watched rests at its last tick, where the logbook needs it. */
static enum page watch_floor(struct app *app, uint32_t floor)
{
    struct game *game = &app->game;
    game->run = game->logbook->runs[floor - 1];
    const enum page next = page_watch(app);
    if (next != PAGE_RESUME) {
        recording_seek(game->run, history_length(game->run->history));
        game->run = game->logbook->runs[game->logbook->run_count - 1];
    }
    return next;
}

enum page tour(struct app *app, uint32_t floor)
{
    const struct logbook *logbook = app->game.logbook;
    while (floor <= logbook->run_count) {
        const enum page after_floor = watch_floor(app, floor);
        if (after_floor != PAGE_TOUR)
            return after_floor;
        if (expedition_has_shop_after(&logbook->expedition, floor)) {
            const enum page after_shop = show_shop_as_left(app, &floor);
            if (after_shop != PAGE_TOUR)
                return after_shop;
        }
        floor++;
    }
    return game_is_over(&app->game) ? PAGE_LAST : app->after_watching;
}

enum page page_tour(struct app *app)
{
    return tour(app, 1);
}

#include "flow.h"

#include "monkeymaze/game/saves.h"
#include "monkeymaze/modes/expedition/game.h"
#include "play/flow.h"
#include "play/intro.h"
#include "play/play.h"
#include "play/viewer.h"
#include "results.h"
#include "shop.h"

/* Where the player is in the flow. Each function below runs one step and returns the next. */
enum flow_step { STEP_PLAY, STEP_WATCH, STEP_RESULTS, STEP_LEAVE };

struct flow {
    struct app *app;
    struct game game;
    uint32_t floor;  /* where STEP_WATCH begins */
    bool has_played; /* If not, leaving goes back to where the recording was chosen. */
    bool is_from_results;
};

struct floor_job {
    const struct expedition *expedition;
    struct level_bundle bundle;
};

static void make_floor(void *context, struct progress *progress)
{
    struct floor_job *job = context;
    job->bundle = expedition_make_floor(job->expedition, progress);
}

/* The floor is saved at once. Otherwise a player could look at it, quit, and choose again in the
 * shop. */
static enum flow_step begin_floor(struct app *app, struct game *game)
{
    struct floor_job job = {.expedition = &game_expedition(game)->expedition};
    const struct recipe recipe = expedition_recipe(job.expedition);
    intro_run(&app->ui, &recipe, make_floor, &job);
    if (!job.bundle.level || app->ui.is_quitting) {
        level_bundle_free(job.bundle);
        return game->run ? STEP_PLAY : STEP_LEAVE;
    }
    game_begin_floor(game, job.bundle);
    clock_set_scale(&game->run->clock, speed_scale(app->ui.settings.speed));
    if (game_is_begun(game))
        game_autosave(game, &app->ui.notice);
    return STEP_PLAY;
}

/* This is for an expedition that was given up, or whose game was killed just as it ended. */
static enum flow_step conclude(struct app *app, struct game *game)
{
    struct busy busy;
    const struct game_result result =
        game_finish(game, busy_start(&busy, &app->ui, "Waiting for another game"));
    if (result.share.line[0])
        app->share = result.share;
    error_add(app->ui.is_quitting ? &app->failure : &app->ui.notice, &result.errors);
    return STEP_RESULTS;
}

static enum flow_step play_floor(struct app *app, struct game *game)
{
    const bool is_under_way = recording_world(game->run)->tick > 0;
    const struct play_exit exit =
        play_run(app, game, &(struct hints){0}, is_under_way ? STATE_PAUSED : STATE_WAITING);
    if (exit.destination == TO_SHOP)
        return game_is_over(game) ? STEP_RESULTS : STEP_PLAY;
    if (exit.destination != TO_GIVING_UP)
        return STEP_LEAVE;
    game_give_up(game);
    return STEP_PLAY;
}

static enum flow_step play(struct flow *flow)
{
    struct game *game = &flow->game;
    const struct expedition_log *log = game_expedition(game);
    flow->has_played = true;
    if (expedition_log_is_on_floor(log))
        return play_floor(flow->app, game);
    if (game_is_over(game))
        return conclude(flow->app, game);
    if (log->run_count > 0 && shop_run(flow->app, game) != RESULT_DONE)
        return STEP_LEAVE;
    return begin_floor(flow->app, game);
}

/* A floor that is not being watched is left at its last tick, because the log needs it there. */
static enum viewer_exit watch_floor(struct flow *flow, uint32_t floor)
{
    struct game *game = &flow->game;
    const struct expedition_log *log = game_expedition(game);
    game->run = log->runs[floor - 1];
    const enum viewer_exit exit = viewer_run(flow->app, game, floor <= log->expedition.floor_count);
    if (exit != VIEWER_TAKEN_OVER) {
        recording_seek(game->run, history_length(game->run->history));
        game->run = log->runs[log->run_count - 1];
    }
    return exit;
}

static enum flow_step watch(struct flow *flow)
{
    const struct expedition_log *log = game_expedition(&flow->game);
    const enum flow_step back = flow->is_from_results ? STEP_RESULTS : STEP_LEAVE;
    for (uint32_t floor = flow->floor; floor <= log->run_count; floor++) {
        const enum viewer_exit exit = watch_floor(flow, floor);
        if (exit != VIEWER_WENT_ON)
            return exit == VIEWER_TAKEN_OVER ? STEP_PLAY : back;
        if (expedition_has_shop_after(&log->expedition, floor) &&
            shop_watch(flow->app, &flow->game, &floor) != RESULT_DONE)
            return back;
    }
    return game_is_over(&flow->game) ? STEP_RESULTS : back;
}

/* `again` is the recipe of an expedition to repeat, or NULL for a new one. */
static struct game start_game(const struct app *app, const struct recipe *again)
{
    struct recipe recipe = recipe_default();
    recipe_set_random_seed(&recipe);
    screens_apply_settings(&app->ui.settings, &recipe);
    return game_start_expedition(expedition_log_new(again ? again : &recipe));
}

static enum flow_step show_results(struct flow *flow)
{
    const struct expedition_log *log = game_expedition(&flow->game);
    const uint32_t choice = results_run(flow->app, log);
    if (choice == RESULTS_LEAVE)
        return STEP_LEAVE;
    flow->floor = choice;
    flow->is_from_results = true;
    if (choice <= FLOOR_COUNT)
        return STEP_WATCH;
    const struct game next =
        start_game(flow->app, choice == RESULTS_SAME_SEED ? &log->expedition.recipe : NULL);
    game_release(&flow->game);
    flow->game = next;
    return STEP_PLAY;
}

static enum result run(struct app *app, struct game game, enum flow_step step)
{
    static enum flow_step (*const steps[])(struct flow *) = {
        [STEP_PLAY] = play, [STEP_WATCH] = watch, [STEP_RESULTS] = show_results};
    struct flow flow = {.app = app, .game = game, .floor = 1};
    while (step != STEP_LEAVE && !app->ui.is_quitting)
        step = steps[step](&flow);
    app_close_game(app, &flow.game,
                   app->ui.is_quitting && flow.has_played && save_on_quitting(app, &flow.game));
    return flow.has_played && !app->ui.is_quitting ? RESULT_TITLE : ui_back_or_quit(&app->ui);
}

enum result expedition_play(struct app *app, struct game game)
{
    return run(app, game, STEP_PLAY);
}

enum result expedition_play_new(struct app *app)
{
    return run(app, start_game(app, NULL), STEP_PLAY);
}

enum result expedition_watch(struct app *app, struct game game)
{
    return run(app, game, STEP_WATCH);
}

#include "flow.h"

#include <stdlib.h>
#include <string.h>

#include "editor/open.h"
#include "expedition/flow.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/modes/open.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/store.h"
#include "play.h"
#include "story.h"
#include "viewer.h"

/* One level after another, until the player quits or goes to a menu. */
struct sitting {
    struct app *app;
    struct game game;
    struct hints hints;
    enum play_state start; /* of the next play screen */
};

static bool has_any_save(void)
{
    struct file_list saves;
    struct error ignored;
    store_list(FOLDER_SAVES, &saves, &ignored);
    const bool has_any = saves.count > 0;
    file_list_release(&saves);
    return has_any;
}

/* A level that was only looked at must not replace a real run, either in the player's own file or
 * as the latest game to continue. */
bool save_on_quitting(struct app *app, struct game *game)
{
    if (!game->run || game_is_over(game))
        return false;
    const bool is_begun = game_is_begun(game) || game->files.save_path;
    if (is_begun || (!app->has_left_a_run && !has_any_save()))
        return game_save(game, &app->failure);
    if (!app->has_left_a_run)
        game_save_copy(game, &app->failure);
    return false;
}

/* On failure it returns NO_LEVEL_BUNDLE, and the first error becomes the notice. */
static struct level_bundle make_level(struct app *app, struct recipe recipe)
{
    struct busy busy;
    struct diagnostics diagnostics = {0};
    recipe_complete(&recipe);
    screens_apply_settings(&app->ui.settings, &recipe);
    struct level_bundle bundle =
        proof_level(&recipe, busy_start(&busy, &app->ui, "Proving the level fair"), &diagnostics);
    if (!bundle.level)
        error_set(&app->ui.notice, "%s", diagnostics_first_error(&diagnostics));
    diagnostics_release(&diagnostics);
    return bundle;
}

static void set_speed(const struct app *app, struct game *game)
{
    clock_set_scale(&game->run->clock, speed_scale(app->ui.settings.speed));
}

/* The present run is dropped only once the other level is ready. Returns false if it cannot be
 * made. */
static bool replace_level(struct sitting *sitting, struct recipe recipe, bool keeps_copy)
{
    struct level_bundle bundle = make_level(sitting->app, recipe);
    if (!bundle.level)
        return false;
    struct game next = game_start(recording_new(bundle));
    game_drop(&sitting->game, &sitting->app->ui.notice);
    game_copy_to(&next, keeps_copy ? sitting->game.files.copy_path : NULL);
    if (level_hash(next.run->level) == level_hash(sitting->game.run->level))
        next.run->assists.hints = sitting->game.run->assists.hints;
    game_release(&sitting->game);
    sitting->game = next;
    sitting->hints = (struct hints){0};
    set_speed(sitting->app, &sitting->game);
    return true;
}

static enum result go_to_level(struct sitting *sitting, struct recipe recipe)
{
    if (replace_level(sitting, recipe, false)) {
        story_run(&sitting->app->ui, sitting->game.run);
        return RESULT_NONE;
    }
    sitting->start = STATE_PAUSED;
    return game_is_over(&sitting->game) ? RESULT_TITLE : RESULT_NONE;
}

/* A save from another version, or a ghost's recording, holds a level that its files would not give.
 */
static bool is_out_of_date(const struct game *game)
{
    const struct level *level = game->run->level;
    if (level_version(level) != VERSION_NOW || (game->ghost && game->ghost->is_given))
        return false;
    return source_fingerprint(game->run->recipe) != game->run->metadata->fingerprint;
}

/* The level is made again if its files have changed. If they now have an error, the old level
 * starts again, unless the run was left only in order to see the edit. That run goes on. */
static void retry(struct sitting *sitting, bool is_for_edit)
{
    struct game *game = &sitting->game;
    struct recipe *recipe = game->run->recipe;
    if (pack_follow_level(recipe) && (is_for_edit || is_out_of_date(game)) &&
        replace_level(sitting, recipe_choices(recipe), true))
        return;
    const struct world *world = recording_world(game->run);
    if ((is_for_edit || sitting->app->ui.is_quitting) && world->tick > 0 && !world_is_over(world)) {
        sitting->start = STATE_PAUSED;
        return;
    }
    game_drop(game, &sitting->app->ui.notice);
    recording_restart(game->run);
    sitting->hints.retries++;
}

/* Replaces the player's finished run with the pilot's, and shows that. */
static void demonstrate(struct sitting *sitting, struct solve_request request)
{
    struct app *app = sitting->app;
    struct game *game = &sitting->game;
    struct busy busy;
    const uint32_t hints = game->run->assists.hints;
    game_drop(game, &app->ui.notice);
    bool is_taken_over = false;
    if (game_hand_to_pilot(game, request, busy_start(&busy, &app->ui, "Looking for a way")))
        is_taken_over = viewer_run(app, game, false) == VIEWER_TAKEN_OVER;
    game->run->assists.hints = hints;
    if (is_taken_over)
        sitting->start = STATE_PAUSED;
    else
        recording_restart(game->run);
}

static enum result go_to_next_level(struct sitting *sitting, const struct game_result *result)
{
    struct recipe *recipe = sitting->game.run->recipe;
    pack_follow_level(recipe);
    if (!result->completes_pack && !pack_is_last(recipe))
        return go_to_level(sitting, pack_next_recipe(recipe));
    pack_ending_run(sitting->app, recipe->source.path);
    return RESULT_TITLE;
}

/* Returns RESULT_NONE if there is another run to play. */
static enum result follow(struct sitting *sitting, const struct play_exit *exit)
{
    sitting->start = STATE_WAITING;
    switch (exit->destination) {
    case TO_RETRY:
    case TO_EDITED:
        retry(sitting, exit->destination == TO_EDITED);
        return RESULT_NONE;
    case TO_DEMONSTRATION:
        demonstrate(sitting, request_to_show(&exit->result.score));
        return RESULT_NONE;
    case TO_EDITOR:
        retry(sitting, false);
        editor_run_on_copy(sitting->app, recording_bundle(sitting->game.run));
        return RESULT_NONE;
    case TO_NEW_MAZE:
        return go_to_level(sitting, recipe_with_new_seed(sitting->game.run->recipe));
    case TO_NEXT_LEVEL:
        return go_to_next_level(sitting, &exit->result);
    default:
        return RESULT_TITLE;
    }
}

static enum result play(struct app *app, struct game game, enum play_state start)
{
    if (game.mode->series)
        return expedition_play(app, game);
    struct sitting sitting = {.app = app, .game = game, .start = start};
    enum result result = RESULT_NONE;
    while (result == RESULT_NONE) {
        const struct level_source *source = &sitting.game.run->recipe->source;
        if (source->kind == SOURCE_PACK)
            memcpy(app->pack, source->path, sizeof app->pack);
        const struct play_exit exit = play_run(app, &sitting.game, &sitting.hints, sitting.start);
        if (!app->ui.is_quitting)
            result = follow(&sitting, &exit);
        if (app->ui.is_quitting)
            result = RESULT_QUIT;
    }
    app_close_game(app, &sitting.game,
                   result == RESULT_QUIT && save_on_quitting(app, &sitting.game));
    return result;
}

enum result play_new_game(struct app *app, struct game game)
{
    if (game.run) {
        set_speed(app, &game);
        story_run(&app->ui, game.run);
    }
    return play(app, game, STATE_WAITING);
}

enum result resume_game(struct app *app, struct game game)
{
    return play(app, game, STATE_PAUSED);
}

enum result watch_game(struct app *app, struct game game)
{
    if (game.mode->series)
        return expedition_watch(app, game);
    if (viewer_run(app, &game, false) == VIEWER_TAKEN_OVER)
        return resume_game(app, game);
    app_close_game(app, &game, false);
    return ui_back_or_quit(&app->ui);
}

enum result play_level(struct app *app, struct recipe recipe)
{
    struct level_bundle bundle = make_level(app, recipe);
    return bundle.level ? play_new_game(app, game_start(recording_new(bundle)))
                        : ui_back_or_quit(&app->ui);
}

enum result resume_save(struct app *app, const char *path)
{
    struct busy busy;
    struct game game;
    if (!game_continue(&game, path, busy_start(&busy, &app->ui, "Loading"), &app->ui.notice))
        return ui_back_or_quit(&app->ui);
    return resume_game(app, game);
}

enum result watch_recording(struct app *app, const char *path)
{
    struct busy busy;
    struct game game;
    if (!game_load(&game, path, busy_start(&busy, &app->ui, "Loading"), &app->ui.notice))
        return ui_back_or_quit(&app->ui);
    return watch_game(app, game);
}

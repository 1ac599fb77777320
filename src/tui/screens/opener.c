#include "opener.h"

#include <stdlib.h>
#include <string.h>

#include "assist.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/level/pack.h"
#include "waiting.h"

static enum page give_up(const struct wait *wait, enum page page)
{
    return wait->must_quit ? PAGE_QUIT : page;
}

static void install(struct app *app, struct game game)
{
    game_release(&app->game);
    app->game = game;
    app->retries = 0;
}

/* NULL on failure, and then the first complaint is the app's notice. */
static struct level *make_level(struct app *app, struct recipe recipe, struct wait *wait)
{
    struct mem_stream complaints;
    enum refusal refusal = REFUSED_FILE;
    campaign_complete(&recipe);
    tui_apply_settings(&app->settings, &recipe);
    struct level *level = proof_level(&recipe, waiting_start(wait, app, "Proving the level fair"),
                                      mem_stream_open(&complaints), &refusal);
    const char *text = mem_stream_close(&complaints);
    if (!level)
        error_set(&app->notice, "%.*s", (int)strcspn(text, "\n"), text);
    free(complaints.text);
    return level;
}

static enum page begin(struct app *app, struct level *level)
{
    install(app, game_start(recording_new(level)));
    clock_set_scale(&app->game.run->clock, speed_scale(app->settings.speed));
    return PAGE_PLAY;
}

enum page open_pack(struct app *app, const char *pack)
{
    if (strcmp(pack, PACK_CLASSIC) == 0)
        return PAGE_CLASSIC;
    memmove(app->campaign, pack, strlen(pack) + 1);
    return PAGE_LEVELS;
}

enum page open_level(struct app *app, struct recipe recipe, enum page on_failure)
{
    struct wait wait;
    struct level *level = make_level(app, recipe, &wait);
    return level ? begin(app, level) : give_up(&wait, on_failure);
}

static enum page keep_run(struct app *app, const struct wait *wait)
{
    if (wait->must_quit)
        app->is_saved = game_save(&app->game, &app->failure);
    return give_up(wait, PAGE_RESUME);
}

enum page open_level_instead(struct app *app, struct recipe recipe)
{
    struct wait wait;
    struct level *level = make_level(app, recipe, &wait);
    if (level) {
        game_drop(&app->game, &app->notice);
        return begin(app, level);
    }
    if (world_is_over(recording_world(app->game.run)))
        return give_up(&wait, PAGE_TITLE);
    return keep_run(app, &wait);
}

/* A save of 1.0 and a ghost's recording hold levels that their files would not make again. */
static bool is_out_of_date(const struct game *game)
{
    const struct level *level = game->run->level;
    if (level_version(level) != VERSION_NOW || (game->ghost && game->ghost->is_given))
        return false;
    return source_fingerprint(level->recipe) != level->notes->fingerprint;
}

static enum page begin_reloaded(struct app *app, struct level *level)
{
    game_drop(&app->game, &app->notice);
    char *copy_path = app->game.copy_path;
    app->game.copy_path = NULL;
    const enum page page = begin(app, level);
    app->game.copy_path = copy_path;
    return page;
}

enum page open_again(struct app *app, bool is_edited)
{
    struct game *game = &app->game;
    struct wait wait = {0};
    if (is_edited || is_out_of_date(game)) {
        struct level *level = make_level(app, recipe_choices(game->run->level->recipe), &wait);
        if (level)
            return begin_reloaded(app, level);
    }
    const struct world *world = recording_world(game->run);
    if (is_edited && world->tick > 0 && !world_is_over(world))
        return keep_run(app, &wait);
    game_drop(game, &app->notice);
    recording_restart(game->run);
    app->retries++;
    return give_up(&wait, PAGE_PLAY);
}

enum page open_save(struct app *app, const char *path, enum page on_failure)
{
    struct wait wait;
    struct game game;
    if (!game_continue(&game, path, waiting_start(&wait, app, "Loading"), &app->notice))
        return give_up(&wait, on_failure);
    install(app, game);
    return game.logbook ? PAGE_EXPEDITION : PAGE_RESUME;
}

enum page open_recording(struct app *app, const char *path, enum page afterwards)
{
    struct wait wait;
    struct game game;
    if (!game_load(&game, path, waiting_start(&wait, app, "Loading"), &app->notice))
        return give_up(&wait, afterwards);
    install(app, game);
    app->after_watching = afterwards;
    return game.logbook ? PAGE_TOUR : PAGE_WATCH;
}

enum page open_demonstration(struct app *app, struct errand errand)
{
    struct wait wait;
    const bool is_hint =
        assist_has_hint(app) && recording_world(app->game.run)->status != WORLD_WON;
    app->after_watching = PAGE_PLAY;
    app->has_seen_half = false;
    game_drop(&app->game, &app->notice);
    if (!game_hand_to_pilot(&app->game, errand, waiting_start(&wait, app, "Looking for a way"))) {
        recording_restart(app->game.run);
        return give_up(&wait, PAGE_PLAY);
    }
    if (is_hint)
        assist_make_hint(app);
    return PAGE_WATCH;
}

#include "opener.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/proof.h"
#include "waiting.h"

static enum page give_up(const struct wait *wait, enum page page)
{
    return wait->must_quit ? PAGE_QUIT : page;
}

static void install(struct app *app, struct game game)
{
    game_release(&app->game);
    app->game = game;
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

enum page open_level(struct app *app, struct recipe recipe, enum page on_failure)
{
    struct wait wait;
    struct level *level = make_level(app, recipe, &wait);
    return level ? begin(app, level) : give_up(&wait, on_failure);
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
    if (wait.must_quit)
        app->is_saved = game_save(&app->game, &app->failure);
    return give_up(&wait, PAGE_RESUME);
}

enum page open_save(struct app *app, const char *path, enum page on_failure)
{
    struct wait wait;
    struct game game;
    if (!game_continue(&game, path, waiting_start(&wait, app, "Loading"), &app->notice))
        return give_up(&wait, on_failure);
    install(app, game);
    return PAGE_RESUME;
}

enum page open_recording(struct app *app, const char *path, enum page afterwards)
{
    struct wait wait;
    struct recording *run =
        recording_load(path, waiting_start(&wait, app, "Loading"), &app->notice);
    if (!run)
        return give_up(&wait, afterwards);
    install(app, game_start(run));
    app->after_watching = afterwards;
    return PAGE_WATCH;
}

enum page open_demonstration(struct app *app)
{
    struct wait wait;
    app->after_watching = PAGE_PLAY;
    if (game_hand_to_pilot(&app->game, (struct errand){0},
                           waiting_start(&wait, app, "Looking for a way")))
        return PAGE_WATCH;
    recording_restart(app->game.run);
    return give_up(&wait, PAGE_PLAY);
}

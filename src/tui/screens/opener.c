#include "opener.h"

#include <stdlib.h>
#include <string.h>

#include "../draw/panel.h"
#include "../term/terminal.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/pilot/fair.h"

#define PATIENCE (200 * MILLISECOND)
#define REFRESH (50 * MILLISECOND)

struct wait {
    struct progress progress;
    const struct bindings *bindings;
    const char *work;
    int64_t next_at;
    bool must_quit;
};

static void draw_progress(const struct wait *wait, uint32_t percent)
{
    const struct canvas *canvas = terminal_canvas();
    struct panel panel = {.title = wait->work, .style = STYLE_TITLE};
    panel_add(&panel, STYLE_TEXT, "%3u%% of the most that it can take", (unsigned)percent);
    panel_add(&panel, STYLE_TEXT, "stop");
    panel_set_key(&panel, bindings_label(wait->bindings, ACTION_MENU));
    canvas_clear(canvas);
    panel_draw(canvas, &panel, NO_ROW);
    terminal_present();
}

/* Takes all that is waiting, so that Esc does not queue behind keys pressed in impatience. */
static bool is_stopped(struct wait *wait)
{
    for (struct event event; (event = terminal_wait(0)).kind != EVENT_TIMEOUT;) {
        const enum action action =
            event.kind == EVENT_KEY ? bindings_action(wait->bindings, event.key) : ACTION_NONE;
        wait->must_quit = event.kind == EVENT_QUIT || action == ACTION_QUIT;
        if (wait->must_quit || action == ACTION_MENU)
            return true;
    }
    return false;
}

static bool tell(void *context, uint32_t percent)
{
    struct wait *wait = context;
    if (clock_hardware_now() < wait->next_at)
        return true;
    draw_progress(wait, percent);
    wait->next_at = clock_hardware_now() + REFRESH;
    return !is_stopped(wait);
}

static struct progress *start_waiting(struct wait *wait, const struct app *app, const char *work)
{
    *wait = (struct wait){.progress = {tell, wait, false},
                          .bindings = &app->settings.bindings,
                          .work = work,
                          .next_at = clock_hardware_now() + PATIENCE};
    return &wait->progress;
}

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
    struct level *level = fair_level(&recipe, start_waiting(wait, app, "Proving the level fair"),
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
    if (!game_continue(&game, path, start_waiting(&wait, app, "Loading"), &app->notice))
        return give_up(&wait, on_failure);
    install(app, game);
    return PAGE_RESUME;
}

enum page open_recording(struct app *app, const char *path, enum page afterwards)
{
    struct wait wait;
    struct recording *run =
        recording_load(path, start_waiting(&wait, app, "Loading"), &app->notice);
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
    if (game_hand_to_pilot(&app->game, start_waiting(&wait, app, "Looking for a way")))
        return PAGE_WATCH;
    recording_restart(app->game.run);
    return give_up(&wait, PAGE_PLAY);
}

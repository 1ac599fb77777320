#include "play.h"

#include "assist.h"
#include "monkeymaze/level/pack.h"
#include "opener.h"
#include "race.h"
#include "waiting.h"

#define SAVE_DELAY (5 * MILLISECOND)

void play_set_mode(struct play *play, enum mode mode)
{
    play->mode = mode;
    if (mode == MODE_RUNNING)
        clock_start(&play->game->run->clock);
    else
        clock_stop(&play->game->run->clock);
    /* The player may now walk away, so save, once the terminal has had time to show the answer.
     * An expedition does not wait for that, because a kill must take nothing back. */
    const int64_t delay = play->game->logbook ? 1 : SAVE_DELAY;
    if (mode != MODE_RUNNING && mode != MODE_STEPPING)
        play->save_at = play_now(play) + delay;
}

void play_pause(void *context)
{
    struct play *play = context;
    if (play->mode == MODE_RUNNING)
        play_set_mode(play, MODE_PAUSED);
}

static void finish(struct play *play)
{
    struct scene *scene = &play->scene;
    struct wait wait;
    play->summary =
        game_finish(play->game, waiting_start(&wait, scene->app, "Waiting for another game"));
    if (wait.must_quit)
        scene->screen.next = PAGE_QUIT;
    if (play->summary.share.line[0])
        scene->app->share = play->summary.share;
    play->caption = (struct caption){0};
    if (play->summary.trouble.message[0])
        caption_warn(&play->caption, &scene->run->clock, &play->summary.trouble);
    if (play_world(play)->status == WORLD_BROKEN) {
        world_explain_fault(scene->run->level, play_world(play), &scene->app->failure);
        scene->screen.next = PAGE_QUIT;
    }
}

void play_tell(struct play *play, struct caption news)
{
    if (news.text[0])
        caption_say(&play->caption, &play->game->run->clock, news.style, news.text);
}

static void autosave(struct play *play)
{
    struct clock *clock = &play->game->run->clock;
    const struct conduct *conduct = &play->game->run->conduct;
    const bool was_practice = conduct->is_practice;
    struct error trouble;
    play->save_at = play_now(play) + AUTOSAVE_PERIOD;
    if (!game_autosave(play->game, &trouble)) {
        caption_warn(&play->caption, clock, &trouble);
        play->scene.screen.is_stale = true;
    } else if (conduct->is_practice != was_practice) {
        caption_say(&play->caption, clock, STYLE_WARNING,
                    "Another game went on from this save, so this one is practice.");
        play->scene.screen.is_stale = true;
    }
    /* A key in this frame may resume, and the time that saving took must not be played then. */
    if (!clock->running)
        clock_skip(clock, clock_hardware_now());
}

static bool is_setback(const struct world *world)
{
    return world->status == WORLD_CAUGHT || (world->cues & (CUE_SEEN | CUE_HEARD));
}

/* Before it is drawn, so that killing the game cannot take it back. A slow disk must not eat the
 * time that there is to run. */
static void save_setback(struct play *play)
{
    autosave(play);
    clock_skip(&play->game->run->clock, clock_hardware_now());
}

void play_command(struct play *play, enum command command)
{
    game_play(play->game, command);
    play->is_warned = false;
    caption_react(&play->caption, play->game->run);
    if (lessons_watch(&play->lessons, play->game->run->level, play_world(play)))
        caption_dismiss(&play->caption);
    play_tell(play, race_news(play->scene.app));
    play->scene.screen.is_stale = true;
    if (play_world(play)->status != WORLD_PLAYING) {
        play->steering = (struct steering){0};
        play_set_mode(play, MODE_OUTCOME);
        caption_dismiss(&play->caption);
    }
    if (world_is_over(play_world(play)))
        finish(play);
    else if (play->game->logbook && is_setback(play_world(play)))
        save_setback(play);
}

void play_tick(void *context)
{
    struct play *play = context;
    play_command(play, steering_next(&play->steering, play->game->run->level, play_world(play)));
}

/* `advice` goes first, because a long path may push the end of the message off the screen. */
static bool save_or_warn(struct play *play, const char *advice)
{
    struct error cause;
    struct error trouble;
    if (game_save(play->game, &cause))
        return true;
    error_set(&trouble, "%s%s", advice, cause.message);
    caption_warn(&play->caption, &play->game->run->clock, &trouble);
    return false;
}

bool play_save(struct play *play)
{
    return save_or_warn(play, "");
}

static bool has_play_to_save(const struct play *play)
{
    return play->game->has_unsaved_play && !world_is_over(play_world(play));
}

/* A stopped clock brings no frames, so a rewind and a save that is due must ask for theirs. Neither
 * lasts, and a save that is not yet due waits for the next key: a paused game never wakes. */
static void ask_for_frame(struct play *play)
{
    struct screen *screen = &play->scene.screen;
    if (play_is_rewinding(play))
        screen->wake_at = play->rewinder.next_frame_at + 1;
    else if (has_play_to_save(play) && play->save_at <= play_now(play) + SAVE_DELAY)
        screen->wake_at = play->save_at;
    else
        screen->wake_at = 0;
}

static void run_frame(void *context)
{
    struct play *play = context;
    if (rewinder_advance(&play->rewinder, play->game, play_now(play)))
        play->scene.screen.is_stale = true;
    if (has_play_to_save(play) && !play_is_rewinding(play) && play_now(play) >= play->save_at)
        autosave(play);
    ask_for_frame(play);
}

static void press(void *context, enum action action, uint32_t key)
{
    play_press(context, action, key);
    ask_for_frame(context);
}

static void pause_from_outside(void *context)
{
    play_pause(context);
    ask_for_frame(context);
}

/* While the player stands unnoticed, nothing crosses a cell in under five ticks, so one frame for
 * two ticks looks the same. Waiting is much of the game, and this saves a third of its CPU time. */
static bool is_calm(const void *context)
{
    const struct play *play = context;
    const struct world *world = play_world(play);
    return !world->player.body.moved && world->hunt == 0 && play->steering.count == 0 &&
           !play->steering.wants_banana && !play->steering.wants_whistle &&
           clock_speed(&play->game->run->clock) == SPEED_NORMAL;
}

/* If quitting would lose the run, the player is told so and may stay. */
static bool may_quit(void *context)
{
    struct play *play = context;
    struct app *app = play->scene.app;
    rewinder_finish(&play->rewinder, play->game, play_now(play));
    play_pause(play);
    if (play->is_warned || !game_is_begun(play->game) || game_is_over(play->game))
        return true;
    app->is_saved = save_or_warn(play, "Quit again to leave anyway; ");
    play->is_warned = true;
    return app->is_saved;
}

static enum page run(struct app *app, enum mode mode)
{
    const struct recipe *recipe = app->game.run->level->recipe;
    struct play play = {.game = &app->game, .fingerprint = source_fingerprint(recipe)};
    if (recipe->level > 0)
        open_pack(app, campaign_pack(recipe)); /* so that the title goes on with this pack */
    const struct screen screen = {.context = &play,
                                  .press = press,
                                  .draw = play_draw,
                                  .pause = pause_from_outside,
                                  .may_quit = may_quit,
                                  .is_calm = is_calm,
                                  .help.has_one_try = app->game.logbook != NULL};
    play.scene = scene_open(app, screen, play_tick);
    scheduler_add(&play.scene.screen.scheduler, (struct task){TASK_FRAME, 0, run_frame, &play});
    play_set_mode(&play, play_world(&play)->status == WORLD_PLAYING ? mode : MODE_OUTCOME);
    /* A continued game counts on toward its next save. */
    const int64_t counted = app->game.run->clock.system_time % AUTOSAVE_PERIOD;
    play.save_at = clock_hardware_now() + AUTOSAVE_PERIOD - counted;
    play_tell(&play, assist_offer(app));
    play_tell(&play, race_begin(app, &play.scene.screen));
    const bool is_arriving = recipe->floor > 0 && play_world(&play)->tick == 0;
    if (app->game.run->conduct.is_practice && !is_arriving)
        caption_say(&play.caption, &app->game.run->clock, STYLE_GOOD,
                    "You have control. This is practice, and sets no record.");
    if (app->notice.message[0])
        caption_warn(&play.caption, &app->game.run->clock, &app->notice);
    app->notice.message[0] = '\0';
    if (world_is_over(play_world(&play)))
        finish(&play);
    const enum page next = loop_run(app, &play.scene.screen);
    scene_close(&play.scene);
    return next == PAGE_QUIT ? play_quit(&play) : play_leave(&play);
}

enum page page_play(struct app *app)
{
    return run(app, MODE_WAITING);
}

enum page page_resume(struct app *app)
{
    return run(app, MODE_PAUSED);
}

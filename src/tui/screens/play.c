#include "play.h"

#include "monkeymaze/game/store.h"
#include "opener.h"

void play_settle_clock(struct play *play)
{
    struct scene *scene = &play->scene;
    const bool is_rewinding = play->rewinder.owed > 0;
    if (scene->is_paused || play->is_waiting || is_rewinding ||
        play_world(play)->status != WORLD_PLAYING)
        clock_stop(&scene->run->clock);
    else
        clock_start(&scene->run->clock);
    scene->screen.wake_at = is_rewinding ? play->rewinder.next_frame_at + 1 : 0;
}

static void conclude(struct play *play)
{
    struct scene *scene = &play->scene;
    play->summary = game_finish(play->game, &(struct progress){0});
    play->caption = (struct caption){0};
    if (play->summary.trouble.message[0])
        caption_warn(&play->caption, &scene->run->clock, &play->summary.trouble);
    if (play_world(play)->status == WORLD_BROKEN) {
        world_explain_fault(scene->run->level, play_world(play), &scene->app->failure);
        scene->screen.next = PAGE_QUIT;
    }
}

void play_command(struct play *play, enum command command)
{
    game_play(play->game, command);
    play->is_warned = false;
    caption_react(&play->caption, play->game->run);
    play->scene.screen.is_stale = true;
    if (play_world(play)->status == WORLD_PLAYING)
        return;
    play->steering = (struct steering){0};
    play->scene.is_paused = play->is_stepping = false;
    caption_dismiss(&play->caption);
    if (world_is_over(play_world(play)))
        conclude(play);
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

static void autosave(void *context)
{
    struct play *play = context;
    if (!world_is_over(play_world(play)))
        play_save(play);
}

static void animate(void *context)
{
    struct play *play = context;
    if (rewinder_advance(&play->rewinder, play->game, play->game->run->clock.hardware_time)) {
        play->scene.screen.is_stale = true;
        play_settle_clock(play);
    }
}

/* While the player stands unnoticed, nothing crosses a cell in under five ticks, so one frame for
 * two ticks looks the same. Waiting is much of the game, and this saves a third of its CPU time. */
static bool is_calm(const void *context)
{
    const struct play *play = context;
    const struct world *world = play_world(play);
    return !world->player.body.moved && world->hunt == 0 && play->steering.count == 0 &&
           !play->steering.wants_banana && clock_speed(&play->game->run->clock) == SPEED_NORMAL;
}

static void pause_play(void *context)
{
    struct play *play = context;
    play->scene.is_paused |= play_world(play)->status == WORLD_PLAYING && !play->is_waiting;
    play_settle_clock(play);
}

/* If quitting would lose the run, the player is told so and may stay. */
static bool may_quit(void *context)
{
    struct play *play = context;
    struct app *app = play->scene.app;
    rewinder_finish(&play->rewinder, play->game, play->game->run->clock.hardware_time);
    pause_play(play);
    if (play->is_warned || play_world(play)->tick == 0 || world_is_over(play_world(play)))
        return true;
    app->is_saved = save_or_warn(play, "Quit again to leave anyway; ");
    play->is_warned = true;
    return app->is_saved;
}

static bool has_other_saves(void)
{
    struct file_list saves;
    struct error ignored;
    store_list(FOLDER_SAVES, &saves, &ignored);
    const bool has_any = saves.count > 0;
    file_list_release(&saves);
    return has_any;
}

/* A level that was only looked at must not take the place of a run: not in the player's file, and
 * not as the latest game to continue. */
static void save_on_leaving(struct app *app)
{
    struct game *game = &app->game;
    const bool is_begun = recording_world(game->run)->tick > 0 || game->save_path;
    if (is_begun || (!app->has_left_a_run && !has_other_saves()))
        app->is_saved = game_save(game, &app->failure);
    else if (!app->has_left_a_run)
        game_save_copy(game, &app->failure);
}

static enum page quit(struct play *play)
{
    struct app *app = play->scene.app;
    rewinder_finish(&play->rewinder, play->game, 0);
    if (!app->is_saved && !world_is_over(play_world(play)))
        save_on_leaving(app);
    if (!app->failure.message[0])
        app->failure = play->summary.trouble;
    return PAGE_QUIT;
}

static enum page grant(struct app *app, enum wish wish)
{
    const struct recipe *recipe = app->game.run->level->recipe;
    app->has_left_a_run = true;
    switch (wish) {
    case WISH_RETRY:
        game_drop(&app->game, &app->notice);
        recording_restart(app->game.run);
        return PAGE_PLAY;
    case WISH_SHOW:
        return open_demonstration(app);
    case WISH_NEW_MAZE:
        return open_level_instead(app, campaign_vary(recipe));
    case WISH_NEXT_LEVEL:
        return recipe->level < CAMPAIGN_LENGTH ? open_level_instead(app, campaign_next(recipe))
                                               : PAGE_LEVELS;
    default:
        return PAGE_TITLE;
    }
}

static enum page run(struct app *app, bool is_resumed)
{
    struct play play = {.game = &app->game, .is_waiting = !is_resumed};
    const struct screen screen = {.context = &play,
                                  .press = play_press,
                                  .draw = play_draw,
                                  .pause = pause_play,
                                  .may_quit = may_quit,
                                  .is_calm = is_calm};
    play.scene = scene_open(app, screen, play_tick);
    play.scene.is_paused = is_resumed && play_world(&play)->status == WORLD_PLAYING;
    struct scheduler *scheduler = &play.scene.screen.scheduler;
    scheduler_add(scheduler, (struct task){TASK_SYSTEM, AUTOSAVE_PERIOD, autosave, &play});
    scheduler_add(scheduler, (struct task){TASK_FRAME, 0, animate, &play});
    if (app->game.run->conduct.is_practice)
        caption_say(&play.caption, &app->game.run->clock, STYLE_GOOD,
                    "You have control. This is practice, and sets no record.");
    if (app->notice.message[0])
        caption_warn(&play.caption, &app->game.run->clock, &app->notice);
    app->notice.message[0] = '\0';
    if (world_is_over(play_world(&play)))
        conclude(&play);
    const enum page next = loop_run(app, &play.scene.screen);
    scene_close(&play.scene);
    return next == PAGE_QUIT ? quit(&play) : grant(app, play.wish);
}

enum page page_play(struct app *app)
{
    return run(app, false);
}

enum page page_resume(struct app *app)
{
    return run(app, true);
}

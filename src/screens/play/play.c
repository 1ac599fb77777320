#include "play.h"

#include "hints.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/ui/busy.h"
#include "race.h"

#define SAVE_DELAY (5 * MILLISECOND)

void play_set_state(struct play *play, enum play_state state)
{
    play->state = state;
    if (state == STATE_RUNNING)
        clock_start(&play->game->run->clock);
    else
        clock_stop(&play->game->run->clock);
    /* The player may now walk away, so the game is saved once the terminal has shown the pause. A
     * mode that saves setbacks does not wait, because killing the game must not undo anything. */
    const int64_t delay = play->game->mode->saves_setbacks ? 1 : SAVE_DELAY;
    if (state != STATE_RUNNING && state != STATE_STEPPING)
        play->save_at = play_now(play) + delay;
}

static void play_pause(struct play *play)
{
    if (play->state == STATE_RUNNING)
        play_set_state(play, STATE_PAUSED);
}

static void finish(struct play *play)
{
    struct app *app = play->scene.app;
    struct recording *run = play->game->run;
    struct game_result *result = &play->exit.result;
    struct busy busy;
    *result = game_finish(play->game, busy_start(&busy, play->ui, "Waiting for another game"));
    pack_follow_level(run->recipe);
    play->ends_pack = result->completes_pack || pack_is_last(run->recipe);
    if (result->share.line[0])
        app->share = result->share;
    play->caption = (struct caption){0};
    if (result->errors.message[0])
        caption_warn(&play->caption, &run->clock, &result->errors);
    if (play_world(play)->status == WORLD_BROKEN) {
        world_explain_fault(run->level, play_world(play), &app->failure);
        play->ui->is_quitting = true;
    }
}

bool play_may_leave_ending(struct play *play)
{
    if (play->exit.result.is_unsaved)
        finish(play);
    if (!play->exit.result.is_unsaved || play->is_warned)
        return true;
    struct error warning;
    error_set(&warning, "Do that again to leave anyway; %s", play->exit.result.errors.message);
    caption_warn(&play->caption, &play->game->run->clock, &warning);
    play->is_warned = true;
    return false;
}

void play_tell(struct play *play, struct caption news)
{
    if (news.text[0])
        caption_say(&play->caption, &play->game->run->clock, news.style, news.text);
}

static void autosave(struct play *play)
{
    struct clock *clock = &play->game->run->clock;
    const struct assists *assists = &play->game->run->assists;
    const bool was_practice = assists->is_practice;
    struct error errors;
    play->save_at = play_now(play) + AUTOSAVE_PERIOD;
    if (!game_autosave(play->game, &errors)) {
        caption_warn(&play->caption, clock, &errors);
        play->scene.screen.is_stale = true;
    } else if (assists->is_practice != was_practice) {
        caption_say(&play->caption, clock, STYLE_WARNING,
                    "Another game went on from this save, so this one is practice.");
        play->scene.screen.is_stale = true;
    }
    /* A key in this same frame may resume play, and must not add the time that saving took. */
    if (!clock->running)
        clock_skip(clock, clock_hardware_now());
}

static bool is_setback(const struct world *world)
{
    return world->status == WORLD_CAUGHT || (world->cues & (CUE_SEEN | CUE_HEARD));
}

/* The setback is saved before it is drawn, so that killing the game cannot undo it. The time that
 * saving takes is skipped, so that a slow disk does not cost the player their chance to run. */
static void save_setback(struct play *play)
{
    autosave(play);
    clock_skip(&play->game->run->clock, clock_hardware_now());
}

void play_arrive(struct play *play)
{
    play->forecast = decoy_forecast(play->game);
    if (play_world(play)->status != WORLD_PLAYING) {
        play->steering = (struct steering){0};
        play_set_state(play, STATE_OUTCOME);
        caption_dismiss(&play->caption);
    }
    if (play_world(play)->status == WORLD_CAUGHT)
        play->plan = decoy_plan_rewind(play->game);
    if (world_is_over(play_world(play)))
        finish(play);
}

void play_finish_rewind(struct play *play)
{
    if (!play_is_rewinding(play))
        return;
    rewinder_finish(&play->rewinder, play->game, play_now(play));
    play_arrive(play);
}

/* Returns the cues of the latest tick, without those that would hide better advice. */
static uint32_t cues_to_report(const struct play *play)
{
    const struct world *world = play_world(play);
    uint32_t cues = world->cues;
    if (world->tick < play->held_at)
        cues &= ~(uint32_t)CUE_ECHO_NOTICED;
    if (level_rules(play->game->run->level)->level.must_be_unseen)
        cues &= ~(uint32_t)(CUE_SEEN | CUE_HEARD | CUE_HUNT_OVER | CUE_EXIT_BARRED);
    return cues;
}

void play_command(struct play *play, enum command command)
{
    if (command == COMMAND_ECHO)
        play->held_at = play->forecast.held_at;
    play->forecast = (struct echo_forecast){0};
    play->hint_shown = 0;
    game_play(play->game, command);
    if (is_setback(play_world(play)) || (play_world(play)->cues & CUE_ECHO_HELD)) {
        play->held_at = 0;
        caption_dismiss(&play->caption);
    }
    if (play_world(play)->status == WORLD_CAUGHT)
        play->hints->catches++;
    play->is_warned = false;
    caption_react(&play->caption, play->game->run, cues_to_report(play));
    if (lessons_watch(&play->lessons, play->game->run->level, play->game->run->metadata,
                      play_world(play)))
        caption_dismiss(&play->caption);
    play_tell(play, race_news(play->ui, play->game));
    play->scene.screen.is_stale = true;
    if (play_world(play)->status != WORLD_PLAYING)
        play_arrive(play);
    if (!world_is_over(play_world(play)) && play->game->mode->saves_setbacks &&
        is_setback(play_world(play)))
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
    struct error errors;
    if (game_autosave(play->game, &cause))
        return true;
    error_set(&errors, "%s%s", advice, cause.message);
    caption_warn(&play->caption, &play->game->run->clock, &errors);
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

/* While the clock is stopped there are no frames, so a rewind or a save that is due has to ask for
 * one. A save that is not yet due waits for the next key, so that a paused game never wakes up. */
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
    if (rewinder_advance(&play->rewinder, play->game, play_now(play))) {
        play->scene.screen.is_stale = true;
        if (!play_is_rewinding(play))
            play_arrive(play);
    }
    if (has_play_to_save(play) && !play_is_rewinding(play) && play_now(play) >= play->save_at)
        autosave(play);
    ask_for_frame(play);
}

static void input(void *context, enum action action, const struct event *event)
{
    if (event->kind == EVENT_KEY || action != ACTION_NONE)
        play_press(context, action);
    ask_for_frame(context);
}

/* Another screen may now cover this one, which then gets no frame in which to save. */
void play_suspend(void *context)
{
    struct play *play = context;
    play_finish_rewind(play);
    play_pause(play);
    if (has_play_to_save(play))
        autosave(play);
    ask_for_frame(play);
}

/* While the player stands unnoticed, nothing crosses a cell in under five ticks, so drawing every
 * second tick looks the same. Players wait a lot, and this saves a third of the CPU time. */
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
    play_finish_rewind(play);
    play_pause(play);
    if (game_is_over(play->game))
        return play_may_leave_ending(play);
    if (play->is_warned || !game_is_begun(play->game))
        return true;
    play->is_warned = true;
    return save_or_warn(play, "Quit again to leave anyway; ");
}

static void say_first_words(struct play *play)
{
    struct ui *ui = play->ui;
    struct game *game = play->game;
    play_tell(play, hints_offer(play->hints, game, &ui->settings.bindings));
    play_tell(play, race_begin(ui, game));
    const bool shows_floor_news = !game->mode->keeps_records && play_world(play)->tick == 0;
    if (game_is_practice(game) && !shows_floor_news)
        play_tell(play, caption_of(STYLE_GOOD,
                                   "You have control. This is practice, and sets no record."));
    if (ui->notice.message[0])
        caption_warn(&play->caption, &game->run->clock, &ui->notice);
    ui->notice.message[0] = '\0';
}

struct play_exit play_run(struct app *app, struct game *game, struct hints *hints,
                          enum play_state start)
{
    struct play play = {.ui = &app->ui,
                        .game = game,
                        .hints = hints,
                        .fingerprint = source_fingerprint(game->run->recipe)};
    const struct screen screen = {.context = &play,
                                  .input = input,
                                  .draw = play_draw,
                                  .pause = play_suspend,
                                  .may_quit = may_quit,
                                  .is_calm = is_calm,
                                  .help.hides_retry = !game->mode->allows_retry};
    hints_recall(game);
    play.scene = scene_open(app, game, screen, play_tick);
    scheduler_add(&play.scene.screen.scheduler, (struct task){TASK_FRAME, 0, run_frame, &play});
    play_set_state(&play, play_world(&play)->status == WORLD_PLAYING ? start : STATE_OUTCOME);
    /* In a continued game, the time played so far counts toward the next save. */
    play.save_at =
        clock_hardware_now() + AUTOSAVE_PERIOD - game->run->clock.system_time % AUTOSAVE_PERIOD;
    if (!world_is_over(play_world(&play)))
        play_arrive(&play);
    say_first_words(&play);
    if (world_is_over(play_world(&play)))
        finish(&play);
    if (ui_run(&app->ui, &play.scene.screen) == RESULT_QUIT)
        error_add(&app->failure, &play.exit.result.errors);
    else
        app->has_left_a_run = true;
    rewinder_finish(&play.rewinder, game, 0);
    scene_close(&play.scene);
    return play.exit;
}

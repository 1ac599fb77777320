/* Handles the play screen's keys, and the menu that Esc opens. */
#include <stdlib.h>

#include "advice.h"
#include "hints.h"
#include "monkeymaze/game/stuck.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/store.h"
#include "play.h"
#include "race.h"
#include "save_gif.h"

static void say(struct play *play, enum style style, const char *text)
{
    caption_say(&play->caption, &play->game->run->clock, style, text);
}

static bool has_run_to_lose(const struct play *play)
{
    if (play->game->mode->series)
        return game_is_begun(play->game) && !game_is_over(play->game);
    return play_world(play)->tick > 0 && !world_is_over(play_world(play));
}

static bool is_steering(enum action action)
{
    return action <= ACTION_STOP; /* The four directions come before it. */
}

static void leave(struct play *play, enum destination destination)
{
    if (!play_may_leave_ending(play))
        return;
    play->exit.destination = destination;
    play->scene.screen.result = RESULT_DONE;
}

static void ask(struct play *play, enum destination destination)
{
    static const char *const answers[] = {[TO_RETRY] = "yes, try again",
                                          [TO_NEW_MAZE] = "yes, a new maze",
                                          [TO_NEXT_LEVEL] = "yes, skip this level",
                                          [TO_EDITOR] = "yes, edit the level",
                                          [TO_GIVING_UP] = "yes, and score it as it is",
                                          [TO_TITLE] = "yes, go to the title"};
    const char *question =
        destination == TO_GIVING_UP ? "Give up the expedition?" : "Drop this run?";
    play->scene.shows_map = false;
    play_suspend(play);
    const bool is_for_puzzle =
        destination == TO_NEW_MAZE && recipe_is_puzzle(play->game->run->recipe);
    if (panel_ask(play->ui, question, is_for_puzzle ? "yes, the next puzzle" : answers[destination],
                  "no, keep it"))
        leave(play, destination);
}

static void leave_or_ask(struct play *play, enum destination destination)
{
    if (!play->game->mode->allows_retry)
        say(play, STYLE_WARNING, "An expedition has no second try. The menu lets you give up.");
    else if (destination == TO_RETRY &&
             (play_world(play)->status == WORLD_CAUGHT || game_is_stuck(play->game)))
        leave(play, TO_RETRY);
    else if (play->state == STATE_RUNNING)
        say(play, STYLE_WARNING, "Pause first, to leave this run.");
    else if (has_run_to_lose(play))
        ask(play, destination);
    else
        leave(play, destination);
}

/* A player who has just saved the level's file wants to see the change, and is not asked. */
static void retry(struct play *play)
{
    const uint64_t fingerprint = source_fingerprint(play->game->run->recipe);
    if (fingerprint != play->fingerprint && fingerprint != 0)
        leave(play, TO_EDITED);
    else
        leave_or_ask(play, TO_RETRY);
}

static void go_to_next(struct play *play)
{
    const struct recipe *recipe = play->game->run->recipe;
    const bool is_won = play_world(play)->status == WORLD_WON;
    const bool are_all_open = recipe->source.kind == SOURCE_CLASSIC;
    if (!play_is_in_pack(play))
        leave_or_ask(play, TO_NEW_MAZE);
    else if (!is_won && pack_is_last(recipe))
        say(play, STYLE_WARNING, "This is the last level.");
    else if (is_won || are_all_open || hints_allow_skip(play->game))
        leave_or_ask(play, TO_NEXT_LEVEL);
    else
        say(play, STYLE_WARNING,
            "The next level opens when you win this one, or one that you skipped.");
}

static enum play_state resumed(enum play_state state)
{
    switch (state) {
    case STATE_WAITING:
    case STATE_WAITING_PAUSED:
        return STATE_WAITING;
    case STATE_OUTCOME:
    case STATE_LOOKING:
        return STATE_OUTCOME;
    case STATE_RUNNING:
    case STATE_PAUSED:
    case STATE_STEPPING:
        break;
    }
    return STATE_RUNNING;
}

static enum play_state after_pause_key(enum play_state state)
{
    if (state == STATE_WAITING)
        return STATE_WAITING_PAUSED;
    if (state == STATE_RUNNING)
        return STATE_PAUSED;
    return state == STATE_OUTCOME ? STATE_LOOKING : resumed(state);
}

static void return_to_maze(struct play *play, enum play_state state)
{
    play->scene.shows_map = false;
    play->hint_shown = 0;
    if (state != STATE_PAUSED && state != STATE_WAITING_PAUSED)
        caption_resume(&play->caption);
    play_set_state(play, state);
}

static void watch_hint(struct play *play, uint32_t step)
{
    const bool is_whole = hints_kind(play->game, step) == HINT_SOLUTION;
    const bool is_new = step > play->game->run->assists.hints;
    play_suspend(play);
    if (is_whole && is_new &&
        !panel_ask(play->ui, "Show the whole solution?", "yes, and keep my run", "no"))
        return;
    if (!play_may_leave_ending(play))
        return;
    play->hint_shown = 0;
    if (hints_watch(play->scene.app, play->game, step)) {
        play->exit = (struct play_exit){0};
        play->lessons = (struct lessons){0};
        play->steering = (struct steering){0};
        play->rewinder = (struct rewinder){0};
        play->held_at = 0;
        play_set_state(play, STATE_PAUSED);
        play_arrive(play);
        say(play, STYLE_GOOD, "You have control. This is practice, and sets no record.");
    } else if (!is_whole) {
        say(play, STYLE_TEXT, "That was the first half. Ask again for the whole way.");
    }
}

/* Time stops, so that the player can read the hint and then go on with the same run. */
static void give_hint(struct play *play)
{
    const uint32_t step = hints_next(play->game, play->hint_shown);
    play->scene.shows_map = false;
    if (hints_kind(play->game, step) != HINT_WORDS) {
        watch_hint(play, step);
        return;
    }
    hints_take(play->game, step);
    play->hint_shown = step;
    play->caption = (struct caption){0}; /* The hint was asked for, so it replaces even an error. */
    if (world_is_over(play_world(play)))
        play_set_state(play, STATE_LOOKING);
    play_suspend(play);
}

static void steer(struct play *play, enum action action)
{
    if (rewinder_ignores_directions(&play->rewinder, play_now(play)))
        return;
    if (action == ACTION_STOP)
        steering_stop(&play->steering);
    else
        steering_press(&play->steering, play->game->run->level, play_world(play),
                       (enum direction)(action - ACTION_UP), play_now(play));
    if (play->state == STATE_WAITING && !play->scene.shows_map)
        play_set_state(play, STATE_RUNNING); /* The message stays. */
    else if (play->state != STATE_RUNNING && play->state != STATE_STEPPING)
        return_to_maze(play, STATE_RUNNING);
}

static void step(struct play *play)
{
    if (play->state == STATE_RUNNING)
        return;
    play_set_state(play, STATE_STEPPING);
    caption_resume(&play->caption);
    const uint32_t ticks = stepper_press(&play->scene.stepper, play_now(play));
    for (uint32_t i = 0; i < ticks && play->state == STATE_STEPPING; i++) {
        caption_age(&play->caption);
        play_tick(play);
    }
}

static void rewind_time(struct play *play)
{
    if (!rewinder_press(&play->rewinder, play->game, play_now(play))) {
        const char *news = play_world(play)->tick > 0 ? "No rewind left." : "This is the start.";
        if (echo_helps(play->forecast))
            play_tell(play,
                      advice_after_rewind(play->forecast, news, &play->ui->settings.bindings));
        else
            say(play, STYLE_WARNING, news);
        return;
    }
    if (!play_is_rewinding(play)) /* The press was the repeat of a held key. */
        return;
    if (play->state != STATE_STEPPING)
        play_set_state(play, STATE_PAUSED);
    play->scene.shows_map = false;
    play->steering = (struct steering){0};
    play->forecast = (struct echo_forecast){0};
    play->held_at = 0;
    caption_dismiss(&play->caption);
    if (play->ui->settings.reduced_motion)
        play_finish_rewind(play);
}

static void go_forward(struct play *play)
{
    if (!game_step_forward(play->game, FORWARD_TICKS)) {
        if (play_world(play)->status == WORLD_PLAYING)
            say(play, STYLE_WARNING, "You can go forward only after a rewind.");
        return;
    }
    play->steering = (struct steering){0};
    caption_dismiss(&play->caption);
    play_set_state(play, play->state == STATE_STEPPING ? STATE_STEPPING : STATE_PAUSED);
    play_arrive(play);
}

/* The game stays paused afterwards, so that the player can choose their own way. */
static void send_echo(struct play *play)
{
    if (history_can_echo(play->game->run->history)) {
        play->rewinder = (struct rewinder){0}; /* Directions are no longer ignored. */
        play->steering = (struct steering){0};
        return_to_maze(play, play->state == STATE_STEPPING ? STATE_STEPPING : STATE_PAUSED);
        caption_dismiss(&play->caption);
        play_command(play, COMMAND_ECHO);
    } else if (!(play_world(play)->cues &
                 CUE_ECHO_RELEASED)) { /* If it has, the key is just being held. */
        play_tell(play, advice_on_echoes(play->game, &play->ui->settings.bindings));
    }
}

static void whistle(struct play *play)
{
    if (level_rules(play->game->run->level)->player.whistle == 0) {
        say(play, STYLE_WARNING, "This level has no whistle.");
    } else if (play_world(play)->player.body.whistle_wait >
               1) { /* A wait of 1 ends on the next tick. */
        say(play, STYLE_WARNING, "Too soon to whistle again.");
    } else {
        play->steering.wants_whistle = true;
        if (play->state != STATE_RUNNING)
            say(play, STYLE_WHISTLE, "You whistle when time goes on.");
    }
}

static void drop_banana(struct play *play)
{
    if (play_world(play)->player.bananas == 0) {
        const bool had_any = level_rules(play->game->run->level)->player.bananas > 0;
        say(play, STYLE_WARNING, had_any ? "No bananas left." : "This level has no bananas.");
        return;
    }
    play->steering.wants_banana = true;
    if (play->state != STATE_RUNNING)
        say(play, STYLE_BANANA, "The banana drops when time goes on.");
}

static void press_while_playing(struct play *play, enum action action)
{
    if (is_steering(action)) {
        steer(play, action);
    } else if (action == ACTION_STEP) {
        step(play);
    } else if (action == ACTION_REWIND) {
        rewind_time(play);
    } else if (action == ACTION_ECHO) {
        send_echo(play);
    } else if (action == ACTION_WHISTLE) {
        whistle(play);
    } else if (action == ACTION_SHOW) {
        say(play, STYLE_WARNING, "This level has no hint.");
    } else if (action == ACTION_GHOST) {
        play_tell(play, race_switch(play->ui, play->game));
    } else if (action == ACTION_BANANA) {
        drop_banana(play);
    } else if (action == ACTION_FORWARD) {
        go_forward(play);
    }
}

static void spend_life(struct play *play)
{
    if (!game_has_lives(play->game)) {
        say(play, STYLE_WARNING, "This level has no lives. Rewind, or try again.");
        return;
    }
    caption_dismiss(&play->caption);
    play_set_state(play, STATE_WAITING);
    play_command(play, COMMAND_RESPAWN);
}

/* The confirm key does nothing here, so that going on from a panel can never cost a life. */
static void press_when_caught(struct play *play, enum action action)
{
    if (action == ACTION_REWIND)
        rewind_time(play);
    else if (action == ACTION_FORWARD)
        go_forward(play);
    else if (action == ACTION_ECHO)
        play_tell(play, advice_on_echoes(play->game, &play->ui->settings.bindings));
    else if (action == ACTION_SPEND_LIFE)
        spend_life(play);
}

/* A second press only says again where the file is. */
static void save_win_as_gif(struct play *play)
{
    if (!play->gif_path.text[0]) {
        struct error cause;
        char *path = save_gif(play->game->run, play->ui->settings.theme, &cause);
        if (!path) {
            struct error errors = {""};
            store_report(&errors, "GIF", &cause);
            caption_warn(&play->caption, &play->game->run->clock, &errors);
            return;
        }
        char *shown = file_hide_home(path);
        play->gif_path = phrase_format("%s", shown);
        free(shown);
        free(path);
    }
    play_tell(play, caption_of(STYLE_GOOD, "Saved as %s", play->gif_path.text));
}

static void press_after_end(struct play *play, enum action action)
{
    static const enum destination after_win[] = {[AFTER_WIN_NEW_MAZE] = TO_NEW_MAZE,
                                                 [AFTER_WIN_NEXT_LEVEL] = TO_NEXT_LEVEL,
                                                 [AFTER_WIN_SHOP] = TO_SHOP};
    const struct mode *mode = play->game->mode;
    if (action == ACTION_SHOW && play->game->run->level->par > 0 && mode->allows_retry)
        leave(play, TO_DEMONSTRATION);
    else if (action == ACTION_GIF && offers_gif(play->game))
        save_win_as_gif(play);
    else if (action == ACTION_CONFIRM && play_world(play)->status != WORLD_WON &&
             mode->allows_retry)
        leave(play, TO_RETRY);
    else if (action == ACTION_CONFIRM)
        leave(play, after_win[mode->after_win]);
}

enum menu_choice {
    MENU_RESUME,
    MENU_ECHO,
    MENU_SPEND_LIFE,
    MENU_RETRY,
    MENU_HINT,
    MENU_SKIP,
    MENU_NEW_MAZE,
    MENU_EDIT,
    MENU_GIVE_UP,
    MENU_HELP,
    MENU_TITLE
};

static void fill_menu(const struct play *play, struct menu *menu)
{
    static const char *const hint_rows[] = {[HINT_WORDS] = "Hint",
                                            [HINT_FIRST_HALF] = "Hint: how it starts",
                                            [HINT_SOLUTION] = "Hint: the whole way"};
    const struct game *game = play->game;
    const bool is_won = play_world(play)->status == WORLD_WON;
    menu_add(menu, MENU_RESUME, "Resume", "");
    if (history_can_echo(game->run->history))
        menu_add(menu, MENU_ECHO, "Send an echo", "");
    if (world_accepts(play_world(play), COMMAND_RESPAWN))
        menu_add(menu, MENU_SPEND_LIFE, "Spend a life", "");
    if (game->mode->allows_retry)
        menu_add(menu, MENU_RETRY, "Try again", "");
    if (play_has_hints(play))
        menu_add(menu, MENU_HINT, hint_rows[hints_kind(game, hints_next(game, play->hint_shown))],
                 "");
    if (!is_won && hints_allow_skip(game))
        menu_add(menu, MENU_SKIP, "Skip this level", "");
    if (game->mode->allows_retry && !recipe_is_drawn(game->run->recipe) && !play_is_in_pack(play))
        menu_add(menu, MENU_NEW_MAZE,
                 recipe_is_puzzle(game->run->recipe) ? "Next puzzle" : "New maze", "");
    if (game->mode->allows_retry && !recipe_is_drawn(game->run->recipe))
        menu_add(menu, MENU_EDIT, "Edit this level", "");
    if (!game->mode->allows_retry && !world_is_over(play_world(play)))
        menu_add(menu, MENU_GIVE_UP, "Give up", "");
    menu_add(menu, MENU_HELP, "Help", "");
    menu_add(menu, MENU_TITLE, game->mode->is_trial ? "Back to the editor" : "Save and go to title",
             "");
}

static void choose_from_menu(struct play *play, enum menu_choice choice)
{
    if (choice == MENU_RESUME)
        return_to_maze(play, resumed(play->state));
    else if (choice == MENU_ECHO)
        send_echo(play);
    else if (choice == MENU_SPEND_LIFE)
        spend_life(play);
    else if (choice == MENU_RETRY)
        retry(play);
    else if (choice == MENU_HINT)
        give_hint(play);
    else if (choice == MENU_SKIP)
        leave_or_ask(play, TO_NEXT_LEVEL);
    else if (choice == MENU_NEW_MAZE)
        leave_or_ask(play, TO_NEW_MAZE);
    else if (choice == MENU_EDIT)
        leave_or_ask(play, TO_EDITOR);
    else if (choice == MENU_GIVE_UP)
        ask(play, TO_GIVING_UP);
    else if (choice == MENU_HELP)
        ui_press(play->ui, ACTION_HELP);
    else if (!has_run_to_lose(play) || play_save(play))
        leave(play, TO_TITLE);
    else
        ask(play, TO_TITLE);
}

static void open_menu(struct play *play)
{
    struct list list = {.title = "Menu",
                        .verb = "choose",
                        .screen = {.help = play->scene.screen.help, .is_overlay = true}};
    play_suspend(play);
    fill_menu(play, &list.menu);
    if (list_run(play->ui, &list) == RESULT_DONE)
        choose_from_menu(play, menu_selected(&list.menu));
    menu_clear(&list.menu);
}

static void press_on_maze(struct play *play, enum action action)
{
    if (scene_press(&play->scene, action))
        return;
    if (action == ACTION_MENU) {
        open_menu(play);
    } else if (action == ACTION_RETRY) {
        retry(play);
    } else if (action == ACTION_SHOW && play_has_hints(play)) {
        give_hint(play);
    } else if (action == ACTION_NEW) {
        go_to_next(play);
    } else if (play_world(play)->status == WORLD_PLAYING) {
        press_while_playing(play, action);
    } else if (is_steering(action)) {
        /* The player may still be steering, so a direction only brings back the panel. */
        play_set_state(play, STATE_OUTCOME);
    } else if (play_world(play)->status == WORLD_CAUGHT) {
        press_when_caught(play, action);
    } else {
        press_after_end(play, action);
    }
}

void play_press(struct play *play, enum action action)
{
    if (play_is_rewinding(play) && is_steering(action))
        return;
    if (action != ACTION_SHOW && action != ACTION_MENU && action != ACTION_NONE)
        play->hint_shown = 0;
    if (action != ACTION_REWIND)
        play_finish_rewind(play);
    if (action == ACTION_PAUSE)
        return_to_maze(play, after_pause_key(play->state));
    else
        press_on_maze(play, action);
}

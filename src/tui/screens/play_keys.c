#include "advice.h"
#include "assist.h"
#include "monkeymaze/game/stuck.h"
#include "monkeymaze/level/pack.h"
#include "play.h"
#include "race.h"

static void say(struct play *play, enum style style, const char *text)
{
    caption_say(&play->caption, &play->game->run->clock, style, text);
}

static bool has_run_to_lose(const struct play *play)
{
    if (play->game->logbook)
        return game_is_begun(play->game) && !game_is_over(play->game);
    return play_world(play)->tick > 0 && !world_is_over(play_world(play));
}

static bool is_steering(enum action action)
{
    return action <= ACTION_STOP; /* the four directions come first */
}

static void leave(struct play *play, enum destination destination)
{
    play->destination = destination;
    play->scene.screen.next = PAGE_TITLE; /* any page ends the loop; the destination then decides */
}

static void ask(struct play *play, enum destination destination)
{
    play->destination = destination;
    play->scene.overlay = OVERLAY_QUESTION;
}

static void leave_or_ask(struct play *play, enum destination destination)
{
    if (play->game->logbook)
        say(play, STYLE_WARNING, "An expedition has no second try. The menu lets you give up.");
    else if (destination == TO_RETRY && game_is_stuck(play->game))
        leave(play, TO_RETRY);
    else if (play->mode == MODE_RUNNING)
        say(play, STYLE_WARNING, "Pause first, to leave this run.");
    else if (has_run_to_lose(play))
        ask(play, destination);
    else
        leave(play, destination);
}

/* Whoever has just saved the level's file wants to see it, and is asked nothing. */
static void retry(struct play *play)
{
    if (source_fingerprint(play->game->run->level->recipe) != play->fingerprint)
        leave(play, TO_EDITED);
    else
        leave_or_ask(play, TO_RETRY);
}

static enum mode resumed(enum mode mode)
{
    switch (mode) {
    case MODE_WAITING:
    case MODE_WAITING_PAUSED:
        return MODE_WAITING;
    case MODE_OUTCOME:
    case MODE_LOOKING:
        return MODE_OUTCOME;
    case MODE_RUNNING:
    case MODE_PAUSED:
    case MODE_STEPPING:
        break;
    }
    return MODE_RUNNING;
}

static enum mode after_pause_key(enum mode mode)
{
    if (mode == MODE_WAITING)
        return MODE_WAITING_PAUSED;
    if (mode == MODE_RUNNING)
        return MODE_PAUSED;
    return mode == MODE_OUTCOME ? MODE_LOOKING : resumed(mode);
}

static void return_to_maze(struct play *play, enum mode mode)
{
    play->scene.overlay = OVERLAY_NONE;
    caption_dismiss(&play->caption);
    play_set_mode(play, mode);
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
    if (play->mode == MODE_WAITING && play->scene.overlay == OVERLAY_NONE)
        play_set_mode(play, MODE_RUNNING); /* and the caption stays */
    else if (play->mode != MODE_RUNNING && play->mode != MODE_STEPPING)
        return_to_maze(play, MODE_RUNNING);
}

static void step(struct play *play)
{
    if (play->mode == MODE_RUNNING)
        return;
    play_set_mode(play, MODE_STEPPING);
    caption_dismiss(&play->caption);
    play_tick(play);
}

static void rewind_time(struct play *play)
{
    if (!rewinder_press(&play->rewinder, play->game, play_now(play))) {
        const char *news = play_world(play)->tick > 0 ? "No rewind left." : "This is the start.";
        if (history_can_echo(play->game->run->history))
            play_tell(play,
                      advice_after_rewind(play->game, news, &play->scene.app->settings.bindings));
        else
            say(play, STYLE_WARNING, news);
        return;
    }
    if (!play_is_rewinding(play)) /* the press was a held key's repeat */
        return;
    if (play->mode != MODE_STEPPING)
        play_set_mode(play, MODE_PAUSED);
    play->scene.overlay = OVERLAY_NONE;
    play->steering = (struct steering){0};
    caption_dismiss(&play->caption);
    if (play->scene.app->settings.reduced_motion)
        rewinder_finish(&play->rewinder, play->game, play_now(play));
}

/* Time still stands afterwards, so that the player can choose their own way. */
static void send_echo(struct play *play)
{
    struct app *app = play->scene.app;
    if (history_can_echo(play->game->run->history)) {
        play->rewinder = (struct rewinder){0}; /* a direction is now meant */
        play->steering = (struct steering){0};
        return_to_maze(play, play->mode == MODE_STEPPING ? MODE_STEPPING : MODE_PAUSED);
        play_command(play, COMMAND_ECHO);
        app->has_sent_echo = true;
    } else if (!(play_world(play)->cues & CUE_ECHO_RELEASED)) { /* else the key is only held */
        play_tell(play, advice_on_echoes(play->game, &app->settings.bindings));
    }
}

static void whistle(struct play *play)
{
    if (level_rules(play->game->run->level)->player.whistle == 0) {
        say(play, STYLE_WARNING, "This game has no whistle.");
    } else if (play_world(play)->player.body.whistle_wait > 1) { /* the next tick counts */
        say(play, STYLE_WARNING, "Too soon to whistle again.");
    } else {
        play->steering.wants_whistle = true;
        if (play->mode != MODE_RUNNING)
            say(play, STYLE_WHISTLE, "You whistle when time goes on.");
    }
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
        play_tell(play, race_switch(play->scene.app, &play->scene.screen));
    } else if (action == ACTION_BANANA) {
        play->steering.wants_banana = true;
        if (play->mode != MODE_RUNNING && play_world(play)->player.bananas > 0)
            say(play, STYLE_BANANA, "The banana drops when time goes on.");
    }
}

static void press_when_caught(struct play *play, enum action action)
{
    if (action == ACTION_REWIND) {
        rewind_time(play);
    } else if (action == ACTION_ECHO) {
        play_tell(play, advice_on_echoes(play->game, &play->scene.app->settings.bindings));
    } else if (action == ACTION_CONFIRM) {
        caption_dismiss(&play->caption);
        play_set_mode(play, MODE_WAITING);
        play_command(play, COMMAND_RESPAWN);
    }
}

static void press_after_end(struct play *play, enum action action)
{
    const struct level *level = play->game->run->level;
    if (play->game->logbook && action == ACTION_CONFIRM)
        leave(play, TO_SHOP);
    else if (action == ACTION_SHOW && level->par > 0 && !play->game->logbook)
        leave(play, TO_DEMONSTRATION);
    else if (action == ACTION_CONFIRM && play_world(play)->status != WORLD_WON)
        leave(play, TO_RETRY);
    else if (action == ACTION_CONFIRM)
        leave(play, level->recipe->level > 0 ? TO_NEXT_LEVEL : TO_NEW_MAZE);
}

bool play_menu_has(const struct play *play, enum menu_row row)
{
    const bool is_won = play_world(play)->status == WORLD_WON;
    if (row == MENU_ECHO)
        return history_can_echo(play->game->run->history);
    if (row == MENU_GIVE_UP)
        return play->game->logbook && !world_is_over(play_world(play));
    if (play->game->logbook && (row == MENU_RETRY || row == MENU_NEW_MAZE))
        return false;
    if (row == MENU_HINT)
        return !is_won && assist_has_hint(play->scene.app);
    if (row == MENU_SKIP)
        return !is_won && play->may_skip;
    return row != MENU_NEW_MAZE || !recipe_is_drawn(play->game->run->level->recipe);
}

static void choose_from_menu(struct play *play)
{
    play->scene.overlay = OVERLAY_NONE;
    if (play->menu_row == MENU_RESUME)
        return_to_maze(play, resumed(play->mode));
    else if (play->menu_row == MENU_ECHO)
        send_echo(play);
    else if (play->menu_row == MENU_RETRY)
        retry(play);
    else if (play->menu_row == MENU_HINT)
        leave_or_ask(play, TO_DEMONSTRATION);
    else if (play->menu_row == MENU_SKIP)
        leave_or_ask(play, TO_NEXT_LEVEL);
    else if (play->menu_row == MENU_NEW_MAZE)
        leave_or_ask(play, TO_NEW_MAZE);
    else if (play->menu_row == MENU_GIVE_UP)
        ask(play, TO_GIVING_UP);
    else if (play->menu_row == MENU_HELP)
        play->scene.screen.shows_help = true;
    else if (!has_run_to_lose(play) || play_save(play))
        leave(play, TO_TITLE);
    else
        ask(play, TO_TITLE);
}

static void move_in_menu(struct play *play, uint32_t rows_down)
{
    do
        play->menu_row = (play->menu_row + rows_down) % MENU_ROWS;
    while (!play_menu_has(play, play->menu_row));
}

static void press_in_menu(struct play *play, enum action action)
{
    if (action == ACTION_UP)
        move_in_menu(play, MENU_ROWS - 1);
    else if (action == ACTION_DOWN)
        move_in_menu(play, 1);
    else if (action == ACTION_CONFIRM)
        choose_from_menu(play);
    else if (action == ACTION_MENU)
        play->scene.overlay = OVERLAY_NONE;
}

static void answer(struct play *play, enum action action, uint32_t key)
{
    if (action == ACTION_CONFIRM || key == 'y' || key == 'Y')
        leave(play, play->destination);
    play->scene.overlay = OVERLAY_NONE;
}

static void press_on_maze(struct play *play, enum action action)
{
    if (scene_press(&play->scene, action))
        return;
    if (action == ACTION_MENU) {
        play->scene.overlay = OVERLAY_MENU;
        play->menu_row = MENU_RESUME;
        play->may_skip = assist_may_skip(play->scene.app);
        play_pause(play);
    } else if (action == ACTION_RETRY) {
        retry(play);
    } else if (action == ACTION_SHOW && !world_is_over(play_world(play)) &&
               assist_has_hint(play->scene.app)) {
        leave_or_ask(play, TO_DEMONSTRATION);
    } else if (action == ACTION_NEW) {
        leave_or_ask(play, TO_NEW_MAZE);
    } else if (play_world(play)->status == WORLD_PLAYING) {
        press_while_playing(play, action);
    } else if (is_steering(action)) {
        /* The player may still be pressing it, so it chooses nothing; it only shows the choices. */
        play_set_mode(play, MODE_OUTCOME);
    } else if (play_world(play)->status == WORLD_CAUGHT) {
        press_when_caught(play, action);
    } else {
        press_after_end(play, action);
    }
}

void play_press(struct play *play, enum action action, uint32_t key)
{
    if (play_is_rewinding(play) && is_steering(action))
        return;
    if (action != ACTION_REWIND)
        rewinder_finish(&play->rewinder, play->game, play_now(play));
    if (action == ACTION_PAUSE)
        return_to_maze(play, after_pause_key(play->mode));
    else if (play->scene.overlay == OVERLAY_QUESTION)
        answer(play, action, key);
    else if (play->scene.overlay == OVERLAY_MENU)
        press_in_menu(play, action);
    else
        press_on_maze(play, action);
}

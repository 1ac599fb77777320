#include "play.h"

static int64_t now_of(const struct play *play)
{
    return play->game->run->clock.hardware_time;
}

static void say(struct play *play, enum style style, const char *text)
{
    caption_say(&play->caption, &play->game->run->clock, style, text);
}

static bool has_run_to_lose(const struct play *play)
{
    return play_world(play)->tick > 0 && !world_is_over(play_world(play));
}

static void leave(struct play *play, enum wish wish)
{
    play->wish = wish;
    play->scene.screen.next = PAGE_TITLE; /* the wish decides, once the loop has ended */
}

static void ask_to_drop(struct play *play, enum wish wish)
{
    if (play->game->run->clock.running)
        say(play, STYLE_WARNING, "Pause first, to leave this run.");
    else if (has_run_to_lose(play))
        play->asking = wish;
    else
        leave(play, wish);
}

static void set_paused(struct play *play, bool is_paused)
{
    play->scene.is_paused = is_paused;
    play->is_stepping = false;
    play->scene.shows_map = play->shows_menu = false;
    play->asking = WISH_NONE;
    caption_dismiss(&play->caption);
}

static void steer(struct play *play, enum action action)
{
    if (rewinder_ignores_directions(&play->rewinder, now_of(play)))
        return;
    if (action == ACTION_STOP)
        steering_stop(&play->steering);
    else
        steering_press(&play->steering, play->game->run->level, play_world(play),
                       (enum direction)(action - ACTION_UP), now_of(play));
    play->is_waiting = false;
    if ((play->scene.is_paused || play->scene.shows_map) && !play->is_stepping)
        set_paused(play, false);
}

static void step(struct play *play)
{
    if (play->game->run->clock.running)
        return;
    play->scene.is_paused = play->is_stepping = true;
    play->is_waiting = false;
    caption_dismiss(&play->caption);
    play_tick(play);
}

static void rewind_time(struct play *play)
{
    if (!rewinder_press(&play->rewinder, play->game, now_of(play))) {
        say(play, STYLE_WARNING,
            play_world(play)->tick > 0 ? "No rewind left." : "This is the start.");
        return;
    }
    play->scene.is_paused = true;
    play->is_waiting = play->scene.shows_map = false;
    play->steering = (struct steering){0};
    say(play, STYLE_WALL_REWIND, "Rewound. Plan, then move to go on.");
    if (play->scene.app->settings.reduced_motion)
        rewinder_finish(&play->rewinder, play->game, now_of(play));
}

static void press_while_playing(struct play *play, enum action action)
{
    if (action <= ACTION_STOP) {
        steer(play, action);
    } else if (action == ACTION_STEP) {
        step(play);
    } else if (action == ACTION_REWIND) {
        rewind_time(play);
    } else if (action == ACTION_BANANA) {
        play->steering.wants_banana = true;
        if (!play->game->run->clock.running && play_world(play)->player.bananas > 0)
            say(play, STYLE_BANANA, "The banana drops when time goes on.");
    }
}

/* Directions do nothing here or after the end: the player is still pressing them. */
static void press_when_caught(struct play *play, enum action action)
{
    if (action == ACTION_REWIND) {
        rewind_time(play);
    } else if (action == ACTION_CONFIRM) {
        play->scene.is_paused = false;
        play->is_waiting = true;
        play_command(play, COMMAND_RESPAWN);
    }
}

static void press_after_end(struct play *play, enum action action)
{
    const struct level *level = play->game->run->level;
    if (action == ACTION_SHOW && level->par > 0)
        leave(play, WISH_SHOW);
    else if (action == ACTION_CONFIRM && play_world(play)->status != WORLD_WON)
        leave(play, WISH_RETRY);
    else if (action == ACTION_CONFIRM)
        leave(play, level->recipe->level > 0 ? WISH_NEXT_LEVEL : WISH_NEW_MAZE);
}

static void choose_from_menu(struct play *play)
{
    play->shows_menu = false;
    if (play->menu_row == MENU_RESUME)
        set_paused(play, false);
    else if (play->menu_row == MENU_HELP)
        play->scene.screen.shows_help = true;
    else if (play->menu_row != MENU_TITLE)
        ask_to_drop(play, play->menu_row == MENU_RETRY ? WISH_RETRY : WISH_NEW_MAZE);
    else if (!has_run_to_lose(play) || play_save(play))
        leave(play, WISH_TITLE);
    else
        play->asking = WISH_TITLE;
}

static void press_in_menu(struct play *play, enum action action)
{
    if (action == ACTION_UP || action == ACTION_DOWN)
        play->menu_row = (play->menu_row + (action == ACTION_UP ? MENU_ROWS - 1 : 1)) % MENU_ROWS;
    else if (action == ACTION_CONFIRM)
        choose_from_menu(play);
    else if (action == ACTION_MENU)
        play->shows_menu = false;
}

static void answer(struct play *play, enum action action, uint32_t key)
{
    if (action == ACTION_CONFIRM || key == 'y' || key == 'Y')
        leave(play, play->asking);
    play->asking = WISH_NONE;
}

static void press_on_maze(struct play *play, enum action action)
{
    if (scene_press(&play->scene, action))
        return;
    if (action == ACTION_MENU) {
        play->shows_menu = true;
        play->menu_row = MENU_RESUME;
        play->scene.screen.pause(play);
    } else if (action == ACTION_RETRY || action == ACTION_NEW) {
        ask_to_drop(play, action == ACTION_RETRY ? WISH_RETRY : WISH_NEW_MAZE);
    } else if (play_world(play)->status == WORLD_PLAYING) {
        press_while_playing(play, action);
    } else if (play_world(play)->status == WORLD_CAUGHT) {
        press_when_caught(play, action);
    } else {
        press_after_end(play, action);
    }
}

void play_press(void *context, enum action action, uint32_t key)
{
    struct play *play = context;
    if (action != ACTION_REWIND && action > ACTION_STOP)
        rewinder_finish(&play->rewinder, play->game, now_of(play));
    else if (action != ACTION_REWIND && play->rewinder.owed > 0)
        return;
    if (action == ACTION_PAUSE)
        set_paused(play, !play->scene.is_paused);
    else if (play->asking != WISH_NONE)
        answer(play, action, key);
    else if (play->shows_menu)
        press_in_menu(play, action);
    else
        press_on_maze(play, action);
    play_settle_clock(play);
}

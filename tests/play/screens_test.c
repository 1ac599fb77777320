/* Tests that every screen works in the smallest window, and survives resizes. */
#include "session.h"

enum backdrop { TITLE, MORE, LARGE, CAUGHT, WINNING, LOSING, VIEWER };

static const struct screen {
    enum backdrop backdrop;
    const char *keys;
    const char *texts[3]; /* These must all show. The first shows on no other screen. */
    const char *chosen_row, *selected_row; /* Each may be NULL. They come before the keys. */
} screens[] = {
    {TITLE, "", {SELECTED(ROW_CONTINUE), ROW_HEIST, "Enter choose"}, NULL, NULL},
    {TITLE, "", {SELECTED(ROW_QUIT), ROW_RECORDS}, ROW_MORE, ROW_QUIT},
    {TITLE, "", {"gentle", "fiendish", HINT_PLAY}, ROW_PUZZLES, NULL},
    {TITLE, "", {ROW_HEIST ": 0 of", ">  1 ", HINT_PLAY}, ROW_LEVELS, NULL},
    {MORE, "", {FIELD_CARVING, FIELD_HALLS "      0", HINT_PLAY}, ROW_CUSTOM_GAME, NULL},
    {MORE, "", {SELECTED(FIELD_FOG), FIELD_GEMS, HINT_PLAY}, ROW_CUSTOM_GAME, FIELD_FOG},
    {MORE, "", {"Enter continue", "0:00.2" TEXT_SAVE_INTO "drawn.txt"}, ROW_SAVES, NULL},
    {MORE, "", {HINT_WATCH, TEXT_NO_RECORDS "."}, ROW_RECORDS, NULL},
    {TITLE, "?", {TEXT_HELP_TITLE, HINT_MORE, HINT_CLOSE}, NULL, NULL},
    {LARGE, "", {TEXT_PAUSED, "@", "no key"}, NULL, NULL},
    {LARGE, "?", {TEXT_HELP_TITLE, HINT_MORE, TEXT_PAUSED}, NULL, NULL},
    {LARGE, "m", {" " TEXT_MAP_TITLE " ", "@", TEXT_PAUSED}, NULL, NULL},
    {LARGE, "i", {TEXT_INSPECTOR, "STOP", "@"}, NULL, NULL},
    {LARGE, ESC, {SELECTED(ROW_RESUME), ROW_GO_TO_TITLE}, NULL, NULL},
    {LARGE, "t", {TEXT_DROP_RUN, TEXT_YES_TRY_AGAIN, "no, keep it"}, NULL, NULL},
    {CAUGHT, "", {TEXT_CAUGHT, "r rewind"}, NULL, NULL},
    {WINNING, "p", {TEXT_WON "!", "0:00.8", "unseen"}, NULL, NULL},
    {LOSING, "c", {TEXT_LOST, TEXT_TRY_AGAIN}, NULL, NULL},
    {VIEWER, "l", {TEXT_VIEWER_WON, "0:00.8", "seek"}, NULL, NULL},
};

static const char *recording_for(enum backdrop backdrop)
{
    struct drawn guarded = level_guarded();
    guarded.difficulty = backdrop == LOSING ? "hard" : NULL;
    if (backdrop == CAUGHT || backdrop == LOSING)
        return run_saved(run_of(guarded, COMMAND_EAST, 1000), "run.rec");
    if (backdrop == LARGE)
        return run_saved(run_of(level_large(), COMMAND_NONE, 10), "run.rec");
    return run_saved(run_of(level_corridor(), COMMAND_EAST, backdrop == VIEWER ? 40 : 39),
                     "run.rec");
}

static void wait_until_usable(struct pty *pty, const struct screen *screen)
{
    for (size_t i = 0; i < COUNT_OF(screen->texts) && screen->texts[i]; i++)
        pty_wait_for(pty, screen->texts[i]);
    wait_in_key_line(pty, HINT_HELP_AND_QUIT);
}

static struct pty *open_screen(const struct screen *screen)
{
    run_saved(run_of(level_guarded(), COMMAND_NONE, 200), "data/monkeymaze/saves/a.rec");
    run_saved(run_of(level_pinwheel(), COMMAND_NONE, 10), "data/monkeymaze/saves/b.rec");
    struct pty_options options = {.width = 40, .height = 12};
    if (screen->backdrop != TITLE && screen->backdrop != MORE) {
        options.arguments[0] = screen->backdrop == VIEWER ? "replay" : "--continue";
        options.arguments[1] = recording_for(screen->backdrop);
    }
    struct pty *pty = session_launch(&options);
    if (screen->backdrop == MORE)
        choose(pty, ROW_MORE);
    if (screen->chosen_row)
        choose(pty, screen->chosen_row);
    if (screen->selected_row)
        select_row(pty, screen->selected_row);
    pty_send(pty, screen->keys);
    wait_until_usable(pty, screen);
    return pty;
}

TEST_EACH(a_screen_is_usable_in_the_smallest_window_and_survives_any_resize, COUNT_OF(screens))
{
    struct pty *pty = open_screen(&screens[_i]);
    pty_resize(pty, 39, 12);
    pty_wait_for(pty, TEXT_TOO_SMALL);
    for (int i = 0; i < 2; i++) { /* the game reads again only once it has dealt with every key */
        pty_send(pty, i == 0 ? "\r" ESC "?" : NO_KEY);
        pty_wait_read(pty);
    }
    pty_resize(pty, 1, 1);
    pty_wait_for(pty, "N\n");
    for (int i = 0; i < 200; i++)
        pty_resize(pty, 1 + i * 37 % 180, 1 + i * 11 % 55);
    pty_resize(pty, 40, 11);
    pty_wait_for(pty, TEXT_TOO_SMALL);
    pty_resize(pty, 40, 12);
    pty_wait_gone(pty, "Needs");
    wait_until_usable(pty, &screens[_i]);
    finish(pty);
}

TEST(a_window_that_becomes_too_small_pauses_the_game)
{
    struct pty *pty = SESSION(level_corridor(), 0);
    expect_gone(pty, " ", TEXT_PAUSED);
    pty_resize(pty, 20, 5);
    pty_wait_for(pty, TEXT_TOO_SMALL);
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, TEXT_PAUSED);
    finish(pty);
}

TEST(a_game_can_start_and_be_quit_in_too_small_a_window)
{
    struct pty *pty = PTY_START(.arguments = {FROM_FILES}, .width = 20, .height = 5);
    pty_wait_for(pty, "q quits");
    finish(pty);
}

/* What must hold on every screen, whatever the window does. */
#include "monkeymaze/base/rng.h"
#include "session.h"

enum backdrop { TITLE, LARGE, CAUGHT, WINNING, LOSING, VIEWER };

static const struct screen {
    enum backdrop backdrop;
    const char *keys;
    const char *texts[3]; /* without which it would be of no use; the first is its alone */
} screens[] = {
    {TITLE, "", {"> Continue", "The Heist", "Enter choose"}},
    {TITLE, "k", {"> Quit", "Records"}},
    {TITLE, "jj\r", {"The Heist: 0 of", ">  1 ", "Enter play"}},
    {TITLE, "jjjjj\r", {"Carving", "Halls      3", "Enter play"}},
    {TITLE, "jjjjj\r\t\t\t\t\t\t\t\t", {"> Fog", "Gems", "Enter play"}},
    {TITLE, "jjjjjj\r", {"Enter continue", "0:00.2 into drawn.txt"}},
    {TITLE, "kkk\r", {"Enter watch", "Win a level to set a record."}},
    {TITLE, "?", {"How to play", "for more", "Esc close"}},
    {LARGE, "", {"PAUSED", "@", "drawn.txt"}},
    {LARGE, "?", {"How to play", "for more", "PAUSED"}},
    {LARGE, "m", {" Map ", "@", "PAUSED"}},
    {LARGE, "i", {"previous", "STOP", "@"}},
    {LARGE, ESC, {"> Resume", "Save and go to title"}},
    {LARGE, "t", {"Drop this run?", "yes, try again", "no, keep it"}},
    {CAUGHT, "", {"Caught!", "rewind to before that: 1.", "spend a life: 2 will be left"}},
    {WINNING, "p", {"You won!", "now  0:00.8", "try this one again"}},
    {LOSING, "\r", {"You lost", "try again", "a new maze"}},
    {VIEWER, "l", {"\n won ", "0:00.8", "seek"}},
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
    wait_in_key_line(pty, "? help  q quit");
}

static struct pty *open_screen(const struct screen *screen)
{
    run_saved(run_of(level_guarded(), COMMAND_NONE, 10), "data/monkeymaze/saves/a.rec");
    run_saved(run_of(level_pinwheel(), COMMAND_NONE, 10), "data/monkeymaze/saves/b.rec");
    struct pty_options options = {.width = 40, .height = 12};
    if (screen->backdrop != TITLE) {
        options.arguments[0] = screen->backdrop == VIEWER ? "replay" : "--continue";
        options.arguments[1] = recording_for(screen->backdrop);
    }
    struct pty *pty = session_launch(&options);
    pty_send(pty, screen->keys);
    wait_until_usable(pty, screen);
    return pty;
}

TEST_EACH(a_screen_is_usable_in_the_least_window_and_outlasts_any_resize, COUNT_OF(screens))
{
    struct pty *pty = open_screen(&screens[_i]);
    pty_resize(pty, 39, 12);
    pty_wait_for(pty, "Needs 40x12");
    for (int i = 0; i < 2; i++) { /* the game reads again only once it has dealt with every key */
        pty_send(pty, i == 0 ? "\r" ESC "?" : NO_KEY);
        pty_wait_read(pty);
    }
    pty_resize(pty, 1, 1);
    pty_wait_for(pty, "N\n");
    for (int i = 0; i < 200; i++)
        pty_resize(pty, 1 + i * 37 % 180, 1 + i * 11 % 55);
    pty_resize(pty, 40, 11);
    pty_wait_for(pty, "Needs 40x12");
    pty_resize(pty, 40, 12);
    pty_wait_gone(pty, "Needs");
    wait_until_usable(pty, &screens[_i]);
    finish(pty);
}

TEST(a_window_that_becomes_too_small_pauses_the_game)
{
    struct pty *pty = SESSION(level_corridor(), 0);
    expect_gone(pty, " ", "PAUSED");
    pty_resize(pty, 20, 5);
    pty_wait_for(pty, "Needs 40x12");
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, "PAUSED");
    finish(pty);
}

TEST(a_game_can_start_and_be_quit_in_too_small_a_window)
{
    struct pty *pty = PTY_START(.arguments = {FROM_FILES}, .width = 20, .height = 5);
    pty_wait_for(pty, "q quits");
    finish(pty);
}

static const char *const storm_keys[] = {
    "\033[A", "\033[B", "\033[B", "\033[C", "\033[C",  "\033[D",  "\r", "\r", "\r", (ESC), (ESC),
    " ",      "b",      "p",      "p",      "-",       "+",       "+",  "0",  ".",  ".",   "r",
    "t",      "n",      "y",      "i",      "\t",      "m",       "?",  "o",  "v",  "猿",  "\177",
    "\f",     "\377",   "\033[O", "\033[F", "\033[6~", "\033[9z",
};

static void resize_at_random(struct pty *pty, struct rng *rng)
{
    const bool is_small = rng_below(rng, 5) == 0;
    const uint32_t width = is_small ? 1 + rng_below(rng, 42) : 40 + rng_below(rng, 80);
    const uint32_t height = is_small ? 1 + rng_below(rng, 13) : 12 + rng_below(rng, 24);
    pty_resize(pty, (int)width, (int)height);
}

/* It may leave by the title's Quit, or by Esc in the viewer. */
TEST_EACH(a_storm_of_keys_and_resizes_finds_nothing, COUNT_OF(screens))
{
    struct rng rng = {(uint64_t)_i};
    struct pty *pty = open_screen(&screens[_i]);
    for (int gust = 0; gust < 30 && pty_wait_read(pty); gust++) {
        for (int i = 0; i < 8; i++)
            pty_send(pty, storm_keys[rng_below(&rng, COUNT_OF(storm_keys))]);
        if (rng_below(&rng, 2))
            resize_at_random(pty, &rng);
    }
    if (pty_wait_read(pty))
        pty_send(pty, ESC "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

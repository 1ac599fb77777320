/* Sends seeded random keys, clicks, resizes and suspends to the real game, and then hangs up. Set
 * MONKEYMAZE_BURSTS to a large number, in a sanitizer build, for a longer search. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "monkeymaze/base/rng.h"
#include "session.h"

enum { USUAL_BURSTS = 30, KEYS_PER_BURST = 8, SEEDS_PER_START = 2 };

/* The title menu leads to every other menu. The last four commands need the files that
 * write_files makes. */
static const char *const starts[][6] = {
    {NULL},
    {"--seed", "7", "--size", "9x5"},
    {"--seed", "8", "--size", "60x40", "--fog"},
    {"--pack", "heist"},
    {"--puzzle=gentle", "--seed", "3"},
    {"--expedition", "--seed", "4"},
    {"maze", "--seed", "5", "--watch"},
    {"level", "edit", "new.level"},
    {"--continue", "caught.rec"},
    {"--continue", "winning.rec"},
    {"replay", "caught.rec"},
    {"--ghost", "winning.rec"},
};

static void write_files(void)
{
    run_saved(run_of(level_guarded(), COMMAND_EAST, 1000), "caught.rec");
    run_saved(run_of(level_corridor(), COMMAND_EAST, 39), "winning.rec");
    run_saved(run_of(level_pinwheel(), COMMAND_NONE, 500), "data/monkeymaze/saves/a.rec");
    run_saved(run_of(level_large(), COMMAND_NONE, 500), "data/monkeymaze/saves/b.rec");
}

static void send_key(struct pty *pty, struct rng *rng)
{
    static const char *const special[] = {
        "\033[A", "\033[B", "\033[B",  "\033[C",  "\033[D", "\r", "\r",
        "\r",     (ESC),    "\t",      "\023",    "\177",   "\f", "猿",
        "\377",   "\033[O", "\033[6~", "\033[9z", "\033[F",
    };
    static const char letters[] = "abcdefghijklmnoprrstuvwxyz0123456789 .-+?";
    const char letter[] = {letters[rng_below(rng, sizeof letters - 1)], '\0'};
    const char *key = special[rng_below(rng, COUNT_OF(special))];
    pty_send(pty, rng_below(rng, 2) ? key : letter);
}

static void send_mouse(struct pty *pty, struct rng *rng)
{
    enum { CLICK = 0, RIGHT_CLICK = 2, DRAG = 32, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    static const int buttons[] = {CLICK, CLICK, CLICK,    RIGHT_CLICK,
                                  DRAG,  DRAG,  WHEEL_UP, WHEEL_DOWN};
    const int button = buttons[rng_below(rng, COUNT_OF(buttons))];
    const int x = (int)rng_below(rng, 90);
    const int y = (int)rng_below(rng, 28);
    const char press_or_release = rng_below(rng, 4) ? 'M' : 'm';
    pty_send(pty, test_format("\033[<%d;%d;%d%c", button, x, y, press_or_release));
}

static void resize(struct pty *pty, struct rng *rng)
{
    const bool is_small = rng_below(rng, 8) == 0;
    const uint32_t width = is_small ? 1 + rng_below(rng, 42) : 40 + rng_below(rng, 120);
    const uint32_t height = is_small ? 1 + rng_below(rng, 13) : 12 + rng_below(rng, 36);
    pty_resize(pty, (int)width, (int)height);
}

/* The input may end the game, for example through Quit in a menu. */
TEST_EACH(random_input_does_not_crash_the_game, COUNT_OF(starts) * SEEDS_PER_START)
{
    const char *setting = getenv("MONKEYMAZE_BURSTS");
    const long bursts = setting ? strtol(setting, NULL, 10) : USUAL_BURSTS;
    struct rng rng = {(uint64_t)(_i + bursts * 100)};
    struct pty_options options = {0};
    memcpy(options.arguments, starts[_i / SEEDS_PER_START], sizeof starts[0]);
    write_files();
    ck_assert_int_eq(chdir(test_scratch(".")), 0);
    struct pty *pty = pty_start(&options);
    pty_wait_for(pty, "help");
    for (long burst = 0; burst < bursts && pty_wait_read(pty); burst++) {
        if (rng_below(&rng, 20) == 0)
            pty_suspend_and_resume(pty);
        if (rng_below(&rng, 3) == 0)
            resize(pty, &rng);
        for (int i = 0; i < KEYS_PER_BURST; i++)
            (rng_below(&rng, 4) ? send_key : send_mouse)(pty, &rng);
    }
    if (pty_wait_read(pty))
        pty_hang_up(pty);
    const int status = pty_wait_exit(pty);
    ck_assert_msg(status == 0 || status == -SIGHUP, "the game ended with status %d", status);
    pty_close(pty);
}

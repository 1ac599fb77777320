/* Tests signals, job control, and terminals that hang up or stop reading. */
#include <signal.h>
#include <time.h>

#include "monkeymaze/clock/scheduler.h"
#include "session.h"

static struct pty *running(struct pty *pty)
{
    expect_gone(pty, " ", "0:00.0");
    return pty;
}

static void assert_saved_in_play(void)
{
    struct recording *run = run_loaded(saves_only());
    ck_assert_uint_gt(recording_world(run)->tick, 0);
    recording_free(run);
}

static void assert_dies_of(struct pty *pty, int number)
{
    ck_assert_int_eq(pty_wait_exit(pty), -number);
    pty_assert_restored(pty);
    pty_close(pty);
}

static const int requests[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};

TEST_EACH(a_signal_to_quit_saves_and_restores_the_terminal, COUNT_OF(requests))
{
    struct pty *pty = running(SESSION(level_corridor(), 0));
    if (requests[_i] == SIGINT)
        pty_send(pty, "\003");
    else
        pty_signal(pty, requests[_i]);
    assert_dies_of(pty, requests[_i]);
    assert_saved_in_play();
}

static const int crashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};

TEST_EACH(a_crash_restores_the_terminal, COUNT_OF(crashes))
{
    struct pty *pty = running(
        SESSION(level_corridor(),
                .environment = {"ASAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_sigfpe=0"}));
    pty_signal(pty, crashes[_i]);
    assert_dies_of(pty, crashes[_i]);
}

TEST_EACH(a_hang_up_saves_and_exits_even_if_its_signal_is_ignored, 2)
{
    struct pty *pty = running(SESSION(level_corridor(), .ignores_hang_up = _i));
    pty_hang_up(pty);
    ck_assert_int_eq(pty_wait_exit(pty), _i ? 0 : -SIGHUP);
    pty_close(pty);
    assert_saved_in_play();
}

TEST(control_z_gives_the_terminal_back_and_the_game_returns_paused)
{
    struct pty *pty = running(SESSION(level_corridor(), 0));
    for (int i = 0; i < 3; i++) {
        pty_send(pty, "\032");
        pty_wait_stopped(pty);
        pty_assert_restored(pty);
        pty_resize(pty, 70 + i, 20 + i);
        pty_foreground(pty);
        pty_wait_for(pty, TEXT_PAUSED);
        wait_in_key_line(pty, HINT_QUIT);
        ck_assert_str_eq(emulator_damage(pty_emulator(pty)), "the cursor is hidden");
        expect_gone(pty, "p", TEXT_PAUSED);
    }
    finish(pty);
}

static const char *const terminals_with_a_palette[] = {"TERM=xterm-256color", "TERM=linux"};

/* xterm resets its palette on ESC ] 104, and the Linux console on ESC ] R. Each terminal is tried
 * with a normal exit and with a crash. */
TEST_EACH(the_users_palette_is_never_reset, 2 * COUNT_OF(terminals_with_a_palette))
{
    static const int stops[] = {SIGTSTP, SIGSTOP};
    struct pty *pty =
        running(SESSION(level_corridor(), .environment = {terminals_with_a_palette[_i / 2]}));
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        pty_signal(pty, stops[i]);
        pty_wait_stopped(pty);
        pty_foreground(pty);
        pty_wait_for(pty, TEXT_PAUSED);
        expect_gone(pty, "p", TEXT_PAUSED);
    }
    pty_resize(pty, 70, 20);
    wait_in_key_line(pty, HINT_QUIT);
    expect(pty, "\fp", TEXT_PAUSED);
    if (_i % 2)
        pty_signal(pty, SIGABRT);
    else
        pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), _i % 2 ? -SIGABRT : 0);
    ck_assert_msg(!strstr(emulator_output(pty_emulator(pty)).start, "\033]"), "an OSC was sent");
    pty_close(pty);
}

TEST_EACH(a_stopped_game_that_is_killed_saves, 2)
{
    struct pty *pty = running(SESSION(level_corridor(), 0));
    pty_signal(pty, _i ? SIGSTOP : SIGTSTP);
    pty_wait_stopped(pty);
    pty_signal(pty, SIGTERM);
    pty_signal(pty, SIGCONT);
    assert_dies_of(pty, SIGTERM);
    assert_saved_in_play();
}

TEST(losing_the_focus_pauses)
{
    struct pty *pty = running(SESSION(level_corridor(), 0));
    expect(pty, "\033[O", TEXT_PAUSED);
    pty_send(pty, "\033[I");
    settle(pty);
    ASSERT_SHOWS(pty, TEXT_PAUSED);
    finish(pty);
}

#define ABSENCE (GAP_LIMIT * 3 / 2)

/* This really sleeps, because the test is about how the game handles time that has passed. */
static void stay_away(void)
{
    nanosleep(&(struct timespec){.tv_sec = ABSENCE / SECOND, .tv_nsec = ABSENCE % SECOND}, NULL);
}

/* To a process, a laptop's sleep is like SIGSTOP: there is no warning, and the clock jumps. */
TEST_EACH(no_time_passes_in_a_sleep_or_while_the_terminal_does_not_read, 2)
{
    struct pty *pty = SESSION(level_corridor(), 0);
    const int64_t began = clock_hardware_now();
    running(pty);
    if (_i) {
        pty_stall(pty, true);
        stay_away();
        pty_stall(pty, false);
    } else {
        pty_signal(pty, SIGSTOP);
        pty_wait_stopped(pty);
        stay_away();
        pty_foreground(pty);
    }
    pty_wait_for(pty, TEXT_PAUSED);
    const int64_t elapsed = clock_hardware_now() - began;
    finish(pty);
    struct recording *run = run_loaded(saves_only());
    ck_assert_int_lt(run->clock.virtual_time, elapsed - GAP_LIMIT);
    recording_free(run);
}

TEST(a_game_whose_terminal_does_not_read_still_saves_when_it_is_killed)
{
    struct pty *pty = running(SESSION(level_corridor(), 0));
    pty_stall(pty, true);
    pty_signal(pty, SIGTERM);
    ck_assert_int_eq(pty_wait_exit(pty), -SIGTERM);
    pty_close(pty);
    assert_saved_in_play();
}

TEST(carving_a_huge_maze_says_so_and_can_be_stopped)
{
    struct pty *pty = PTY_START(.arguments = {"stats", "--seed", "1", "--size", "4096x4096",
                                              "--algorithm", "kruskal"});
    pty_wait_for(pty, "Carving... (Ctrl-C stops)");
    pty_send(pty, "\003");
    ck_assert_int_eq(pty_wait_exit(pty), -SIGINT);
    pty_close(pty);
}

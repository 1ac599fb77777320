#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#if defined(__linux__)
#include <pty.h>
#include <utmp.h>
#elif defined(__FreeBSD__)
#include <libutil.h>
#else
#include <util.h>
#endif

#include "monkeymaze/base/bounds.h"
#include "support/shell.h"
#include "support/test.h"

enum { PATIENCE_SECONDS = 30, GLANCE_MS = 10, SANITIZER_STATUS = 99 };

struct pty {
    int master; /* This is -1 after a hang-up. */
    int slave;
    int reports;
    pid_t shell, job;
    struct termios shell_modes;
    struct emulator *emulator;
    bool has_stopped, has_ended;
    int status;
};

const char *pty_game(void)
{
    return GAME_PATH;
}

static const char **arguments_for(const struct pty_options *options)
{
    const char **words = test_keep(mem_alloc(PTY_WORDS_MAX + 2, sizeof *words));
    words[0] = options->program ? options->program : pty_game();
    memcpy(words + 1, options->arguments, sizeof options->arguments);
    return words;
}

static const char **environment_for(const struct pty_options *options)
{
    const char *const usual[] = {
        "TERM=xterm-256color",
        "LANG=C.UTF-8",
        test_format("PATH=%s", getenv("PATH")),
        test_format("HOME=%s", test_scratch("home")),
        test_format("XDG_CONFIG_HOME=%s", test_scratch("config")),
        test_format("XDG_DATA_HOME=%s", test_scratch("data")),
        test_format("XDG_STATE_HOME=%s", test_scratch("state")),
        test_format("XDG_CACHE_HOME=%s", test_scratch("cache")),
        test_format("ASAN_OPTIONS=exitcode=%d", SANITIZER_STATUS),
        test_format("UBSAN_OPTIONS=halt_on_error=1:exitcode=%d", SANITIZER_STATUS),
    };
    const char **entries =
        test_keep(mem_alloc(COUNT_OF(usual) + PTY_WORDS_MAX + 1, sizeof *entries));
    memcpy(entries, usual, sizeof usual);
    memcpy(entries + COUNT_OF(usual), options->environment, sizeof options->environment);
    return entries;
}

/* The modes are saved before the job starts, because the job changes them. */
static void fork_shell(struct pty *pty, const struct job *job, struct winsize *size)
{
    int reports[2];
    ck_assert(pipe(reports) == 0 && openpty(&pty->master, &pty->slave, NULL, NULL, size) == 0);
    tcgetattr(pty->slave, &pty->shell_modes);
    pty->shell = fork();
    if (pty->shell == 0) {
        login_tty(pty->slave);
        shell_run(job, reports[1]);
    }
    close(reports[1]);
    pty->reports = reports[0];
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    ck_assert_int_eq(read(pty->reports, &pty->job, sizeof pty->job), sizeof pty->job);
}

struct pty *pty_start(const struct pty_options *options)
{
    const struct job job = {arguments_for(options), environment_for(options), options->input,
                            options->ignores_hang_up};
    struct winsize size = {
        .ws_col = (unsigned short)(options->width ? options->width : 80),
        .ws_row = (unsigned short)(options->height ? options->height : 24),
    };
    struct pty *pty = mem_alloc(1, sizeof *pty);
    fork_shell(pty, &job, &size);
    pty->emulator = emulator_create(size.ws_col, size.ws_row);
    return pty;
}

void pty_close(struct pty *pty)
{
    if (!pty)
        return;
    pty_signal(pty, SIGKILL);
    pty_hang_up(pty);
    waitpid(pty->shell, NULL, 0);
    close(pty->slave);
    close(pty->reports);
    emulator_destroy(pty->emulator);
    free(pty);
}

struct emulator *pty_emulator(const struct pty *pty)
{
    return pty->emulator;
}

const char *pty_screen(const struct pty *pty)
{
    return emulator_text(pty->emulator);
}

static void take_output(struct pty *pty)
{
    char bytes[4096];
    ssize_t count;
    while ((count = read(pty->master, bytes, sizeof bytes)) > 0)
        emulator_feed(pty->emulator, (struct span){bytes, (size_t)count});
}

/* Waits briefly for `events` on the master or for a change in the job's status, and then reads the
 * status and the output. */
static void pump(struct pty *pty, short events)
{
    struct pollfd sources[] = {
        {.fd = pty->master, .events = events},
        {.fd = pty->has_ended ? -1 : pty->reports, .events = POLLIN},
    };
    poll(sources, COUNT_OF(sources), GLANCE_MS);
    if (sources[1].revents && read(pty->reports, &pty->status, sizeof pty->status) > 0) {
        pty->has_stopped = WIFSTOPPED(pty->status);
        pty->has_ended = !pty->has_stopped;
    }
    take_output(pty);
}

static _Noreturn void fail_waiting(struct pty *pty, const char *what)
{
    /* Check truncates long messages, so the screen is printed separately. */
    fprintf(stderr, "The screen while waiting for %s:\n%s", what, pty_screen(pty));
    ck_abort_msg("waited in vain for %s; the program %s", what,
                 pty->has_ended ? "has ended" : "is alive");
    abort();
}

/* MONKEYMAZE_PATIENCE=3 makes a test that is going to fail do so sooner. */
static long patience(void)
{
    const char *seconds = getenv("MONKEYMAZE_PATIENCE");
    return seconds ? strtol(seconds, NULL, 10) : PATIENCE_SECONDS;
}

static void check_patience(struct pty *pty, time_t began, const char *what)
{
    if (pty->has_ended || time(NULL) - began > patience())
        fail_waiting(pty, what);
}

void pty_wait_until(struct pty *pty, pty_condition *holds, const void *context, const char *what)
{
    take_output(pty);
    const time_t began = time(NULL);
    while (!holds(pty, context)) {
        check_patience(pty, began, what);
        pump(pty, POLLIN);
    }
}

void pty_send(struct pty *pty, const char *keys)
{
    const time_t began = time(NULL);
    size_t left = strlen(keys);
    while (left > 0) {
        const ssize_t count = write(pty->master, keys, left);
        if (count > 0) {
            keys += count;
            left -= (size_t)count;
        } else {
            check_patience(pty, began, "the keys to be read");
            pump(pty, POLLIN | POLLOUT);
        }
    }
}

enum { MODE_CLICKS = 1000, MODE_DRAGS = 1002, MODE_SGR_MOUSE = 1006 };
enum { BUTTON_LEFT = 0, BUTTON_LEFT_DRAG = 32, BUTTON_WHEEL_UP = 64, BUTTON_WHEEL_DOWN = 65 };

/* `last` is 'm' for a release, and 'M' for everything else. */
static void send_mouse(struct pty *pty, int button, int x, int y, char last)
{
    pty_send(pty, test_format("\033[<%d;%d;%d%c", button, x + 1, y + 1, last));
}

static bool has_mouse_mode(const struct pty *pty, int mode)
{
    return emulator_has_mode(pty->emulator, mode) &&
           emulator_has_mode(pty->emulator, MODE_SGR_MOUSE);
}

void pty_click(struct pty *pty, int x, int y)
{
    ck_assert_msg(has_mouse_mode(pty, MODE_CLICKS), "the program has not asked for clicks");
    send_mouse(pty, BUTTON_LEFT, x, y, 'M');
    send_mouse(pty, BUTTON_LEFT, x, y, 'm');
}

void pty_click_on(struct pty *pty, const char *text)
{
    int x = 0;
    int y = 0;
    pty_wait_for(pty, text);
    ck_assert(emulator_find(pty->emulator, text, &x, &y));
    pty_click(pty, x, y);
}

void pty_drag(struct pty *pty, int from_x, int from_y, int to_x, int to_y)
{
    ck_assert_msg(has_mouse_mode(pty, MODE_DRAGS), "the program has not asked for drags");
    send_mouse(pty, BUTTON_LEFT, from_x, from_y, 'M');
    for (int x = from_x, y = from_y; x != to_x || y != to_y;) {
        x += clamp(to_x - x, -1, 1);
        y += clamp(to_y - y, -1, 1);
        send_mouse(pty, BUTTON_LEFT_DRAG, x, y, 'M');
    }
    send_mouse(pty, BUTTON_LEFT, to_x, to_y, 'm');
}

void pty_wheel(struct pty *pty, int x, int y, int notches)
{
    const bool is_reported = has_mouse_mode(pty, MODE_CLICKS);
    for (int i = 0; i < abs(notches); i++) {
        if (is_reported)
            send_mouse(pty, notches < 0 ? BUTTON_WHEEL_UP : BUTTON_WHEEL_DOWN, x, y, 'M');
        else
            pty_send(pty, notches < 0 ? "\033[A" : "\033[B");
    }
}

static bool is_all_read(struct pty *pty, const void *context)
{
    (void)context;
    return pty->has_ended || poll(&(struct pollfd){.fd = pty->slave, .events = POLLIN}, 1, 0) == 0;
}

bool pty_wait_read(struct pty *pty)
{
    pty_wait_until(pty, is_all_read, NULL, "the keys to be read");
    return !pty->has_ended;
}

static bool shows(struct pty *pty, const void *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

static bool lacks(struct pty *pty, const void *text)
{
    return !shows(pty, text);
}

void pty_send_until(struct pty *pty, const char *keys, const char *text)
{
    const time_t began = time(NULL);
    while (lacks(pty, text)) {
        check_patience(pty, began, text);
        pty_send(pty, keys);
        pty_wait_read(pty);
        pump(pty, POLLIN);
    }
}

void pty_wait_for(struct pty *pty, const char *text)
{
    pty_wait_until(pty, shows, text, test_format("'%s'", text));
}

void pty_wait_gone(struct pty *pty, const char *text)
{
    pty_wait_until(pty, lacks, text, test_format("'%s' to go", text));
}

void pty_resize(struct pty *pty, int width, int height)
{
    take_output(pty);
    emulator_resize(pty->emulator, width, height);
    const struct winsize size = {.ws_col = (unsigned short)width, .ws_row = (unsigned short)height};
    ck_assert_int_eq(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

void pty_signal(struct pty *pty, int number)
{
    if (!pty->has_ended)
        kill(-pty->job, number);
}

void pty_hang_up(struct pty *pty)
{
    close(pty->master);
    pty->master = -1;
}

void pty_stall(struct pty *pty, bool stalled)
{
    ck_assert_int_eq(tcflow(pty->slave, stalled ? TCOOFF : TCOON), 0);
}

static bool is_set(struct pty *pty, const void *flag)
{
    (void)pty;
    return *(const bool *)flag;
}

static bool has_stopped_or_ended(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->has_stopped || pty->has_ended;
}

static bool has_screen_or_ended(struct pty *pty, const void *unused)
{
    (void)unused;
    return emulator_damage(pty->emulator) || pty->has_ended;
}

void pty_suspend_and_resume(struct pty *pty)
{
    pty_signal(pty, SIGTSTP);
    pty_wait_until(pty, has_stopped_or_ended, NULL, "the program to stop");
    if (pty->has_ended)
        return;
    take_output(pty);
    pty_foreground(pty);
    pty_wait_until(pty, has_screen_or_ended, NULL, "the program to take the screen again");
}

void pty_wait_stopped(struct pty *pty)
{
    pty_wait_until(pty, is_set, &pty->has_stopped, "the program to stop");
}

void pty_foreground(struct pty *pty)
{
    pty->has_stopped = false;
    kill(pty->shell, SHELL_FOREGROUND);
}

int pty_wait_exit(struct pty *pty)
{
    pty_wait_until(pty, is_set, &pty->has_ended, "the program to end");
    if (WIFSIGNALED(pty->status))
        return -WTERMSIG(pty->status);
    if (WEXITSTATUS(pty->status) == SANITIZER_STATUS) {
        const struct span output = emulator_output(pty->emulator);
        fwrite(output.start, 1, output.length, stderr);
        ck_abort_msg("a sanitizer stopped the program");
    }
    return WEXITSTATUS(pty->status);
}

void pty_assert_restored(struct pty *pty)
{
    take_output(pty);
    const char *damage = emulator_damage(pty->emulator);
    ck_assert_msg(!damage, "%s", damage);
    const struct termios *before = &pty->shell_modes;
    struct termios now;
    ck_assert_int_eq(tcgetattr(pty->slave, &now), 0);
    ck_assert_uint_eq(now.c_iflag, before->c_iflag);
    ck_assert_uint_eq(now.c_oflag, before->c_oflag);
    ck_assert_uint_eq(now.c_lflag, before->c_lflag);
    ck_assert_mem_eq(now.c_cc, before->c_cc, sizeof now.c_cc);
}

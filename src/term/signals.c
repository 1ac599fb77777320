#include "signals.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/clock/clock.h"
#include "tty.h"

static void on_quit(int number);
static void on_notice(int number);
static void on_alarm(int number);
static void on_crash(int number);

static const struct {
    int number;
    void (*handler)(int number);
} caught[] = {
    {SIGINT, on_quit},     {SIGTERM, on_quit},   {SIGQUIT, on_quit},   {SIGHUP, on_quit},
    {SIGWINCH, on_notice}, {SIGTSTP, on_notice}, {SIGCONT, on_notice}, {SIGALRM, on_alarm},
    {SIGSEGV, on_crash},   {SIGABRT, on_crash},  {SIGBUS, on_crash},   {SIGFPE, on_crash},
    {SIGILL, on_crash},
};

static struct sigaction earlier[COUNT_OF(caught)];
static sigset_t caught_set;
static volatile sig_atomic_t quit_request;
static volatile sig_atomic_t notices[NOTICE_COUNT];

static void on_quit(int number)
{
    if (!quit_request) {
        quit_request = number;
        alarm(TTY_PATIENCE_SECONDS);
    }
}

static void on_notice(int number)
{
    if (number == SIGWINCH) {
        notices[NOTICE_RESIZE] = 1;
    } else if (number == SIGCONT) {
        notices[NOTICE_CONTINUE] = 1;
    } else if (!notices[NOTICE_SUSPEND]) {
        notices[NOTICE_SUSPEND] = 1;
        alarm(TTY_PATIENCE_SECONDS);
    }
}

static void on_alarm(int number)
{
    (void)number;
    const int cause = errno;
    tty_abandon_output();
    errno = cause;
}

static void on_crash(int number)
{
    tty_rescue();
    signals_release();
    raise(number);
}

/* SA_RESTART is not set, because a request to quit must interrupt the wait for the foreground. */
void signals_catch(void)
{
    quit_request = 0;
    sigemptyset(&caught_set);
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaddset(&caught_set, caught[i].number);
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        const int number = caught[i].number;
        const struct sigaction action = {.sa_handler = caught[i].handler, .sa_mask = caught_set};
        sigaction(number, NULL, &earlier[i]);
        /* If the parent process ignored one of these signals, as nohup does, it stays ignored. */
        const bool may_be_ignored = caught[i].handler == on_quit || number == SIGTSTP;
        if (!may_be_ignored || earlier[i].sa_handler != SIG_IGN)
            sigaction(number, &action, NULL);
    }
}

void signals_release(void)
{
    alarm(0);
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i].number, &earlier[i], NULL);
}

int signals_quit_request(void)
{
    return quit_request;
}

void signals_request_quit(int number)
{
    on_quit(number);
}

void signals_post(enum notice notice)
{
    notices[notice] = 1;
}

bool signals_take(enum notice notice)
{
    if (!notices[notice])
        return false;
    notices[notice] = 0;
    return true;
}

void signals_stop_process(void)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}

static bool any_waiting(void)
{
    for (enum notice notice = 0; notice < NOTICE_COUNT; notice++)
        if (notices[notice])
            return true;
    return quit_request != 0;
}

/* Signals are blocked from the check of the flags until pselect sleeps, so that a signal in between
 * is not missed. */
bool signals_wait_for_input(int64_t patience)
{
    const struct timespec limit = {.tv_sec = (time_t)(patience / SECOND),
                                   .tv_nsec = (long)(patience % SECOND)};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    sigset_t usual;
    sigprocmask(SIG_BLOCK, &caught_set, &usual);
    const struct timespec *timeout = patience == FOREVER ? NULL : &limit;
    int ready = 0;
    if (!any_waiting())
        ready = pselect(STDIN_FILENO + 1, &input, NULL, NULL, timeout, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready > 0;
}

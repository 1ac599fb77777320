#include "support/shell.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "monkeymaze/base/memory.h"

enum { LAST_SIGNAL = 31, LAST_DESCRIPTOR = 255, GRACE_SECONDS = 60 };

extern char **environ; // NOLINT(readability-redundant-declaration): only some unistd.h have it

static void report(int reports, int value)
{
    if (write(reports, &value, sizeof value) < 0)
        perror("shell");
}

static void set_environment(const char *const *entries)
{
    static char *empty[] = {NULL};
    environ = empty;
    for (; *entries; entries++) {
        const size_t length = strcspn(*entries, "=");
        char *name = mem_copy(*entries, length);
        if ((*entries)[length] == '=')
            setenv(name, *entries + length + 1, 1);
        else
            unsetenv(name);
        free(name);
    }
}

static _Noreturn void become_job(const struct job *job, int reports)
{
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (int number = 1; number <= LAST_SIGNAL; number++)
        signal(number, number == SIGHUP && job->ignores_hang_up ? SIG_IGN : SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    report(reports, getpid());
    close(reports);
    if (job->input)
        dup2(open(job->input, O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    set_environment(job->environment);
    execvp(job->arguments[0], (char *const *)job->arguments);
    perror(job->arguments[0]);
    _exit(127);
}

/* Returns whether the job is still alive. */
static bool report_changes(pid_t job, int reports)
{
    for (int status = 0; waitpid(job, &status, WNOHANG | WUNTRACED) == job;) {
        tcsetpgrp(STDIN_FILENO, getpid());
        report(reports, status);
        if (!WIFSTOPPED(status))
            return false;
    }
    return true;
}

/* A failed test hangs up by ending, and the alarm sees that its job does not outlive it for long.
 */
static void pass_on(int number, pid_t job)
{
    if (number == SHELL_FOREGROUND) {
        tcsetpgrp(STDIN_FILENO, job);
    } else if (number == SIGHUP) {
        kill(-job, SIGHUP);
        alarm(GRACE_SECONDS);
    }
    kill(-job, number == SIGALRM ? SIGKILL : SIGCONT);
}

void shell_run(const struct job *job, int reports)
{
    /* Holding another terminal's master would keep that one from hanging up. */
    for (int descriptor = STDERR_FILENO + 1; descriptor <= LAST_DESCRIPTOR; descriptor++)
        if (descriptor != reports)
            close(descriptor);
    static const int numbers[] = {SIGCHLD, SIGHUP, SIGALRM, SHELL_FOREGROUND};
    sigset_t awaited;
    sigemptyset(&awaited);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sigaddset(&awaited, numbers[i]);
    sigprocmask(SIG_BLOCK, &awaited, NULL);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    const pid_t child = fork();
    if (child == 0)
        become_job(job, reports);
    bool is_alive = child > 0;
    bool has_hung_up = child < 0;
    for (int number = 0; (is_alive || !has_hung_up) && sigwait(&awaited, &number) == 0;) {
        has_hung_up |= number == SIGHUP;
        if (number == SIGCHLD)
            is_alive = is_alive && report_changes(child, reports);
        else if (is_alive)
            pass_on(number, child);
    }
    _exit(0);
}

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

enum job_state { JOB_RUNNING, JOB_STOPPED, JOB_ENDED };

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

static enum job_state report_changes(pid_t job, enum job_state state, int reports)
{
    int status = 0;
    while (waitpid(job, &status, WNOHANG | WUNTRACED) == job) {
        tcsetpgrp(STDIN_FILENO, getpid());
        report(reports, status);
        state = WIFSTOPPED(status) ? JOB_STOPPED : JOB_ENDED;
    }
    return state;
}

/* A failed test hangs up by ending, and the alarm sees that its job does not long outlive it.
 * Only a stopped job is continued: SIGCONT hangs one that is in LeakSanitizer's last check. */
static void pass_on(int number, pid_t job, enum job_state state)
{
    if (number == SHELL_FOREGROUND) {
        tcsetpgrp(STDIN_FILENO, job);
    } else {
        kill(-job, number == SIGHUP ? SIGHUP : SIGKILL);
        alarm(GRACE_SECONDS);
    }
    if (state == JOB_STOPPED)
        kill(-job, SIGCONT);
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
    enum job_state state = child > 0 ? JOB_RUNNING : JOB_ENDED;
    bool has_hung_up = child < 0;
    while (state != JOB_ENDED || !has_hung_up) {
        int number = 0;
        if (sigwait(&awaited, &number) != 0)
            break;
        if (number == SIGHUP)
            has_hung_up = true;
        state = report_changes(child, state, reports);
        if (number != SIGCHLD && state != JOB_ENDED) {
            pass_on(number, child, state);
            state = JOB_RUNNING;
        }
    }
    _exit(0);
}

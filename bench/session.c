#include "session.h"

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

struct session session_start(char *const *command, const char *home)
{
    struct session session = {0};
    session.pid =
        forkpty(&session.terminal, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (session.pid == 0) {
        char variable[FILE_PATH_MAX];
        snprintf(variable, sizeof variable, "HOME=%s", home);
        execve(command[0], command,
               (char *const[]){variable, "TERM=xterm-256color", "LANG=C.UTF-8", NULL});
        _exit(127);
    }
    return session;
}

void session_kill(const struct session *session)
{
    kill(session->pid, SIGKILL);
    waitpid(session->pid, NULL, 0);
    close(session->terminal);
}

void session_type(const struct session *session, const char *keys)
{
    if (write(session->terminal, keys, strlen(keys)) < 0)
        abort();
}

double session_read(struct session *session, const char *text, int ms)
{
    static char output[1 << 16];
    const int64_t start = clock_hardware_now();
    size_t length = 0;
    struct pollfd input = {.fd = session->terminal, .events = POLLIN};
    while (bench_ms_since(start) < ms && poll(&input, 1, ms - (int)bench_ms_since(start)) > 0) {
        const ssize_t count = read(session->terminal, output + length, sizeof output / 2 - 1);
        if (count <= 0)
            break;
        session->bytes += (uint64_t)count;
        output[length + (size_t)count] = '\0';
        if (text && strstr(output, text))
            return bench_ms_since(start);
        length = (length + (size_t)count) % (sizeof output / 2);
    }
    if (text) {
        fprintf(stderr, "the game never showed '%s'\n", text);
        exit(1);
    }
    return bench_ms_since(start);
}

/* Returns the number that follows `label` in one of the process's files in /proc. */
static double read_figure(const struct session *session, const char *name, const char *label)
{
    char path[64];
    struct file file;
    struct error error;
    snprintf(path, sizeof path, "/proc/%ld/%s", (long)session->pid, name);
    if (!file_read(path, MEGABYTE, &file, &error) || !strstr(file.bytes, label))
        abort();
    const double figure = strtod(strstr(file.bytes, label) + strlen(label), NULL);
    file_release(&file);
    return figure;
}

double session_cpu_ms(const struct session *session)
{
    return read_figure(session, "schedstat", "") / 1e6;
}

static struct rates totals(const struct session *session)
{
    return (struct rates){session_cpu_ms(session),
                          read_figure(session, "status", "\nvoluntary_ctxt_switches:"),
                          (double)session->bytes};
}

struct rates session_rates(struct session *session, int ms, const char *keys)
{
    const struct rates before = totals(session);
    const int count = (int)strlen(keys);
    double seconds = count == 0 ? session_read(session, NULL, ms) / 1000 : 0;
    for (int i = 0; i < count; i++) {
        session_type(session, (const char[]){keys[i], '\0'});
        seconds += session_read(session, NULL, ms / count) / 1000;
    }
    const struct rates after = totals(session);
    return (struct rates){(after.cpu_ms - before.cpu_ms) / seconds,
                          (after.wakeups - before.wakeups) / seconds,
                          (after.bytes - before.bytes) / seconds};
}

double session_peak_mb(const struct session *session)
{
    return read_figure(session, "status", "VmHWM:") / 1024;
}

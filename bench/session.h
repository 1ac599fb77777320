/* Runs a game in an 80x24 pseudo-terminal and measures it from outside. It reads /proc, so it needs
 * Linux. */
#ifndef MONKEYMAZE_BENCH_SESSION_H
#define MONKEYMAZE_BENCH_SESSION_H

#include <stdint.h>
#include <sys/types.h>

struct session {
    pid_t pid;
    int terminal;
    uint64_t bytes; /* of output so far */
};

/* `home` is where the game may keep files. */
struct session session_start(char *const *command, const char *home);
void session_kill(const struct session *session);

void session_type(const struct session *session, const char *keys);

/* Reads output until `text` appears, or for `ms` if `text` is NULL. Returns the milliseconds that
 * it took. */
double session_read(struct session *session, const char *text, int ms);

struct rates {
    double cpu_ms, wakeups, bytes; /* All of these are per second. */
};

/* Measures the game while typing each of `keys` in turn, at even intervals. */
struct rates session_rates(struct session *session, int ms, const char *keys);
double session_cpu_ms(const struct session *session); /* since it started */
double session_peak_mb(const struct session *session);

#endif

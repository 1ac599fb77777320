/* The whole `maze` command at 4000x4000, in turns with Daedalus if it is given. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

#define ROOMS (4000.0 * 4000.0)

struct cost {
    double ms, bytes;
};

static struct cost run_to_end(char *const *command)
{
    const int64_t start = clock_hardware_now();
    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_RDWR);
        dup2(nowhere, STDIN_FILENO);
        dup2(nowhere, STDOUT_FILENO);
        execv(command[0], command);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        fprintf(stderr, "%s failed\n", command[0]);
        exit(1);
    }
    return (struct cost){bench_ms_since(start), (double)usage.ru_maxrss * 1024};
}

void bench_carving(const struct bench *bench)
{
    char *const ours[] = {GAME_PATH, "maze", "--seed=1", "--size=4000x4000", "--braid=0", NULL};
    char *const theirs[] = {(char *)bench->daedalus, "Size 8001 8001 0 1 Recursive", NULL};
    double our_ms[RUNS_MAX];
    double their_ms[RUNS_MAX];
    double bytes = 0;
    for (uint32_t run = 0; run < bench->runs; run++) {
        const struct cost cost = run_to_end(ours);
        our_ms[run] = cost.ms;
        bytes = cost.bytes;
        their_ms[run] = bench->daedalus ? run_to_end(theirs).ms : 0;
    }
    const double own = bench_median(our_ms, bench->runs);
    const double peer = bench_median(their_ms, bench->runs);
    bench_row("Carving and printing 4000x4000", "2 bytes a room", bytes < 2 * ROOMS,
              "%.0f ns and %.2f bytes a room", own * 1e6 / ROOMS, bytes / ROOMS);
    if (bench->daedalus)
        bench_row("The same against Daedalus, which only carves", "2.5 times", peer >= 2.5 * own,
                  "%.1f times as fast: %.0f against %.0f ms", peer / own, own, peer);
}

/* Times the whole `maze` command at 4000x4000, alternating with Daedalus if its path is given. */
#include "bench.h"

#define ROOMS (4000.0 * 4000.0)

void bench_carving(const struct bench *bench)
{
    char *const ours[] = {GAME_PATH, "maze", "--seed=1", "--size=4000x4000", "--braid=0", NULL};
    char *const theirs[] = {(char *)bench->daedalus, "Size 8001 8001 0 1 Recursive", NULL};
    double our_ms[RUNS_MAX];
    double their_ms[RUNS_MAX];
    double bytes = 0;
    for (uint32_t run = 0; run < bench->runs; run++) {
        const struct cost cost = bench_run(ours);
        our_ms[run] = cost.ms;
        bytes = cost.bytes;
        their_ms[run] = bench->daedalus ? bench_run(theirs).ms : 0;
    }
    const double own = bench_median(our_ms, bench->runs);
    const double peer = bench_median(their_ms, bench->runs);
    bench_row("Carving and printing 4000x4000", "2 bytes a room", bytes < 2 * ROOMS,
              "%.0f ns and %.2f bytes a room", own * 1e6 / ROOMS, bytes / ROOMS);
    if (bench->daedalus)
        bench_row("The same against Daedalus, which only carves", "4 times", peer >= 4 * own,
                  "%.1f times as fast: %.0f against %.0f ms", peer / own, own, peer);
}

/* Measures the seek time and the memory of a recording that is an hour long. */
#include "bench.h"

enum { HOUR = 3600 * TICKS_PER_SECOND };

static void measure(const char *name, const char *options, uint32_t seeks, bool has_target)
{
    struct recording *run = recording_new(bench_level("seed=42 %s", options));
    /* Walking back and forth at the start adds commands and keeps the player safe. */
    const enum direction out = recording_world(run)->player.body.at.facing;
    for (uint32_t tick = 0; tick < HOUR; tick++)
        recording_play(run, tick % 8 ? COMMAND_NONE
                                     : command_toward(direction_turned(out, tick / 8 % 2 * 2)));
    struct rng rng = {1};
    double slowest = 0;
    for (uint32_t i = 0; i < seeks; i++) {
        const int64_t start = clock_hardware_now();
        recording_seek(run, rng_below(&rng, HOUR));
        slowest = bench_ms_since(start) > slowest ? bench_ms_since(start) : slowest;
    }
    const double megabytes = (double)history_memory(run->history) / (double)MEGABYTE;
    bench_row(name, has_target ? "20 ms; 16 MB" : "16 MB",
              history_length(run->history) == HOUR && megabytes < 16 &&
                  (!has_target || slowest < 20),
              "slowest of %u seeks %.2f ms; %.1f MB", (unsigned)seeks, slowest, megabytes);
    recording_free(run);
}

void bench_history(const struct bench *bench)
{
    measure("An hour's history, default level", "", bench->seeds, true);
    measure("An hour's history, largest level", "size=256x256 monsters=1000", bench->runs, false);
}

/* The code that the benchmarks share. Each group of benchmarks prints its rows of one table. */
#ifndef MONKEYMAZE_BENCH_BENCH_H
#define MONKEYMAZE_BENCH_BENCH_H

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/game.h"
#include "monkeymaze/level/bundle.h"

struct bench {
    uint32_t seeds;       /* the number of levels in each row */
    uint32_t runs;        /* the number of timings from which a median is taken */
    const char *daedalus; /* the paths of the programs to compare with, or NULL */
    const char *nsnake, *bastet;
    const char *previous; /* a build of monkeymaze 2.0 */
};

void bench_levels(const struct bench *bench);
void bench_proofs(const struct bench *bench);
void bench_stealth(const struct bench *bench);
void bench_heist(const struct bench *bench);
void bench_puzzles(const struct bench *bench);
void bench_expedition(const struct bench *bench);
void bench_offers(const struct bench *bench);
void bench_world(const struct bench *bench);
void bench_history(const struct bench *bench);
void bench_bot(const struct bench *bench);
void bench_carving(const struct bench *bench);
void bench_terminal(const struct bench *bench);
void bench_editor(const struct bench *bench);
void bench_menus(const struct bench *bench);

enum { RUNS_MAX = 99 };

/* Prints a row. `is_met` says whether the result meets the target, which is "" if there is none. */
void bench_row(const char *measure, const char *target, bool is_met, const char *format, ...)
    PRINTF_LIKE(4);

double bench_ms_since(int64_t start);
double bench_median(double *samples, size_t count); /* sorts the samples */

struct cost {
    double ms, bytes; /* `bytes` is the peak memory. */
};

/* Runs a command to its end, without input or output. It must succeed. */
struct cost bench_run(char *const *command);

/* Makes a level from options such as "seed=7 braid=0 rain=yes". The caller must call
 * level_bundle_free. */
struct level_bundle bench_level(const char *format, ...) PRINTF_LIKE(1);

#endif

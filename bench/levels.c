/* Measures how many levels are proved winnable, how much time the gems add, and how long it takes
 * to choose a level. */
#include <stdlib.h>

#include "bench.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/modes.h"

struct tally {
    double proved;   /* percent */
    double gem_cost; /* percent more time, in the median */
    double median_ms, slowest_ms;
};

/* Runs the pilot again and plays its moves in a game, so that the result does not rely on the
 * level's par. Returns the ticks of the win, or 0 unless it won unseen. */
static uint32_t time_to_win(struct game *game, bool is_greedy)
{
    game_hand_to_pilot(game, (struct solve_request){.is_greedy = is_greedy}, &(struct progress){0});
    const struct level *level = game->run->level;
    const struct world *world = recording_world(game->run);
    const bool has_all = !is_greedy || world_gems_taken(world) == level->gem_count;
    const bool is_won = level->par > 0 && world->status == WORLD_WON && world->sightings == 0;
    return is_won && has_all ? world->tick : 0;
}

static struct tally measure_levels(const char *options, const char *counter, uint32_t count)
{
    double *times = mem_alloc(count, sizeof *times);
    double *costs = mem_alloc(count, sizeof *costs);
    uint32_t proved = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int64_t start = clock_hardware_now();
        struct level_bundle bundle = bench_level("%s %s=%u", options, counter, (unsigned)i + 1);
        times[i] = bench_ms_since(start);
        struct game game = game_start(recording_new(bundle));
        const uint32_t plain = bundle.level->par > 0 ? time_to_win(&game, false) : 0;
        const uint32_t greedy = plain > 0 ? time_to_win(&game, true) : 0;
        if (greedy > 0)
            costs[proved++] = 100.0 * greedy / plain - 100;
        game_release(&game);
    }
    struct tally tally = {100.0 * proved / count, bench_median(costs, proved),
                          bench_median(times, count), 0};
    tally.slowest_ms = times[count - 1];
    free(times);
    free(costs);
    return tally;
}

static void report(const char *name, struct tally tally, double least)
{
    char target[32];
    snprintf(target, sizeof target, "%.0f%% proved", least);
    bench_row(name, target, tally.proved >= least,
              "%.1f%% proved; gems +%.0f%%; %.1f ms, at most %.0f", tally.proved, tally.gem_cost,
              tally.median_ms, tally.slowest_ms);
}

static struct tally report_strategy(const struct bench *bench, const char *strategy, int halls)
{
    char options[64];
    char name[64];
    snprintf(options, sizeof options, "algorithm=%s halls=%d", strategy, halls);
    snprintf(name, sizeof name, "Levels, `%s`, %d halls", strategy, halls);
    const struct tally tally = measure_levels(options, "seed", bench->seeds);
    report(name, tally, 100);
    return tally;
}

void bench_levels(const struct bench *bench)
{
    struct tally usual = {0};
    for (size_t i = 0; i < strategy_count(); i++) {
        report_strategy(bench, strategy_at(i)->name, 0);
        const struct tally with_halls = report_strategy(bench, strategy_at(i)->name, 3);
        if (i == 0)
            usual = with_halls;
    }
    report("Levels, `--braid 0`", measure_levels("braid=0", "seed", bench->seeds), 98);
    report("Levels, 3 halls on hard",
           measure_levels("halls=3 difficulty=hard", "seed", bench->seeds), 98);
    report("Levels, 3 halls, all five kinds and rain",
           measure_levels("halls=3 monsters=guard=1,brute=1,sentry=1,hound=1,watchman=1 rain=yes",
                          "seed", bench->seeds),
           98);
    report("Levels, `classic`", measure_levels("", "level", CLASSIC_LENGTH), 100);
    report("Levels, `--size 64x64` (a tenth of the seeds)",
           measure_levels("size=64x64", "seed", (bench->seeds + 9) / 10), 99);
    bench_row("Taking all gems, `--halls 3`", "30% more", usual.gem_cost >= 30,
              "%.0f%% more time, in the median", usual.gem_cost);
    bench_row("Choosing and proving, `--halls 3`", "slowest 200 ms", usual.slowest_ms < 200,
              "median %.1f ms; slowest %.1f ms", usual.median_ms, usual.slowest_ms);
}

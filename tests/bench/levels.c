/* How many levels are proved fair, how many a rush wins, and how long choosing one takes. */
#include <stdlib.h>

#include "bench.h"
#include "monkeymaze/pilot/pilot.h"

struct tally {
    double proved, rushed; /* percent */
    double median_ms, slowest_ms;
};

/* The pilot flies again, and its commands are played as a game, so par alone proves nothing. */
static bool is_won_unseen(struct level *level)
{
    struct game game = game_start(recording_new(level));
    game_hand_to_pilot(&game, (struct errand){0}, &(struct progress){0});
    const struct world *world = recording_world(game.run);
    const bool is_won = level->par > 0 && world->status == WORLD_WON && world->sightings == 0;
    game_release(&game);
    return is_won;
}

static struct tally survey(const char *options, const char *counter, uint32_t count)
{
    struct tally tally = {0};
    double *times = mem_alloc(count, sizeof *times);
    for (uint32_t i = 0; i < count; i++) {
        const int64_t start = clock_hardware_now();
        struct level *level = bench_level("%s %s=%u", options, counter, (unsigned)i + 1);
        times[i] = bench_ms_since(start);
        struct budget budget = {.nodes = PILOT_NODES, .progress = &(struct progress){0}};
        tally.rushed += pilot_rush_wins(level, &budget);
        tally.proved += is_won_unseen(level);
    }
    tally = (struct tally){100 * tally.proved / count, 100 * tally.rushed / count,
                           bench_median(times, count), 0};
    tally.slowest_ms = times[count - 1];
    free(times);
    return tally;
}

static void report(const char *name, struct tally tally, double least)
{
    char target[32] = "";
    if (least > 0)
        snprintf(target, sizeof target, "%.0f%% unseen", least);
    bench_row(name, target, tally.proved >= least,
              "%.1f%% unseen; rush wins %.1f%%; %.1f ms, at most %.0f", tally.proved, tally.rushed,
              tally.median_ms, tally.slowest_ms);
}

void bench_levels(const struct bench *bench)
{
    static const char *const harder[] = {"braid=0", "difficulty=hard",
                                         "monsters=guard=1,brute=1,sentry=1,hound=1 rain=yes"};
    static const char *const names[] = {"Levels, `--braid 0`", "Levels, `--difficulty hard`",
                                        "Levels, all four kinds with rain"};
    struct tally usual = {0};
    for (size_t i = 0; i < strategy_count(); i++) {
        char options[64];
        char name[64];
        snprintf(options, sizeof options, "algorithm=%s", strategy_at(i)->name);
        snprintf(name, sizeof name, "Levels, `--algorithm %s`", strategy_at(i)->name);
        const struct tally tally = survey(options, "seed", bench->seeds);
        usual = i == 0 ? tally : usual;
        report(name, tally, 100);
    }
    for (size_t i = 0; i < COUNT_OF(harder); i++)
        report(names[i], survey(harder[i], "seed", bench->seeds), 98);
    report("Levels, the campaign", survey("", "level", CAMPAIGN_LENGTH), 100);
    report("Levels, `--size 64x64` (a fiftieth of the seeds)",
           survey("size=64x64", "seed", bench->seeds / 50 + 1), 0);
    bench_row("Default levels won by a rush", "at most 25%", usual.rushed <= 25, "%.1f%%",
              usual.rushed);
    bench_row("Choosing and proving a default level", "10 ms; 200 ms",
              usual.median_ms < 10 && usual.slowest_ms < 200, "median %.1f ms; slowest %.1f ms",
              usual.median_ms, usual.slowest_ms);
}

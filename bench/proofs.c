/* Times the pilot against release 2.0, on levels that need an echo, and on levels where it gives
 * up. */
#include <stdlib.h>

#include "bench.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/pilot/pilot.h"

enum { PLATE_DISTANCE = 5, GIVING_UP_MS = 3000, FINDING_MS = 1000 };

static void compare_with_previous(const struct bench *bench)
{
    double *ours = mem_alloc(bench->seeds, sizeof *ours);
    double *theirs = mem_alloc(bench->seeds, sizeof *theirs);
    for (uint32_t i = 0; i < bench->seeds; i++) {
        char seed[32];
        snprintf(seed, sizeof seed, "--seed=%u", (unsigned)i + 1);
        ours[i] = bench_run((char *const[]){GAME_PATH, "autoplay", seed, "--halls=3", NULL}).ms;
        theirs[i] =
            bench_run((char *const[]){(char *)bench->previous, "autoplay", seed, "--halls=3", NULL})
                .ms;
    }
    const double own = bench_median(ours, bench->seeds);
    const double previous = bench_median(theirs, bench->seeds);
    bench_row("A whole `autoplay --halls 3`", "3 times 2.0's", own <= 3 * previous,
              "median %.1f ms; 2.0 %.1f", own, previous);
    free(ours);
    free(theirs);
}

/* Puts a gate in each opening of the exit's room. Their plate is too far away for the player to use
 * alone. */
static void lock_exit(struct level *level)
{
    const struct maze *maze = level->maze;
    const struct room *sides = maze_room(maze, level->exit);
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const enum direction way = sides->exits[i];
        struct gate gate = {.room = level->exit, .side = way};
        if (way == NORTH || way == WEST)
            gate = (struct gate){.room = maze_step(maze, level->exit, way),
                                 .side = direction_opposite(way)};
        level->gates[level->gate_count++] = gate;
    }
    struct flood *flood = flood_new(maze);
    flood_within(flood, level->exit, PLATE_DISTANCE);
    level->plates[level->plate_count++] = (struct plate){.room = flood->reached[flood->count - 1]};
    flood_free(flood);
}

/* Runs the pilot, and returns the time that it took in milliseconds. */
static double time_pilot(struct game *game, struct solve_request request, bool *is_won)
{
    const int64_t start = clock_hardware_now();
    *is_won = game_hand_to_pilot(game, request, &(struct progress){0});
    return bench_ms_since(start);
}

static void time_echoes(uint32_t seeds)
{
    uint32_t needing = 0;
    uint32_t found = 0;
    double slowest_win = 0;
    double slowest_failure = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        struct level_bundle bundle = bench_level("halls=3 seed=%u", (unsigned)seed);
        lock_exit(bundle.level);
        struct game game = game_start(recording_new(bundle));
        bool is_won = false;
        double taken =
            time_pilot(&game, (struct solve_request){.without = AID_BIT(AID_ECHO)}, &is_won);
        if (!is_won) {
            needing++;
            slowest_failure = taken > slowest_failure ? taken : slowest_failure;
            taken = time_pilot(&game, (struct solve_request){0}, &is_won);
            double *slowest = is_won ? &slowest_win : &slowest_failure;
            *slowest = taken > *slowest ? taken : *slowest;
            found += is_won ? 1 : 0;
        }
        game_release(&game);
    }
    bench_row("An echo must open the exit, at 19x10", "1 s", slowest_win < FINDING_MS,
              "wins %u of %u; slowest %.0f ms", (unsigned)found, (unsigned)needing, slowest_win);
    bench_row("Giving up on those, or on them without echoes", "3 s",
              slowest_failure < GIVING_UP_MS, "slowest %.0f ms", slowest_failure);
}

static void time_crowd(const struct bench *bench)
{
    static const char rules[] = "[level]\nrooms-per-monster = 4\n[monster guard]\nhearing = 12\n";
    struct error error;
    if (!file_make_folder(SCRATCH_HOME "/crowd", &error) ||
        !file_write(SCRATCH_HOME "/crowd/rules.ini", span_of(rules), &error))
        abort();
    double slowest = 0;
    for (uint32_t seed = 1; seed <= bench->runs; seed++) {
        const int64_t start = clock_hardware_now();
        level_bundle_free(
            bench_level("size=40x20 mod=%s/crowd seed=%u", SCRATCH_HOME, (unsigned)seed));
        const double taken = bench_ms_since(start);
        slowest = taken > slowest ? taken : slowest;
    }
    bench_row("Giving up on 200 guards with `hearing = 12`", "3 s", slowest < GIVING_UP_MS,
              "slowest %.0f ms", slowest);
}

void bench_proofs(const struct bench *bench)
{
    if (bench->previous)
        compare_with_previous(bench);
    time_echoes((bench->seeds + 4) / 5);
    time_crowd(bench);
}

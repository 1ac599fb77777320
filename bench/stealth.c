/* Measures whether stealth matters, by comparing bots that ignore the light, flee, or play
 * carefully. */
#include <stdlib.h>

#include "bench.h"
#include "bots.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/modes/modes.h"

typedef void player(struct game *game);

struct outcomes {
    double won, unseen; /* in percent of the levels */
    double escaped;     /* in percent of those in which it was noticed */
};

/* Every second level has three halls. */
static struct game start_seed(const char *options, uint32_t seed)
{
    return game_start(recording_new(
        bench_level("%s halls=%d seed=%u", options, seed % 2 == 0 ? 3 : 0, (unsigned)seed)));
}

static struct outcomes outcomes_of(player *play, const char *options, uint32_t seeds)
{
    uint32_t won = 0;
    uint32_t unseen = 0;
    uint32_t hunted = 0;
    uint32_t escaped = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        struct game game = start_seed(options, seed);
        play(&game);
        const struct world *world = recording_world(game.run);
        if (world->status == WORLD_WON)
            won++;
        if (world->status == WORLD_WON && world->sightings == 0)
            unseen++;
        if (world->sightings > 0)
            hunted++;
        if (world->sightings > 0 && world->hunt == 0)
            escaped++;
        game_release(&game);
    }
    return (struct outcomes){100.0 * won / seeds, 100.0 * unseen / seeds,
                             hunted > 0 ? 100.0 * escaped / hunted : 0};
}

static void decoy_rows(uint32_t seeds)
{
    uint32_t counts[DECOY_RESULT_COUNT] = {0};
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        struct game game = start_seed("", seed);
        counts[decoy_play(&game)]++;
        game_release(&game);
    }
    const uint32_t tries = seeds - counts[DECOY_NOT_TRIED];
    const uint32_t past = counts[DECOY_PAST_SEEN] + counts[DECOY_PAST_UNSEEN];
    bench_row("The decoy bot gets past", "70%", past * 100 >= tries * 70,
              "%.1f%%: %u of %u tries; %u unseen", 100.0 * past / tries, (unsigned)past,
              (unsigned)tries, (unsigned)counts[DECOY_PAST_UNSEEN]);
    bench_row("The decoy bot's failures", "", true,
              "caught running %u; caught waiting %u; not held %u; no rewind %u",
              (unsigned)counts[DECOY_CAUGHT_RUNNING], (unsigned)counts[DECOY_CAUGHT_WAITING],
              (unsigned)counts[DECOY_NOT_HELD], (unsigned)counts[DECOY_NO_REWIND]);
}

void bench_stealth(const struct bench *bench)
{
    decoy_rows(bench->seeds);
    const struct outcomes without = outcomes_of(echoless_play, "", bench->seeds);
    bench_row("The careful bot without echoes", "", true, "wins %.1f%%; unseen %.1f%%", without.won,
              without.unseen);
    struct outcomes got = outcomes_of(careful_play, "", bench->seeds);
    bench_row("The careful bot with echoes", "5 points more unseen",
              got.unseen >= without.unseen + 5, "wins %.1f%%; unseen %.1f%%", got.won, got.unseen);
    got = outcomes_of(barger_play, "", bench->seeds);
    bench_row("The barger", "at most 55%, and 5% unseen", got.won <= 55 && got.unseen <= 5,
              "wins %.1f%%; unseen %.1f%%", got.won, got.unseen);
    got = outcomes_of(fleer_play, "", bench->seeds);
    bench_row("The fleer", "50%", got.escaped >= 50, "escapes %.1f%% of hunts", got.escaped);
    got = outcomes_of(fleer_play, "difficulty=easy", bench->seeds);
    bench_row("The fleer on easy", "75%", got.escaped >= 75, "escapes %.1f%% of hunts",
              got.escaped);
}

static void heist_row(const char *measure, player *play)
{
    struct file_list levels;
    struct error error;
    if (!pack_list(PACK_HEIST, &levels, &error))
        abort();
    struct mem_stream numbers;
    mem_stream_open(&numbers);
    uint32_t won = 0;
    for (size_t number = 1; number <= levels.count; number++) {
        struct game game = game_start(recording_new(bench_level("pack=heist level=%zu", number)));
        play(&game);
        if (recording_world(game.run)->status == WORLD_WON) {
            won++;
            fprintf(numbers.file, " %zu", number);
        }
        game_release(&game);
    }
    bench_row(measure, "", true, "wins %u of %zu:%s", (unsigned)won, levels.count,
              mem_stream_close(&numbers));
    free(numbers.text);
    file_list_release(&levels);
}

void bench_heist(const struct bench *bench)
{
    (void)bench;
    heist_row("The barger, The Heist", barger_play);
    heist_row("The careful bot, The Heist", careful_play);
}

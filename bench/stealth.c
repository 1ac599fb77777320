/* Measures whether stealth matters, by comparing bots that ignore the light, flee, or play
 * carefully. */
#include "bench.h"
#include "bots.h"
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

/* Whether stealth matters: how players who ignore it, flee or take care get on. */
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

static struct outcomes outcomes_of(player *play, const char *options, uint32_t seeds)
{
    uint32_t won = 0;
    uint32_t unseen = 0;
    uint32_t hunted = 0;
    uint32_t escaped = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        struct game game =
            game_start(recording_new(bench_level("%s seed=%u", options, (unsigned)seed)));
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

void bench_stealth(const struct bench *bench)
{
    struct outcomes got = outcomes_of(barger_play, "halls=3", bench->seeds);
    bench_row("The barger, `--halls 3`", "at most 35%", got.won <= 35, "wins %.1f%%; unseen %.1f%%",
              got.won, got.unseen);
    got = outcomes_of(barger_play, "", bench->seeds);
    bench_row("The barger, without halls", "at most 60%", got.won <= 60,
              "wins %.1f%%; unseen %.1f%%", got.won, got.unseen);
    got = outcomes_of(fleer_play, "halls=3", bench->seeds);
    bench_row("The fleer, `--halls 3`", "50%", got.escaped >= 50, "escapes %.1f%% of hunts",
              got.escaped);
    got = outcomes_of(fleer_play, "halls=3 difficulty=easy", bench->seeds);
    bench_row("The fleer, `--halls 3` on easy", "75%", got.escaped >= 75, "escapes %.1f%% of hunts",
              got.escaped);
    got = outcomes_of(careful_play, "halls=3", bench->seeds);
    bench_row("The careful bot, `--halls 3`", "80%", got.won >= 80, "wins %.1f%%; unseen %.1f%%",
              got.won, got.unseen);
    got = outcomes_of(careful_play, "", bench->seeds);
    bench_row("The careful bot, without halls", "80%", got.won >= 80, "wins %.1f%%; unseen %.1f%%",
              got.won, got.unseen);
}

static void heist_row(const char *measure, player *play, const char *target, uint32_t most)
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
    bench_row(measure, target, won <= most, "wins %u of %zu:%s", (unsigned)won, levels.count,
              mem_stream_close(&numbers));
    free(numbers.text);
    file_list_release(&levels);
}

void bench_heist(const struct bench *bench)
{
    (void)bench;
    heist_row("The barger, The Heist", barger_play, "at most 6", 6);
    heist_row("The careful bot, The Heist", careful_play, "", UINT32_MAX);
}

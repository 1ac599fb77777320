/* Whether every floor is proved and ready in time, how difficulty rises, and what offers are worth.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "bots.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/expedition/expedition.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/store/score.h"

enum { FIRST_HARD_FLOOR = 6, OFFER_SEEDS_PERCENT = 20 };

enum bot { CAREFUL, HASTY, BARGER, HOARDER, BOT_COUNT };

/* The ten floors of one seed, made once and played many times. */
struct tower {
    struct expedition start;
    struct level_bundle floors[FLOOR_COUNT];
    struct rules rules; /* as built in */
};

static struct tower tower_make(uint32_t seed, double *times)
{
    struct tower tower = {.start.recipe = recipe_default()};
    char text[16];
    struct error error;
    snprintf(text, sizeof text, "%u", (unsigned)seed);
    recipe_set(&tower.start.recipe, OPTION_EXPEDITION, "yes", &error);
    recipe_set(&tower.start.recipe, OPTION_SEED, text, &error);
    for (unsigned i = 0; i < FLOOR_COUNT; i++) {
        const int64_t start = clock_hardware_now();
        tower.floors[i] = bench_level("expedition=yes seed=%s floor=%u", text, i + 1);
        times[i] = bench_ms_since(start);
    }
    tower.rules = *level_rules(tower.floors[0].level);
    return tower;
}

static void give_back(struct game *game)
{
    recording_return_bundle(game->run);
    game_release(game);
}

static bool pilot_wins(struct level_bundle bundle, struct solve_request request)
{
    struct game game = game_start(recording_new(bundle));
    game_hand_to_pilot(&game, request, &(struct progress){0});
    const struct world *world = recording_world(game.run);
    const bool is_won = world->status == WORLD_WON && world->sightings == 0;
    give_back(&game);
    return is_won;
}

/* The hoarder is the pilot, which takes every gem if its supplies allow, and else just leaves. */
static void hoard(struct game *game)
{
    const struct level *level = game->run->level;
    const bool is_greedy = level->gate_count == 0 || level_difficulty(level)->echoes > 0;
    if (!game_hand_to_pilot(game, (struct solve_request){.is_greedy = is_greedy},
                            &(struct progress){0}))
        game_hand_to_pilot(game, (struct solve_request){0}, &(struct progress){0});
}

static void (*const players[BOT_COUNT])(struct game *game) = {careful_play, hasty_play, barger_play,
                                                              hoard};

static void buy_dearest(struct expedition *expedition)
{
    struct offer shown[OFFERS_SHOWN];
    struct error error;
    expedition_offers(expedition, shown);
    const struct offer *dearest = NULL;
    for (size_t i = 0; i < OFFERS_SHOWN; i++)
        if (shown[i].price <= expedition_purse(expedition) &&
            (!dearest || shown[i].price > dearest->price))
            dearest = &shown[i];
    if (dearest)
        expedition_buy(expedition, dearest, &error);
}

/* With `gift` NULL it shops. Otherwise it buys nothing, and is given that offer in the first shop
 * that could sell it. */
static struct expedition climb(const struct tower *tower, enum bot bot, const struct offer *gift)
{
    struct expedition expedition = tower->start;
    while (!expedition_is_over(&expedition)) {
        if (!gift && expedition.floor_count > 0)
            buy_dearest(&expedition);
        if (gift && expedition.floor_count == larger(gift->from, 1))
            snprintf(expedition.floors[expedition.floor_count - 1].bought,
                     sizeof expedition.floors[0].bought, "%s", gift->name);
        struct level_bundle bundle = tower->floors[expedition.floor_count];
        expedition_equip(&expedition, &bundle.level->cast->rules);
        struct game game = game_start(recording_new(bundle));
        players[bot](&game);
        if (bot != HOARDER) /* a floor must be lost to the monsters, and not to dithering */
            desperate_play(&game);
        expedition_end_floor(&expedition, game.run);
        give_back(&game);
        bundle.level->cast->rules = tower->rules;
    }
    return expedition;
}

struct tally {
    uint32_t proved, need_tricks;
    uint32_t careful_cleared[FLOOR_COUNT];
    /* For each offer, over the seeds on which offers are tried. */
    double gain[OFFERS_MAX][BOT_COUNT], squares[OFFERS_MAX][BOT_COUNT];
    uint32_t best[OFFERS_MAX];
};

static void judge_floors(const struct tower *tower, struct tally *tally)
{
    bool is_proved = true;
    for (uint32_t i = 0; i < FLOOR_COUNT; i++) {
        struct level_bundle bundle = tower->floors[i];
        is_proved &= bundle.level->par > 0 && pilot_wins(bundle, (struct solve_request){0});
        if (i + 1 >= FIRST_HARD_FLOOR &&
            !pilot_wins(bundle, (struct solve_request){.without = TOOL_AIDS}))
            tally->need_tricks++;
    }
    if (is_proved)
        tally->proved++;
    const struct expedition careful = climb(tower, CAREFUL, NULL);
    for (uint32_t i = 0; i < expedition_cleared(&careful); i++)
        tally->careful_cleared[i]++;
}

static double score_with(const struct tower *tower, enum bot bot, const struct offer *gift)
{
    const struct expedition expedition = climb(tower, bot, gift);
    return expedition_score(&expedition);
}

static void judge_offers(const struct tower *tower, const struct offers *offers,
                         struct tally *tally)
{
    for (enum bot bot = 0; bot < BOT_COUNT; bot++) {
        const double without = score_with(tower, bot, &(struct offer){0});
        double scores[OFFERS_MAX];
        double most = 0;
        for (uint32_t i = 0; i < offers->count; i++) {
            scores[i] = score_with(tower, bot, &offers->items[i]);
            const double gain = scores[i] - without;
            tally->gain[i][bot] += gain;
            tally->squares[i][bot] += gain * gain;
            most = scores[i] > most ? scores[i] : most;
        }
        for (uint32_t i = 0; i < offers->count && bot == CAREFUL; i++)
            if (scores[i] == most)
                tally->best[i]++;
    }
}

static void report_floors(const struct tally *tally, uint32_t seeds, double *times)
{
    const size_t floors = (size_t)seeds * FLOOR_COUNT;
    const double median = bench_median(times, floors);
    const double tricky = 100.0 * tally->need_tricks / seeds / (FLOOR_COUNT + 1 - FIRST_HARD_FLOOR);
    bench_row("Expeditions whose ten floors the pilot wins unseen", "all", tally->proved == seeds,
              "%u of %u", (unsigned)tally->proved, (unsigned)seeds);
    bench_row("Floors from 6 on that need a trick", "50%", tricky >= 50, "%.1f%%", tricky);
    bench_row("Making a floor", "50 ms; 1 s", median <= 50 && times[floors - 1] <= 1000,
              "median %.1f ms; slowest %.0f ms", median, times[floors - 1]);
    char list[80] = "";
    for (uint32_t i = 0; i < FLOOR_COUNT; i++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%.0f", i > 0 ? ", " : "",
                 100.0 * tally->careful_cleared[i] / seeds);
    const double first = 100.0 * tally->careful_cleared[0] / seeds;
    const double all = 100.0 * tally->careful_cleared[FLOOR_COUNT - 1] / seeds;
    bench_row("The careful bot gets past floors 1 to 10", "95%; then 10 to 50%",
              first >= 95 && all >= 10 && all <= 50, "%s%%", list);
}

/* An offer helps a bot if its mean gain is over twice the standard error. */
static void report_offers(const struct tally *tally, const struct offers *offers, uint32_t seeds)
{
    for (uint32_t i = 0; i < offers->count; i++) {
        double mean[BOT_COUNT];
        double error[BOT_COUNT];
        bool helps = false;
        for (enum bot bot = 0; bot < BOT_COUNT; bot++) {
            mean[bot] = tally->gain[i][bot] / seeds;
            error[bot] = sqrt((tally->squares[i][bot] / seeds - mean[bot] * mean[bot]) / seeds);
            helps |= mean[bot] > 2 * error[bot];
        }
        char name[64];
        snprintf(name, sizeof name, "Offer: %s", offers->items[i].title);
        bench_row(name, "helps; not always best", helps && tally->best[i] < seeds,
                  "%+.0f±%.0f, %+.0f±%.0f, %+.0f±%.0f, %+.0f±%.0f; best %.0f%%", mean[CAREFUL],
                  error[CAREFUL], mean[HASTY], error[HASTY], mean[BARGER], error[BARGER],
                  mean[HOARDER], error[HOARDER], 100.0 * tally->best[i] / seeds);
    }
}

static void tower_release(struct tower *tower)
{
    for (uint32_t i = 0; i < FLOOR_COUNT; i++)
        level_bundle_free(tower->floors[i]);
}

void bench_expedition(const struct bench *bench)
{
    struct tally tally = {0};
    double *times = mem_alloc((size_t)bench->seeds * FLOOR_COUNT, sizeof *times);
    for (uint32_t i = 0; i < bench->seeds; i++) {
        struct tower tower = tower_make(i + 1, times + (size_t)i * FLOOR_COUNT);
        judge_floors(&tower, &tally);
        tower_release(&tower);
    }
    report_floors(&tally, bench->seeds, times);
    free(times);
}

void bench_offers(const struct bench *bench)
{
    const struct offers offers = offers_load();
    const uint32_t seeds = (bench->seeds * OFFER_SEEDS_PERCENT + 99) / 100;
    struct tally tally = {0};
    for (uint32_t i = 0; i < seeds; i++) {
        double times[FLOOR_COUNT];
        struct tower tower = tower_make(i + 1, times);
        judge_offers(&tower, &offers, &tally);
        tower_release(&tower);
    }
    report_offers(&tally, &offers, seeds);
}

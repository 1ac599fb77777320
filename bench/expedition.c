/* Whether every floor is proved and ready in time, how difficulty rises, and what offers are worth.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench.h"
#include "bots.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/phrase.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/expedition/expedition.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/puzzle/floor.h"
#include "monkeymaze/store/score.h"

enum { FIRST_OBSTACLE_FLOOR = 3, OFFER_SEEDS_PERCENT = 4 };

enum bot { CAREFUL, BARGER, HOARDER, BOT_COUNT };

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
        const clock_t start = clock();
        tower.floors[i] = bench_level("expedition=yes seed=%s floor=%u", text, i + 1);
        times[i] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    tower.rules = *level_rules(tower.floors[0].level);
    return tower;
}

static void give_back(struct game *game)
{
    recording_return_bundle(game->run);
    game_release(game);
}

/* The hoarder is the pilot, which takes every gem if it can, and else just leaves. */
static void hoard(struct game *game)
{
    if (!game_hand_to_pilot(game, (struct solve_request){.is_greedy = true}, &(struct progress){0}))
        game_hand_to_pilot(game, (struct solve_request){0}, &(struct progress){0});
}

static void (*const players[BOT_COUNT])(struct game *game) = {careful_play, barger_play, hoard};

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
    uint32_t cleared_unseen, with_all_gems;
    uint32_t obstacles[OBSTACLE_COUNT];
    uint32_t careful_cleared[FLOOR_COUNT];
    /* For each offer, over the seeds on which offers are tried. */
    double gain[OFFERS_MAX][BOT_COUNT], squares[OFFERS_MAX][BOT_COUNT];
    uint32_t cleared_unseen_with[OFFERS_MAX];
};

static bool is_cleared_unseen(const struct expedition *expedition)
{
    for (uint32_t i = 0; i < expedition->floor_count; i++)
        if (!(expedition->floors[i].score.stars & STAR_UNSEEN))
            return false;
    return expedition->floor_count == FLOOR_COUNT;
}

static bool has_all_gems(const struct expedition *expedition)
{
    for (uint32_t i = 0; i < expedition->floor_count; i++)
        if (expedition->floors[i].score.gems < expedition->floors[i].score.gem_count)
            return false;
    return expedition->floor_count == FLOOR_COUNT;
}

static void judge_floors(const struct tower *tower, struct tally *tally)
{
    for (uint32_t i = FIRST_OBSTACLE_FLOOR - 1; i < FLOOR_COUNT; i++)
        tally->obstacles[puzzle_find_obstacle(tower->floors[i].level)]++;
    const struct expedition piloted = climb(tower, HOARDER, &(struct offer){0});
    tally->cleared_unseen += is_cleared_unseen(&piloted);
    tally->with_all_gems += has_all_gems(&piloted);
    const struct expedition careful = climb(tower, CAREFUL, NULL);
    for (uint32_t i = 0; i < expedition_cleared(&careful); i++)
        tally->careful_cleared[i]++;
}

static void judge_offers(const struct tower *tower, const struct offers *offers,
                         struct tally *tally)
{
    for (enum bot bot = 0; bot < BOT_COUNT; bot++) {
        const struct expedition without = climb(tower, bot, &(struct offer){0});
        for (uint32_t i = 0; i < offers->count; i++) {
            if (offers->items[i].is_withdrawn)
                continue;
            const struct expedition with = climb(tower, bot, &offers->items[i]);
            const double gain = (double)expedition_score(&with) - expedition_score(&without);
            tally->gain[i][bot] += gain;
            tally->squares[i][bot] += gain * gain;
            tally->cleared_unseen_with[i] += bot == HOARDER && is_cleared_unseen(&with);
        }
    }
}

static void report_obstacles(const struct tally *tally, uint32_t seeds)
{
    const double percent = 100.0 / seeds / (FLOOR_COUNT + 1 - FIRST_OBSTACLE_FLOOR);
    const uint32_t *counts = tally->obstacles;
    const double blocked = 100 - percent * counts[NO_OBSTACLE];
    bench_row("Floors from 3 on that have an obstacle", "90%", blocked >= 90,
              "%.1f%%: watchmen %.0f%%, gates %.0f%%, doormen %.0f%%", blocked,
              percent * counts[OBSTACLE_WATCHMEN], percent * counts[OBSTACLE_GATES],
              percent * counts[OBSTACLE_DOORMEN]);
}

static void report_floors(const struct tally *tally, uint32_t seeds, double *times)
{
    const size_t floors = (size_t)seeds * FLOOR_COUNT;
    const double median = bench_median(times, floors);
    bench_row("Expeditions whose ten floors the pilot wins unseen", "all",
              tally->cleared_unseen == seeds, "%u of %u; %u with every gem",
              (unsigned)tally->cleared_unseen, (unsigned)seeds, (unsigned)tally->with_all_gems);
    report_obstacles(tally, seeds);
    bench_row("Making a floor, in processor time", "50 ms; 1 s",
              median <= 50 && times[floors - 1] <= 1000, "median %.1f ms; slowest %.0f ms", median,
              times[floors - 1]);
    char list[80] = "";
    for (uint32_t i = 0; i < FLOOR_COUNT; i++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%.0f", i > 0 ? ", " : "",
                 100.0 * tally->careful_cleared[i] / seeds);
    const double first = 100.0 * tally->careful_cleared[0] / seeds;
    const double all = 100.0 * tally->careful_cleared[FLOOR_COUNT - 1] / seeds;
    bench_row("The careful bot gets past floors 1 to 10", "95%; then 10 to 50%",
              first >= 95 && all >= 10 && all <= 50, "%s%%", list);
}

/* The gains have no target, because the bots do not change their plans to suit an offer. */
static void report_offers(const struct tally *tally, const struct offers *offers, uint32_t seeds)
{
    for (uint32_t i = 0; i < offers->count; i++) {
        if (offers->items[i].is_withdrawn)
            continue;
        struct phrase gains = {""};
        for (enum bot bot = 0; bot < BOT_COUNT; bot++) {
            const double mean = tally->gain[i][bot] / seeds;
            const double error = sqrt((tally->squares[i][bot] / seeds - mean * mean) / seeds);
            phrase_add_item(&gains, "%+.0f±%.0f", mean, error);
        }
        bench_row(phrase_format("Offer: %s", offers->items[i].title).text, "the pilot clears all",
                  tally->cleared_unseen_with[i] == seeds, "%s; the pilot clears %u of %u",
                  gains.text, (unsigned)tally->cleared_unseen_with[i], (unsigned)seeds);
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

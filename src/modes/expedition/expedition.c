#include "monkeymaze/modes/expedition/expedition.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/pilot/fair.h"
#include "monkeymaze/puzzle/floor.h"
#include "monkeymaze/store/score.h"

enum { FLOOR_POINTS = 100, STAR_POINTS = 50, GEM_POINTS = 10, LIFE_POINTS = 100 };

struct recipe expedition_options(const char *seed, enum difficulty difficulty)
{
    struct recipe recipe = recipe_default();
    struct error ignored;
    recipe_set(&recipe, OPTION_EXPEDITION, "yes", &ignored);
    recipe_set(&recipe, OPTION_SEED, seed, &ignored);
    if (difficulty != recipe.difficulty)
        recipe_set(&recipe, OPTION_DIFFICULTY, difficulty_names[difficulty], &ignored);
    return recipe;
}

struct expedition expedition_start(const struct recipe *recipe)
{
    struct expedition expedition = {.recipe = expedition_options(recipe->seed, recipe->difficulty)};
    expedition.recipe.given |= recipe->given & OPTION_BIT(OPTION_DIFFICULTY);
    return expedition;
}

struct recipe expedition_recipe(const struct expedition *expedition)
{
    struct recipe recipe = expedition->recipe;
    struct error ignored;
    const struct phrase number = phrase_format("%" PRIu32, expedition->floor_count + 1);
    recipe_preset(&recipe, OPTION_FLOOR, number.text, &ignored);
    recipe_complete(&recipe);
    return recipe;
}

static struct rules built_in_rules(void)
{
    struct rules rules = {.version = VERSION_NOW};
    rules_read(&rules, RULES_NAME, asset_find(CAST_ASSETS RULES_NAME)->text, NULL);
    return rules;
}

static uint64_t hash_rules(const struct rules *rules)
{
    struct mem_stream text;
    rules_write(mem_stream_open(&text), rules);
    const uint64_t hash = hash_text(HASH_START, span_of(mem_stream_close(&text)));
    free(text.text);
    return hash;
}

uint64_t expedition_rules_hash(void)
{
    const struct rules rules = built_in_rules();
    return hash_text(hash_rules(&rules), asset_find(EXPEDITION_FILE)->text);
}

static struct supplies supplies_in(const struct rules *rules, enum difficulty difficulty)
{
    const struct difficulty_rules *difficulty_rules = &rules->difficulties[difficulty];
    return (struct supplies){difficulty_rules->lives, rules->player.bananas,
                             difficulty_rules->echoes, difficulty_rules->rewind};
}

/* Applies the offers that were bought in the first `floors` shops. */
static void apply_purchases(const struct expedition *expedition, const struct offers *offers,
                            uint32_t floors, struct rules *rules)
{
    for (uint32_t i = 0; i < floors; i++) {
        const struct offer *offer = offers_find(offers, expedition->floors[i].bought);
        if (offer)
            offer_apply(offer, rules, expedition->recipe.difficulty);
    }
}

static struct supplies max_supplies_after(const struct expedition *expedition,
                                          const struct offers *offers, uint32_t floors)
{
    struct rules rules = built_in_rules();
    apply_purchases(expedition, offers, floors, &rules);
    return supplies_in(&rules, expedition->recipe.difficulty);
}

/* Refills a supply up to its previous maximum, and to what the next floor needs even if that is
 * more. It then adds whatever the latest purchase added to the maximum. */
static uint32_t top_up(uint32_t refilled, uint32_t needed, uint32_t most_before, uint32_t most)
{
    if (most == REWIND_UNLIMITED)
        return most;
    return larger(smaller(refilled, most_before), needed) + (most - most_before);
}

struct supplies expedition_supplies(const struct expedition *expedition, struct supplies *most)
{
    const struct offers offers = offers_load();
    const uint32_t floors = expedition->floor_count;
    *most = max_supplies_after(expedition, &offers, floors);
    if (floors == 0)
        return *most;
    const struct supplies before = max_supplies_after(expedition, &offers, floors - 1);
    const struct supplies left = expedition->floors[floors - 1].left;
    const struct refill refill = offers.refill;
    const struct recipe next = expedition_recipe(expedition);
    const struct floor_needs needs = puzzle_floor_needs(&next);
    const uint32_t lives = floors % refill.floors_per_life == 0 ? 1 : 0;
    const uint32_t echoes = floors % refill.floors_per_echo == 0 ? 1 : 0;
    const struct supplies supplies = {
        .lives = top_up(left.lives + lives, 0, before.lives, most->lives),
        .bananas = top_up(left.bananas + refill.bananas, 0, before.bananas, most->bananas),
        .echoes = top_up(left.echoes + echoes, needs.echoes, before.echoes, most->echoes),
        .rewind = top_up(left.rewind + refill.rewind, needs.rewind, before.rewind, most->rewind),
    };
    most->echoes = larger(most->echoes, supplies.echoes);
    most->rewind = larger(most->rewind, supplies.rewind);
    return supplies;
}

void expedition_equip(const struct expedition *expedition, struct rules *rules)
{
    const struct offers offers = offers_load();
    struct supplies most;
    const struct supplies supplies = expedition_supplies(expedition, &most);
    struct difficulty_rules *difficulty_rules = &rules->difficulties[expedition->recipe.difficulty];
    const struct recipe recipe = expedition_recipe(expedition);
    puzzle_set_floor_rules(&recipe, rules);
    apply_purchases(expedition, &offers, expedition->floor_count, rules);
    difficulty_rules->lives = supplies.lives;
    difficulty_rules->echoes = supplies.echoes;
    difficulty_rules->rewind = supplies.rewind;
    rules->player.bananas = supplies.bananas;
}

bool expedition_has_equipped(const struct expedition *expedition, const struct level *level)
{
    struct rules due = built_in_rules();
    expedition_equip(expedition, &due);
    return hash_rules(&due) == hash_rules(level_rules(level));
}

static bool has_bought_anything(const struct expedition *expedition)
{
    for (uint32_t i = 0; i < expedition->floor_count; i++)
        if (expedition->floors[i].bought[0])
            return true;
    return false;
}

/* Raises the par if the pilot is slower with the purchases. That can happen, for example, when a
 * watchman takes longer to catch an echo. */
static void raise_par_for_purchases(struct level *level, struct progress *progress)
{
    struct budget budget = {.nodes = PILOT_NODES / 8, .progress = progress};
    struct pilot_route found;
    if (pilot_solve(level, (struct solve_request){.without = ECHOES_ONLY}, &budget, &found) ==
        PILOT_WON)
        level->par = larger(level->par, fair_par(level, &found.moves));
    moves_release(&found.moves);
}

struct level_bundle expedition_make_floor(const struct expedition *expedition,
                                          struct progress *progress)
{
    const struct recipe recipe = expedition_recipe(expedition);
    struct level_bundle bundle = puzzle_make_floor(&recipe, progress, NULL);
    if (!bundle.level)
        return NO_LEVEL_BUNDLE;
    expedition_equip(expedition, &bundle.level->cast->rules);
    if (bundle.level->par > 0 && has_bought_anything(expedition))
        raise_par_for_purchases(bundle.level, progress);
    if (!progress->interrupted)
        return bundle;
    level_bundle_free(bundle);
    return NO_LEVEL_BUNDLE;
}

/* Returns the seconds of rewind that are left. A partly used second counts as a whole one. */
static uint32_t rewind_left(const struct recording *run)
{
    const uint32_t seconds = level_difficulty(run->level)->rewind;
    const uint32_t spent = (run->assists.rewound + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return seconds == REWIND_UNLIMITED ? seconds : seconds - smaller(seconds, spent);
}

void expedition_end_floor(struct expedition *expedition, const struct recording *run)
{
    const struct level *level = run->level;
    const struct world *world = recording_world(run);
    struct score score = score_of(run);
    if (world->status != WORLD_WON)
        score.gems = 0;
    expedition->floors[expedition->floor_count++] = (struct floor_result){
        .score = score,
        .left = {world->player.lives, world->player.bananas, world_echoes_left(level, world),
                 rewind_left(run)},
    };
}

uint32_t expedition_cleared(const struct expedition *expedition)
{
    uint32_t cleared = 0;
    while (cleared < expedition->floor_count &&
           (expedition->floors[cleared].score.stars & STAR_WON))
        cleared++;
    return cleared;
}

bool expedition_is_over(const struct expedition *expedition)
{
    return expedition->is_given_up || expedition->floor_count == FLOOR_COUNT ||
           expedition_cleared(expedition) < expedition->floor_count;
}

bool expedition_has_shop_after(const struct expedition *expedition, uint32_t floor)
{
    return floor > 0 && floor <= expedition_cleared(expedition) && floor < FLOOR_COUNT;
}

uint32_t expedition_purse(const struct expedition *expedition)
{
    uint32_t purse = 0;
    for (uint32_t i = 0; i < expedition->floor_count; i++)
        purse = purse + expedition->floors[i].score.gems - expedition->floors[i].paid;
    return purse;
}

struct points expedition_points(const struct expedition *expedition)
{
    const uint32_t cleared = expedition_cleared(expedition);
    struct points points = {.floors = cleared * FLOOR_POINTS};
    for (uint32_t i = 0; i < cleared; i++) {
        points.stars += (stars_count(expedition->floors[i].score.stars) - 1) * STAR_POINTS;
        points.gems += expedition->floors[i].score.gems * GEM_POINTS;
    }
    if (cleared == FLOOR_COUNT)
        points.lives = expedition->floors[FLOOR_COUNT - 1].left.lives * LIFE_POINTS;
    return points;
}

uint32_t expedition_score(const struct expedition *expedition)
{
    const struct points points = expedition_points(expedition);
    return points.floors + points.stars + points.gems + points.lives;
}

void expedition_offers(const struct expedition *expedition, struct offer shown[OFFERS_SHOWN])
{
    const struct offers offers = offers_load();
    offers_draw(&offers, expedition->recipe.carving.seed, expedition->floor_count, shown);
}

bool expedition_has_on_offer(const struct expedition *expedition, const struct offer *offer)
{
    struct offer shown[OFFERS_SHOWN];
    expedition_offers(expedition, shown);
    for (size_t i = 0; i < OFFERS_SHOWN; i++)
        if (strcmp(shown[i].name, offer->name) == 0)
            return shown[i].price == offer->price;
    return false;
}

void expedition_pay(struct expedition *expedition, const struct offer *offer)
{
    struct floor_result *last = &expedition->floors[expedition->floor_count - 1];
    snprintf(last->bought, sizeof last->bought, "%s", offer ? offer->name : "");
    last->paid = offer ? offer->price : 0;
}

bool expedition_buy(struct expedition *expedition, const struct offer *offer, struct error *error)
{
    const uint32_t earlier_shops = expedition->floor_count - 1;
    const uint32_t purse = expedition_purse(expedition) + expedition->floors[earlier_shops].paid;
    const struct offers offers = offers_load();
    struct rules rules = built_in_rules();
    apply_purchases(expedition, &offers, earlier_shops, &rules);
    if (!offer_apply(offer, &rules, expedition->recipe.difficulty))
        return error_set(error, "You already have as much of that as you can buy.");
    if (offer->price > purse)
        return error_set(error, "That costs %" PRIu32 " gems, and you have %" PRIu32 ".",
                         offer->price, purse);
    expedition_pay(expedition, offer);
    return true;
}

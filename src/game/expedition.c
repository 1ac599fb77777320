#include "monkeymaze/game/expedition.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/stars.h"
#include "monkeymaze/pilot/fair.h"

enum { FLOOR_POINTS = 100, STAR_POINTS = 50, GEM_POINTS = 10, LIFE_POINTS = 100 };

struct recipe expedition_recipe(const struct expedition *expedition)
{
    struct recipe recipe = expedition->recipe;
    char number[16];
    struct error error;
    snprintf(number, sizeof number, "%" PRIu32, expedition->floor_count + 1);
    recipe_preset(&recipe, OPTION_FLOOR, number, &error);
    campaign_complete(&recipe);
    return recipe;
}

static struct rules built_in_rules(void)
{
    struct rules rules = {.version = VERSION_NOW};
    rules_read(&rules, RULES_NAME, asset_find(CAST_ASSETS RULES_NAME)->text, stderr);
    return rules;
}

static struct supplies supplies_in(const struct rules *rules, enum difficulty difficulty)
{
    const struct difficulty_rules *graded = &rules->difficulties[difficulty];
    return (struct supplies){graded->lives, rules->player.bananas, graded->echoes, graded->rewind};
}

/* Applies what was bought after the first so many floors. */
static void apply_purchases(const struct expedition *expedition, const struct offers *offers,
                            uint32_t floors, struct rules *rules)
{
    for (uint32_t i = 0; i < floors; i++) {
        const struct offer *offer = offers_find(offers, expedition->floors[i].bought);
        if (offer)
            offer_apply(offer, rules, expedition->recipe.difficulty);
    }
}

static struct supplies most_after(const struct expedition *expedition, const struct offers *offers,
                                  uint32_t floors)
{
    struct rules rules = built_in_rules();
    apply_purchases(expedition, offers, floors, &rules);
    return supplies_in(&rules, expedition->recipe.difficulty);
}

/* What has just been bought comes on top of the refill. */
static uint32_t top_up(uint32_t left, uint32_t refill, uint32_t most_before, uint32_t most)
{
    if (most == REWIND_UNLIMITED)
        return most;
    return smaller(left + refill, most_before) + (most - most_before);
}

struct supplies expedition_supplies(const struct expedition *expedition, struct supplies *most)
{
    const struct offers offers = offers_load();
    const uint32_t floors = expedition->floor_count;
    *most = most_after(expedition, &offers, floors);
    if (floors == 0)
        return *most;
    const struct supplies before = most_after(expedition, &offers, floors - 1);
    const struct supplies left = expedition->floors[floors - 1].left;
    const struct refill refill = offers.refill;
    const uint32_t lives = floors % refill.floors_per_life == 0 ? 1 : 0;
    const uint32_t echoes = floors % refill.floors_per_echo == 0 ? 1 : 0;
    return (struct supplies){
        .lives = top_up(left.lives, lives, before.lives, most->lives),
        .bananas = top_up(left.bananas, refill.bananas, before.bananas, most->bananas),
        .echoes = top_up(left.echoes, echoes, before.echoes, most->echoes),
        .rewind = top_up(left.rewind, refill.rewind, before.rewind, most->rewind),
    };
}

void expedition_equip(const struct expedition *expedition, struct rules *rules)
{
    const struct offers offers = offers_load();
    struct supplies most;
    const struct supplies supplies = expedition_supplies(expedition, &most);
    struct difficulty_rules *graded = &rules->difficulties[expedition->recipe.difficulty];
    apply_purchases(expedition, &offers, expedition->floor_count, rules);
    graded->lives = supplies.lives;
    graded->echoes = supplies.echoes;
    graded->rewind = supplies.rewind;
    rules->player.bananas = supplies.bananas;
}

struct level *expedition_make_floor(const struct expedition *expedition, struct progress *progress)
{
    const struct recipe recipe = expedition_recipe(expedition);
    enum refusal refusal = REFUSED_FILE;
    struct level *level = fair_level(&recipe, progress, stderr, &refusal);
    if (level)
        expedition_equip(expedition, &level->cast->rules);
    return level;
}

/* A second that has been begun is spent. */
static uint32_t rewind_left(const struct recording *run)
{
    const uint32_t seconds = level_difficulty(run->level)->rewind;
    const uint32_t spent = (run->conduct.rewound + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return seconds == REWIND_UNLIMITED ? seconds : seconds - smaller(seconds, spent);
}

void expedition_end_floor(struct expedition *expedition, const struct recording *run)
{
    const struct level *level = run->level;
    const struct world *world = recording_world(run);
    expedition->floors[expedition->floor_count++] = (struct floor_result){
        .stars = stars_earned(level, world),
        .ticks = world->tick,
        .sightings = world->sightings,
        .catches = level_difficulty(level)->lives - world->player.lives,
        .gems = world->status == WORLD_WON ? world_gems_taken(world) : 0,
        .gem_count = level->gem_count,
        .conduct = run->conduct,
        .left = {world->player.lives, world->player.bananas, world_echoes_left(level, world),
                 rewind_left(run)},
    };
}

uint32_t expedition_cleared(const struct expedition *expedition)
{
    uint32_t cleared = 0;
    while (cleared < expedition->floor_count && (expedition->floors[cleared].stars & STAR_WON))
        cleared++;
    return cleared;
}

bool expedition_is_over(const struct expedition *expedition)
{
    return expedition->floor_count == FLOOR_COUNT ||
           expedition_cleared(expedition) < expedition->floor_count;
}

uint32_t expedition_purse(const struct expedition *expedition)
{
    uint32_t purse = 0;
    for (uint32_t i = 0; i < expedition->floor_count; i++)
        purse = purse + expedition->floors[i].gems - expedition->floors[i].paid;
    return purse;
}

uint32_t expedition_score(const struct expedition *expedition)
{
    const uint32_t cleared = expedition_cleared(expedition);
    uint32_t score = 0;
    for (uint32_t i = 0; i < cleared; i++) {
        const struct floor_result *floor = &expedition->floors[i];
        score +=
            FLOOR_POINTS + (stars_count(floor->stars) - 1) * STAR_POINTS + floor->gems * GEM_POINTS;
    }
    if (cleared == FLOOR_COUNT)
        score += expedition->floors[FLOOR_COUNT - 1].left.lives * LIFE_POINTS;
    return score;
}

void expedition_offers(const struct expedition *expedition, struct offer shown[OFFERS_SHOWN])
{
    const struct offers offers = offers_load();
    offers_draw(&offers, expedition->recipe.carving.seed, expedition->floor_count, shown);
}

bool expedition_buy(struct expedition *expedition, const struct offer *offer, struct error *error)
{
    struct floor_result *last = &expedition->floors[expedition->floor_count - 1];
    const uint32_t purse = expedition_purse(expedition);
    if (last->bought[0])
        return error_set(error, "You can buy only one thing here.");
    if (offer->price > purse)
        return error_set(error, "That costs %" PRIu32 " gems, and you have %" PRIu32 ".",
                         offer->price, purse);
    const struct offers offers = offers_load();
    struct rules rules = built_in_rules();
    apply_purchases(expedition, &offers, expedition->floor_count, &rules);
    if (!offer_apply(offer, &rules, expedition->recipe.difficulty))
        return error_set(error, "You have all of that there is.");
    memcpy(last->bought, offer->name, sizeof last->bought);
    last->paid = offer->price;
    return true;
}

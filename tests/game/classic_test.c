/* Tests that each level of the classic pack requires what its lesson teaches. */
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/pilot/fair.h"
#include "monkeymaze/pilot/pilot.h"
#include "support/test.h"

static struct level_bundle classic(uint32_t number)
{
    struct recipe recipe = pack_recipe(PACK_CLASSIC, number);
    recipe_complete(&recipe);
    struct level_bundle bundle = fair_level(&recipe, &(struct progress){0}, NULL);
    ck_assert_uint_gt(bundle.level->par, 0);
    return bundle;
}

/* Returns 0 if the pilot finds no win. */
static uint32_t ticks_without(const struct level *level, uint32_t aids)
{
    struct budget budget = {.nodes = PILOT_NODES / 16, .progress = &(struct progress){0}};
    struct pilot_route found;
    pilot_solve(level, (struct solve_request){.without = aids}, &budget, &found);
    const uint32_t ticks = moves_length(&found.moves);
    moves_release(&found.moves);
    return ticks;
}

static const struct {
    uint32_t level;
    enum aid aid;
} needs[] = {{3, AID_BUSH}, {4, AID_BANANA}, {10, AID_RAIN}};

TEST_EACH(a_level_that_teaches_an_aid_cannot_be_won_without_it, COUNT_OF(needs))
{
    struct level_bundle bundle = classic(needs[_i].level);
    const uint32_t aid = AID_BIT(needs[_i].aid);
    ck_assert_uint_gt(ticks_without(bundle.level, TOOL_AIDS & ~aid), 0);
    ck_assert_uint_eq(ticks_without(bundle.level, TOOL_AIDS | aid), 0);
    level_bundle_free(bundle);
}

static void swap(struct post *a, struct post *b)
{
    const struct post first = *a;
    *a = *b;
    *b = first;
}

static const uint32_t casts[] = {2, 5, 6, 7, 8, 9, 11, 12, 13, 15};

TEST_EACH(every_monster_costs_the_pilot_time, COUNT_OF(casts))
{
    struct level_bundle bundle = classic(casts[_i]);
    const uint32_t with_all = ticks_without(bundle.level, TOOL_AIDS);
    bundle.level->monster_count--;
    struct post *left_out = &bundle.level->posts[bundle.level->monster_count];
    for (uint32_t i = 0; i <= bundle.level->monster_count; i++) {
        swap(&bundle.level->posts[i], left_out);
        ck_assert_uint_lt(ticks_without(bundle.level, TOOL_AIDS), with_all);
        swap(&bundle.level->posts[i], left_out);
    }
    bundle.level->monster_count++;
    level_bundle_free(bundle);
}

TEST(the_hounds_ears_cost_the_pilot_time)
{
    struct level_bundle bundle = classic(8);
    const uint32_t heard = ticks_without(bundle.level, TOOL_AIDS);
    ck_assert(rules_adjust(&bundle.level->cast->rules, "hound", "hearing", -12));
    ck_assert_uint_lt(ticks_without(bundle.level, TOOL_AIDS), heard);
    level_bundle_free(bundle);
}

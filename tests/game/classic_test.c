/* Each level of the classic pack needs what its lesson says. */
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/pilot/fair.h"
#include "monkeymaze/pilot/pilot.h"
#include "support/test.h"

static struct level *classic(uint32_t number)
{
    struct recipe recipe = pack_recipe(PACK_CLASSIC, number);
    recipe_complete(&recipe);
    enum refusal refusal = REFUSED_FILE;
    struct level *level = fair_level(&recipe, &(struct progress){0}, stderr, &refusal);
    ck_assert_uint_gt(level->par, 0);
    return level;
}

/* 0 if the pilot finds no win. */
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

TEST_EACH(a_level_that_teaches_an_aid_is_won_with_it_and_not_by_legs_alone, COUNT_OF(needs))
{
    struct level *level = classic(needs[_i].level);
    const uint32_t aid = AID_BIT(needs[_i].aid);
    ck_assert_uint_gt(ticks_without(level, TRICK_AIDS & ~aid), 0);
    ck_assert_uint_eq(ticks_without(level, TRICK_AIDS | aid), 0);
    level_free(level);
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
    struct level *level = classic(casts[_i]);
    const uint32_t with_all = ticks_without(level, TRICK_AIDS);
    level->monster_count--;
    struct post *left_out = &level->posts[level->monster_count];
    for (uint32_t i = 0; i <= level->monster_count; i++) {
        swap(&level->posts[i], left_out);
        ck_assert_uint_lt(ticks_without(level, TRICK_AIDS), with_all);
        swap(&level->posts[i], left_out);
    }
    level->monster_count++;
    level_free(level);
}

TEST(the_hounds_ears_cost_the_pilot_time)
{
    struct level *level = classic(8);
    const uint32_t heard = ticks_without(level, TRICK_AIDS);
    ck_assert(rules_adjust(&level->cast->rules, "hound", "hearing", -12));
    ck_assert_uint_lt(ticks_without(level, TRICK_AIDS), heard);
    level_free(level);
}

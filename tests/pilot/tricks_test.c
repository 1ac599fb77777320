/* Gems, gates and tricks. Each win is played again as a game, under a player's limits. */
#include "monkeymaze/game/game.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/pilot/fair.h"
#include "support/drawn.h"
#include "support/test.h"

static const char still_monkey[] =
    "%class M\n%start M::S\n%map M\n%%\nS Entry { stop(); } {}\n%%\n";

struct outcome {
    bool is_won;
    uint32_t ticks, gems, whistles, echoes, bananas_left;
};

static struct outcome fly(struct drawn drawn, struct solve_request request)
{
    if (!drawn.rules)
        drawn.machines[0] = (struct drawn_file){"monkey.sm", still_monkey};
    struct game game = {.run = recording_new(drawn_bundle(&drawn))};
    const bool is_claimed = game_hand_to_pilot(&game, request, &(struct progress){0});
    const struct world *world = recording_world(game.run);
    const struct outcome outcome = {world->status == WORLD_WON && world->sightings == 0,
                                    world->tick,
                                    world_gems_taken(world),
                                    world->player.whistles,
                                    world->echo_count,
                                    world->player.bananas};
    ck_assert(is_claimed == outcome.is_won);
    game_release(&game);
    return outcome;
}

static struct solve_request without(uint32_t aids)
{
    return (struct solve_request){.without = aids};
}

static struct solve_request only_with(enum aid aid)
{
    return without(TOOL_AIDS & ~AID_BIT(aid));
}

static const struct solve_request greedy = {.is_greedy = true};

TEST(it_takes_the_gems_in_the_quickest_order_and_only_if_asked)
{
    const struct drawn drawn = {.picture = "| $   .   .   @   $   m   $   X |"};
    ck_assert_uint_eq(fly(drawn, without(0)).ticks, 40);
    const struct outcome outcome = fly(drawn, greedy);
    ck_assert_uint_eq(outcome.gems, 3);
    ck_assert_uint_eq(outcome.ticks, 100);
}

TEST(it_takes_eight_gems)
{
    const struct drawn drawn = {.picture = "| $   $   $   $   @   $   $   m   $   $   X |"};
    ck_assert_uint_eq(fly(drawn, greedy).gems, 8);
}

TEST(it_fetches_a_gem_beyond_the_exit_before_it_has_the_key)
{
    const struct drawn drawn = {.picture = "| m   .   @   X   $ |"};
    const struct outcome outcome = fly(drawn, greedy);
    ck_assert(outcome.is_won && outcome.gems == 1);
}

/* The watchman looks along the only way to the exit, and there is a loop with a bush. */
static const struct drawn watched = {
    .picture = "+---+---+---+---+---+---+---+---+---+---+\n"
               "|   |   |   | \"   @   m     |   |   |   |\n"
               "+---+---+---+   +---+---+   +---+---+---+\n"
               "|   |   |   |   |   |   |   |   |   |   |\n"
               "+---+---+---+   +---+---+   +---+---+---+\n"
               "|   |   |   |                W<     | X |\n"
               "+---+---+---+---+---+---+---+---+   +   +\n"
               "|   |   |   |   |   |   |   |   |       |\n"
               "+---+---+---+---+---+---+---+---+---+---+\n",
};

TEST(it_whistles_a_watchman_off_and_tries_that_before_an_echo)
{
    ck_assert(!fly(watched, without(TOOL_AIDS)).is_won);
    const struct outcome outcome = fly(watched, without(0));
    ck_assert(outcome.is_won && outcome.whistles > 0 && outcome.echoes == 0);
}

TEST(it_sends_an_echo_as_a_decoy)
{
    const struct outcome outcome = fly(watched, only_with(AID_ECHO));
    ck_assert(outcome.is_won && outcome.whistles == 0 && outcome.echoes > 0);
}

/* There is no way round the watchman, and it cannot be drawn into a side passage. */
TEST(it_runs_past_a_monster_that_holds_an_echo)
{
    struct drawn drawn = {.picture = "| m   .   @ |   |   |   |   |   |\n"
                                     "+---+---+   +---+---+---+---+---+\n"
                                     "|   |   | .   .   .   W<  .   . |\n"
                                     "+---+---+---+---+---+---+---+   +\n"
                                     "|   |   |   |   |   |   | X   . |",
                          .rules = "[monkey]\nrest = 30000\n"};
    const struct outcome outcome = fly(drawn, only_with(AID_ECHO));
    ck_assert(outcome.is_won && outcome.echoes == 1);
    drawn.rules = "[monkey]\nrest = 30000\n[level]\nhold = 0\n";
    ck_assert(!fly(drawn, only_with(AID_ECHO)).is_won);
}

static const struct drawn gated = {.picture = "| a   .   @   m   . A .   X |"};

TEST(it_leaves_an_echo_on_a_plate)
{
    ck_assert(!fly(gated, without(AID_BIT(AID_ECHO))).is_won);
    const struct outcome outcome = fly(gated, without(0));
    ck_assert(outcome.is_won && outcome.echoes == 1);
}

TEST(it_makes_no_echo_that_the_rewind_allowance_would_not_pay_for)
{
    struct drawn drawn = gated;
    drawn.rules = "[normal]\nrewind = 0\n[monkey]\nrest = 30000\nsmell = 0\n";
    ck_assert(!fly(drawn, without(0)).is_won);
}

TEST(it_lures_the_monkey_onto_a_plate)
{
    struct drawn drawn = gated;
    drawn.rules = "[monkey]\nrest = 30000\nsmell = 8\n";
    const struct outcome outcome = fly(drawn, only_with(AID_BANANA));
    ck_assert(outcome.is_won && outcome.bananas_left < 3);
}

TEST(it_goes_through_a_gate_from_its_own_plate)
{
    ck_assert(fly((struct drawn){.picture = "| @   m   a A .   X |"}, without(TOOL_AIDS)).is_won);
}

TEST(it_slips_through_a_gate_behind_a_guard)
{
    struct drawn drawn = {
        .picture = "+---+---+---+---+---+---+---+---+---+---+---+\n"
                   "| @   m             | \" |   |   |   |   |   |\n"
                   "+---+---+---+---+   +   +---+---+---+---+---+\n"
                   "|   |   |   |   | G>        A               |\n"
                   "+---+---+---+---+---+---+---+   +---+---+---+\n"
                   "|   |   |   |   |   |   |   | X |   |   |   |\n"
                   "+---+---+---+---+---+---+---+---+---+---+---+\n",
        .routes = {"EEEEEE WWWWWW"},
    };
    ck_assert(fly(drawn, without(TOOL_AIDS)).is_won);
    drawn.picture = test_replace(drawn.picture, "G>", "  ");
    drawn.routes[0] = NULL;
    ck_assert(!fly(drawn, without(0)).is_won);
}

TEST(it_can_do_without_a_bush_or_the_rain)
{
    struct drawn drawn = {
        .picture = "+---+---+---+---+---+---+---+\n"
                   "|   |   |   |   | Bv|   |   |\n"
                   "+---+---+---+---+   +---+---+\n"
                   "|   |   |   |   |   |   |   |\n"
                   "+---+---+---+---+   +---+---+\n"
                   "| @   m           \"       X |\n"
                   "+---+---+---+---+---+---+---+\n",
        .rain = true,
    };
    const uint32_t bush = AID_BIT(AID_BUSH);
    const uint32_t rain = AID_BIT(AID_RAIN);
    ck_assert(fly(drawn, without(TOOL_AIDS | bush)).is_won);
    ck_assert(fly(drawn, without(TOOL_AIDS | rain)).is_won);
    ck_assert(!fly(drawn, without(TOOL_AIDS | bush | rain)).is_won);
}

static uint32_t par_of(struct drawn drawn)
{
    struct level *level = drawn_level(&drawn);
    struct budget budget = {.nodes = PILOT_NODES, .progress = &(struct progress){0}};
    struct pilot_route found;
    ck_assert_int_eq(pilot_solve(level, without(0), &budget, &found), PILOT_WON);
    const uint32_t par = fair_par(level, &found.moves);
    moves_release(&found.moves);
    level_free(level);
    return par;
}

TEST(par_allows_for_a_rest_that_is_easy_to_miss_and_for_fog)
{
    struct drawn drawn = {.picture = "| @   .   .   .   .   m   .   .   .   .   X |",
                          .rules =
                              "[level]\npar-percent = 200\n[monkey]\nrest = 300\nstamina = 250\n"
                              "[fog]\nsearch-percent = 200\n"};
    ck_assert_uint_eq(par_of(drawn), 200);
    drawn.fog = true;
    ck_assert_uint_eq(par_of(drawn), 450); /* 200, and twice through 11 rooms, in whole seconds */
    drawn.fog = false;
    drawn.rules = test_replace(drawn.rules, "rest = 300", "rest = 80");
    ck_assert_uint_eq(par_of(drawn), 450); /* 100, the 34 left of the rest, 250, and a second */
}

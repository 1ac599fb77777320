/* The search, in mazes where it is plain what it must do. */
#include "monkeymaze/pilot/pilot.h"

#include <stdlib.h>

#include "../../src/pilot/light_cache.h"
#include "monkeymaze/world/senses.h"
#include "support/drawn.h"
#include "support/soak.h"
#include "support/test.h"

#define STILL_MONKEY                                                                   \
    {                                                                                  \
        "monkey.sm", "%class M\n%start M::S\n%map M\n%%\nS Entry { stop(); } {}\n%%\n" \
    }

/* The only way past the guard is to wait in the bush while it goes by. */
static const struct drawn passing_place = {
    .picture = "+---+---+---+---+---+---+---+---+---+---+---+---+\n"
               "| @             |   |   |   |   |   |   |   | X |\n"
               "+---+---+---+   +---+---+---+---+---+---+---+   +\n"
               "|                                        G<   m |\n"
               "+---+---+---+---+---+---+---+   +---+---+---+---+\n"
               "|   |   |   |   |   |   |   | \" |   |   |   |   |\n"
               "+---+---+---+---+---+---+---+---+---+---+---+---+\n",
    .routes = {"WWWWWWW EEEEEEE"},
    .rules = "[monster guard]\nwidth = 0\n",
    .machines = {STILL_MONKEY},
};

static enum verdict fly(const struct level *level, uint64_t nodes, struct pilot_route *found)
{
    struct budget budget = {.nodes = nodes, .progress = &(struct progress){0}};
    const enum verdict verdict = pilot_solve(level, (struct solve_request){0}, &budget, found);
    test_keep(found->moves.items);
    return verdict;
}

struct landing {
    bool won_unseen;
    uint32_t ticks_hidden, ticks_heard_still;
};

/* The player is `late` ticks behind the flight; if that is negative, the creatures are. */
static struct landing follow(const struct level *level, const struct pilot_route *found, int late)
{
    struct world *world = test_keep(world_new(level));
    struct landing landing = {0};
    for (int i = 0; i < late; i++)
        soak_plain_tick(level, world, COMMAND_NONE);
    struct echo_path path;
    moves_to_echo_path(&found->moves, &path);
    for (uint32_t i = 0; i < path.length; i++) {
        const bool is_spare = late < 0 && !world->player.body.running &&
                              world->player.body.at.step == 0 && path.commands[i] == COMMAND_NONE;
        late += is_spare;
        if (!is_spare)
            soak_plain_tick(level, world, path.commands[i]);
        landing.ticks_hidden += body_is_hidden(level, &world->player.body);
        struct flood *earshot = flood_new(level->maze);
        senses_earshot(level, world, FIRST_MONSTER, earshot);
        landing.ticks_heard_still +=
            flood_distance(earshot, world->player.body.at.room) != FLOOD_FAR;
        flood_free(earshot);
    }
    landing.won_unseen = world->status == WORLD_WON && world->sightings == 0;
    return landing;
}

TEST(it_hides_in_a_bush_to_let_a_guard_by)
{
    struct level *level = drawn_level(&passing_place);
    struct pilot_route found;
    ck_assert_int_eq(fly(level, PILOT_NODES, &found), PILOT_WON);
    const struct landing landing = follow(level, &found, 0);
    ck_assert(landing.won_unseen);
    ck_assert_uint_gt(landing.ticks_hidden, 0);
    level_free(level);
}

TEST(its_route_can_be_followed_a_fifth_of_a_second_early_or_late)
{
    struct level *level = drawn_level(&passing_place);
    struct pilot_route found;
    fly(level, PILOT_NODES, &found);
    for (int late = -PILOT_MARGIN; late <= PILOT_MARGIN; late++)
        ck_assert_msg(follow(level, &found, late).won_unseen, "%d ticks late", late);
    level_free(level);
}

TEST(it_fails_and_says_where_if_a_monster_is_fixed_in_the_only_corridor)
{
    struct level *level =
        drawn_level(&(struct drawn){.picture = "| @   .   .   .   .   G>  .   m   X |",
                                    .rules = "[normal]\nechoes = 0\n",
                                    .machines = {STILL_MONKEY}});
    struct pilot_route found;
    ck_assert_int_eq(fly(level, PILOT_NODES, &found), PILOT_FAILED);
    ck_assert_uint_eq(moves_length(&found.moves), 0);
    ck_assert_uint_eq(found.stuck_in, 4);
    level_free(level);
}

TEST(it_stands_still_while_a_hound_passes_round_the_corner)
{
    struct drawn drawn = passing_place;
    drawn.picture = test_replace(drawn.picture, "G<", "H<");
    drawn.rules = "[monster hound]\nhearing = 2\n";
    struct level *level = drawn_level(&drawn);
    struct pilot_route found;
    ck_assert_int_eq(fly(level, PILOT_NODES, &found), PILOT_WON);
    const struct landing landing = follow(level, &found, 0);
    ck_assert(landing.won_unseen);
    ck_assert_uint_gt(landing.ticks_heard_still, 0);
    level_free(level);
}

TEST(its_budget_is_nodes_and_the_same_every_time)
{
    struct level *level = drawn_level(&passing_place);
    struct budget budget = {.nodes = PILOT_NODES, .progress = &(struct progress){0}};
    struct pilot_route first;
    struct pilot_route second;
    pilot_solve(level, (struct solve_request){0}, &budget, &first);
    ck_assert_int_eq(fly(level, budget.spent, &second), PILOT_WON);
    ck_assert_uint_eq(moves_length(&first.moves), moves_length(&second.moves));
    ck_assert_int_eq(fly(level, budget.spent / 2, &second), PILOT_FAILED);
    moves_release(&first.moves);
    level_free(level);
}

/* This monkey gets up when the key is taken, and calls a guard that the forecast has standing. */
TEST(a_route_counts_only_if_it_really_wins)
{
    struct drawn drawn = {
        .picture = "+---+---+---+---+---+---+---+---+---+---+\n"
                   "| @               m                   X |\n"
                   "+---+---+---+---+---+---+---+---+   +---+\n"
                   "|   |   |   |   |   |   |   |G<     |   |\n"
                   "+---+---+---+---+---+---+---+---+---+---+\n",
        .rules = "[monster guard]\nwarning = 0\n",
        .machines = {STILL_MONKEY},
    };
    for (int shouts = 0; shouts <= 1; shouts++) {
        struct level *level = drawn_level(&drawn);
        struct pilot_route found;
        ck_assert_int_eq(fly(level, PILOT_NODES, &found), shouts ? PILOT_FAILED : PILOT_WON);
        level_free(level);
        drawn.machines[0].text = test_replace(drawn.machines[0].text, "}\n%%",
                                              " robbed nil { shout.alarm(20, 0); } }\n%%");
    }
}

TEST(a_rush_wins_an_empty_corridor_and_loses_a_guarded_one)
{
    static const char *const pictures[] = {"| @   .   .   .   .   .   m   X |",
                                           "| @   .   .   .   G<  .   m   X |"};
    for (size_t guarded = 0; guarded < COUNT_OF(pictures); guarded++) {
        struct level *level = drawn_level(&(struct drawn){.picture = pictures[guarded]});
        struct budget budget = {.nodes = PILOT_NODES, .progress = &(struct progress){0}};
        ck_assert_int_eq(pilot_rush_wins(level, &budget), !guarded);
        level_free(level);
    }
}

TEST(lights_at_opposite_sides_of_one_room_have_different_keys)
{
    struct light west = {.gaze = {.room = 3, .reach = 6, .width = 2}, .is_straight = true};
    struct light east = west;
    west.origin.x = 3 * ROOM_SPAN - ROOM_SPAN / 2;
    east.origin.x = 3 * ROOM_SPAN + ROOM_SPAN / 2;
    ck_assert_uint_ne(light_key(&west), light_key(&east));
}

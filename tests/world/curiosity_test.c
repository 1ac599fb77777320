/* The events that point out a room, and monsters that wonder without starting a hunt. */
#include "support/stage.h"

static void stage_guard(const char *rules, const char *states)
{
    STAGE("| @   .   .   .   G<  . | m |\n"
          "+---+---+---+---+---+   +---+\n"
          "| X   .   .   .   .   . | . |\n",
          .rules = test_format("[monster guard]\n%s", rules),
          .machines = {{"guard.sm", machine_of(states)}});
}

static const struct creature *guard(void)
{
    return &stage.creatures[MONSTER_1];
}

#define SNIFFS "sight=0\n smell=3"

TEST(a_monster_smells_the_nearest_banana_or_peel_within_a_walk_of_its_range)
{
    stage_guard(SNIFFS, "A { banana nil { count(); } }");
    put_banana(3, 1);
    let_pass(5);
    ck_assert_uint_eq(guard()->counter, 0);
    put_banana(4, 1);
    let_pass(5);
    ck_assert(guard()->counter == 5 && guard()->goal == room_at(4, 1));
    put_banana(2, 0);
    stage.world->bananas[2].eaten = true;
    let_pass(1);
    ck_assert_uint_eq(guard()->goal, room_at(2, 0));
}

TEST(a_chaser_smells_a_banana_but_keeps_its_goal_even_through_a_fall)
{
    stage_guard("smell=3", "A { spot B {} } B Entry { chase(); } { banana nil { count(); } }"
                           "DOWN Entry { fall(); after(9); } { timeout pop {} }"
                           "Default { slip push(DOWN) {} }");
    let_pass(1);
    put_player(0, 1);
    put_banana(3, 0);
    put_banana(5, 0);
    until_state(MONSTER_1, "DOWN");
    until_state(MONSTER_1, "B");
    ck_assert(guard()->counter > 0 && guard()->goal == room_at(0, 0));
}

TEST(a_whistle_points_out_where_it_was_made)
{
    stage_guard("sight=0", "A { whistle B {} } B {}");
    press(COMMAND_WHISTLE);
    ASSERT_STATE(MONSTER_1, "B");
    ck_assert_uint_eq(guard()->goal, room_at(0, 0));
}

TEST_EACH(a_fallen_monster_is_pointed_out_to_one_whose_light_is_on_it, 2)
{
    STAGE(_i == 0 ? "| @   m   X | B   .   G<|" : "| @   m   X | B   .   G>|",
          .machines = {{"guard.sm", machine_of("A { fallen B {} } B {}")}});
    let_pass(5);
    ASSERT_STATE(MONSTER_2, "A");
    put_banana(3, 0);
    let_pass(1);
    ASSERT_STATE(MONSTER_2, _i == 0 ? "B" : "A");
    ck_assert_uint_eq(stage.creatures[MONSTER_2].goal, _i == 0 ? room_at(3, 0) : NO_ROOM);
}

TEST(a_default_transition_gets_none_of_the_events_that_are_new)
{
    STAGE("| m | B   .   G<  @   X |", .rules = "[monster guard]\n smell=3",
          .machines = {{"guard.sm", machine_of("A { Default WRONG {} } WRONG {}")}});
    put_banana(1, 0);
    put_banana(5, 0);
    press_and_wait(COMMAND_WHISTLE, 5);
    ASSERT_STATE(MONSTER_1, "DOWN");
    ASSERT_STATE(MONSTER_2, "A");
    ck_assert_uint_eq(stage.creatures[MONSTER_2].goal, NO_ROOM);
}

#define WONDERS \
    "A { spot B {} } B Entry { scan(); } { spot [age() > 10] C {} } C Entry { stare(); } {}"

TEST(usually_being_noticed_is_a_sighting_at_once)
{
    stage_guard("sighting=at-once", WONDERS);
    let_pass(1);
    ck_assert_uint_eq(stage.world->sightings, 1);
}

TEST(one_that_only_wonders_starts_no_hunt_until_it_is_alert)
{
    stage_guard("sighting=when-alert", WONDERS);
    let_pass(10);
    ASSERT_STATE(MONSTER_1, "B");
    ck_assert(stage.world->sightings == 0 && stage.world->hunt == 0 && !(stage.cues & CUE_SEEN));
    ck_assert(guard()->noticed_at == 0 && guard()->goal == player_room());
    until_state(MONSTER_1, "C");
    ck_assert(stage.world->sightings == 1 && guard()->noticed_at == stage.world->tick);
}

/* A mod of 1.0 may have given these names to messages of its own. */
static const char *const senders[] = {"remind.%s(40);", "shout.%s(9, 40);"};

TEST_EACH(an_event_that_a_machine_sends_is_not_raised_by_the_game_too, 3 * COUNT_OF(senders))
{
    static const char *const names[] = {"whistle", "banana", "fallen"};
    const char *name = names[_i % 3];
    const char *states =
        test_format("A Entry { %s } { %s B {} } B {}", test_format(senders[_i / 3], name), name);
    STAGE("| m | B   .   G<  G<  @   X |", .rules = "[monster guard]\n smell=3",
          .machines = {{"guard.sm", machine_of(states)}});
    put_banana(1, 0);
    put_banana(6, 0);
    press(COMMAND_WHISTLE);
    ck_assert_uint_eq(until_state(MONSTER_2, "B"), 39);
}

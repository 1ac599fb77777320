/* Each sense, action and event that the built-in machines do not show, and machines that go wrong.
 */
#include "support/stage.h"

static void stage_guard(const char *states)
{
    STAGE("| m | . | @   .   .   G>  .   X |", .routes = {"EE WW"}, .rain = true,
          .rules = "[monster guard]\n hearing=2", .machines = {{"guard.sm", machine_of(states)}});
}

/* The guard is in state YES whenever `question` held in the latest tick. */
static void stage_question(const char *activity, const char *question)
{
    stage_guard(
        test_format("A Entry { %s(); remind.ask(1); } {} YES Entry { %s(); remind.ask(1); } {}"
                    "Default { ask [%s] YES {} ask A {} }",
                    activity, activity, question));
}

static bool answer(enum command command)
{
    press(command);
    return strcmp(state_of(MONSTER_1), "YES") == 0;
}

TEST(sees_asks_whether_the_player_is_in_sight)
{
    stage_question("stare", "sees()");
    ck_assert(!answer(COMMAND_NONE));
    put_player(7, 0);
    ck_assert(answer(COMMAND_NONE));
}

TEST(a_sleeping_monster_hears_and_catches_but_does_not_see)
{
    stage_question("sleep", "ctxt.hears() && !sees()");
    put_player(7, 0);
    ck_assert(!answer(COMMAND_NONE));
    ck_assert(answer(COMMAND_WEST));
    until_status(WORLD_CAUGHT);
}

TEST(raining_asks_about_the_weather)
{
    stage_question("idle", "raining()");
    ck_assert_uint_eq(until_state(MONSTER_1, "YES"), 200);
    ck_assert_uint_eq(until_state(MONSTER_1, "A"), 100);
}

TEST(key_taken_asks_whether_the_player_has_the_key)
{
    stage_question("idle", "keyTaken()");
    ck_assert(!answer(COMMAND_NONE));
    put_player(0, 0);
    ck_assert(answer(COMMAND_NONE));
}

TEST(a_monster_is_at_home_in_the_room_where_it_started)
{
    stage_guard("A Entry { patrol(); remind.ask(1); } {}"
                "Default { ask [atHome()] nil { recount(); remind.ask(1); }"
                "          ask nil { count(); remind.ask(1); } }");
    put_player(1, 0);
    for (int tick = 0; tick < 400; tick++) {
        let_pass(1);
        ck_assert_int_eq(stage.creatures[MONSTER_1].counter == 0,
                         room_of(MONSTER_1) == room_at(5, 0));
    }
}

TEST(the_monkey_is_at_home_in_the_middle_of_its_range)
{
    STAGE("| @   .   X | m   .   . |",
          .machines = {{"monkey.sm", machine_of("A Entry { walk(); after(5); }"
                                                "{ timeout [atHome()] A {} timeout B {} } B {}")}});
    ck_assert_uint_eq(until_state(MONKEY, "B"), 15);
}

TEST(age_is_the_ticks_that_the_activity_has_run)
{
    stage_guard("A Entry { stare(); remind.ask(1); }"
                "{ ask [age() >= 17] B {} ask nil { remind.ask(1); } } B {}");
    ck_assert_uint_eq(until_state(MONSTER_1, "B"), 17);
}

TEST(count_and_recount_keep_a_number_across_states)
{
    stage_guard("A Entry { count(); after(2); } { timeout [counter() == 5] B {} timeout A {} }"
                "B Entry { recount(); } {}");
    ck_assert_uint_eq(until_state(MONSTER_1, "B"), 10);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].counter, 0);
}

TEST(dice_give_0_to_99)
{
    stage_guard("A Entry { after(1); } { timeout [dice() < 0 || dice() > 99] WRONG {}"
                "timeout [dice() < 25] A { count(); } timeout A {} } WRONG {}");
    let_pass(2000);
    ASSERT_STATE(MONSTER_1, "A");
    ck_assert(stage.creatures[MONSTER_1].counter > 420 && stage.creatures[MONSTER_1].counter < 580);
}

TEST(an_activity_and_a_timer_end_with_their_state)
{
    stage_guard("A Entry { scan(); after(9); remind.go(2); } { go B {} }"
                "B { timeout WRONG {} } WRONG {}");
    let_pass(30);
    ASSERT_STATE(MONSTER_1, "B");
    ck_assert_int_eq(stage.creatures[MONSTER_1].job.activity, ACTIVITY_IDLE);
}

TEST(a_transition_may_choose_the_activity_and_timer_of_the_state_that_it_leads_to)
{
    stage_guard(
        "A Entry { after(1); } { timeout B { after(8); scan(); } } B { timeout C {} } C {}");
    let_pass(1);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].job.activity, ACTIVITY_SCAN);
    ck_assert_uint_eq(until_state(MONSTER_1, "C"), 8);
}

TEST(exit_ends_the_activity)
{
    stage_guard("A Entry { scan(); after(3); } { timeout nil { exit(); } }");
    let_pass(3);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].job.activity, ACTIVITY_IDLE);
}

TEST(investigate_walks_to_what_was_noticed_and_arrives)
{
    stage_guard("A { spot B {} } B Entry { investigate(); } { arrive C {} } C {}");
    put_player(7, 0);
    let_pass(1);
    put_player(1, 0);
    ck_assert_uint_eq(until_room(MONSTER_1, 7, 0), 50);
    ck_assert_uint_le(until_state(MONSTER_1, "C"), 2);
}

TEST(a_patrol_with_a_route_never_arrives)
{
    stage_guard("A Entry { patrol(); } { arrive WRONG {} } WRONG {}");
    put_player(1, 0);
    let_pass(400);
    ASSERT_STATE(MONSTER_1, "A");
}

TEST(the_monkey_learns_that_it_was_robbed)
{
    STAGE("| @   m   .   X |",
          .machines = {{"monkey.sm", machine_of("A Entry { stop(); } { robbed B {} } B {}")}});
    press(COMMAND_EAST);
    ck_assert_uint_eq(until_state(MONKEY, "B"), 5);
}

TEST(every_machine_learns_of_the_rain)
{
    stage_guard("A { rain B {} } B { dry C {} } C {}");
    ck_assert_uint_eq(until_state(MONSTER_1, "B"), 200);
    ck_assert_uint_eq(until_state(MONSTER_1, "C"), 100);
}

TEST(a_creature_remembers_its_previous_state_and_latest_transitions)
{
    stage_guard("A Entry { after(2); } { timeout B {} } B Entry { after(3); } { timeout A {} }");
    let_pass(12);
    const struct creature *guard = &stage.creatures[MONSTER_1];
    static const uint32_t ticks[TRANSITIONS_KEPT] = {12, 10, 7, 5};
    ck_assert(guard->place.state == 1 && guard->place.previous == 0);
    ck_assert_uint_eq(guard->transition_count, TRANSITIONS_KEPT);
    for (uint32_t i = 0; i < TRANSITIONS_KEPT; i++)
        ck_assert(guard->transitions[i].tick == ticks[i] &&
                  guard->transitions[i].state == 1 - i % 2);
}

static const struct {
    const char *states, *message;
} misdeeds[] = {
    {"B Entry { after(1); } { timeout pop {} }", "pops an empty stack"},
    {"B Entry { after(1); } { timeout push(B) {} }", "pushes without end"},
    {"B Entry { remind.go(0); } { go B {} }", "loops"},
    {"B Entry { remind.go(1); remind.go(1); } { go B {} }", "sends too many messages"},
    {"B Entry { after(1); } { timeout B { remind.timeout(9999); } }", "sends too many messages"},
};

TEST_EACH(a_machine_that_goes_wrong_stops_the_game_and_is_named, COUNT_OF(misdeeds) * 3)
{
    static const char *const files[] = {"guard.sm", "monkey.sm", "umbrella.sm"};
    const char *file = files[_i % 3];
    const char *states =
        test_format("A Entry { after(3); } { timeout B {} } %s", misdeeds[_i / 3].states);
    STAGE("| m | @   .   X | G>|", .machines = {{file, machine_of(states)}});
    until_status(WORLD_BROKEN);
    struct error error;
    world_explain_fault(stage.level, stage.world, &error);
    ASSERT_CONTAINS(error.message,
                    test_format("%s: state Map::B %s", file, misdeeds[_i / 3].message));
    ck_assert(world_is_over(stage.world) && !world_accepts(stage.world, COMMAND_NONE));
}

TEST(two_machines_that_answer_each_other_for_ever_are_stopped)
{
    STAGE("| m | @   .   X | G>  G>|",
          .machines = {{"guard.sm", machine_of("A Entry { tell.ping(1, 1); }"
                                               "{ ping nil { reply.ping(0); } }")}});
    let_pass(1);
    ck_assert_uint_eq(stage.world->fault, FAULT_ENDLESS_CHAIN);
}

/* Each of `rounds` is an event, a question and 998 actions. */
static enum fault fault_after_work(int rounds)
{
    const char *chores = test_replace(test_format("%997s", ""), " ", "count();");
    stage_guard(test_format("A Entry { remind.go(1); }"
                            "{ go [counter() < %d] nil { %s remind.go(0); } }",
                            rounds * 997, chores));
    let_pass(1);
    return stage.world->fault;
}

TEST(the_work_of_one_tick_is_bounded)
{
    ck_assert_uint_eq(fault_after_work(99), FAULT_NONE);
    ck_assert_uint_eq(stage.world->work, 99002);
    let_pass(1);
    ck_assert_uint_eq(stage.world->work, 0);
    ck_assert_uint_eq(fault_after_work(100), FAULT_TOO_MUCH_WORK);
    struct error error;
    world_explain_fault(stage.level, stage.world, &error);
    ASSERT_CONTAINS(error.message, "guard.sm: state Map::A does too much");
}

TEST(the_stack_holds_eight_states)
{
    stage_guard("A Entry { after(1); } { timeout push(A) {} }");
    ck_assert_uint_eq(until_status(WORLD_BROKEN), 9);
}

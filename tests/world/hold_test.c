/* A monster holds an echo that it catches. */
#include "support/stage.h"

enum { HOLD_TICKS = 3 * TICKS_PER_SECOND };

/* The echo walks up into the corridor while the player stays below. */
#define CORRIDOR(rooms) \
    rooms "\n+---+---+   +---+---+---+---+---+\n| m       @ |   |   |   |   |   |"

static const char watched[] = CORRIDOR("| .   .   .   .   .   W<  .   X |");

static void be_held(void)
{
    send_echo("north 10");
    until_cue(CUE_ECHO_HELD);
}

TEST(a_monster_holds_an_echo_for_three_seconds_and_then_scans_and_goes_back)
{
    STAGE(watched);
    be_held();
    ASSERT_STATE(MONSTER_1, "HOLD");
    ck_assert_uint_eq(world_hold_left(stage.world, MONSTER_1), HOLD_TICKS);
    ck_assert_uint_eq(until_cue(CUE_ECHO_GONE), HOLD_TICKS);
    ASSERT_STATE(MONSTER_1, "SCAN");
    put_player(0, 1);
    until_room(MONSTER_1, 5, 0);
    ck_assert_uint_eq(stage.world->sightings, 0);
}

TEST_EACH(the_player_runs_through_a_holder_unseen_and_unheard, 4)
{
    STAGE(test_replace(watched, "W", (const char *[]){"W", "G", "B", "H"}[_i]),
          .rules = "[monster hound]\n sight=6");
    be_held();
    uint32_t rooms[LIT_ROOMS_MAX];
    ck_assert_uint_eq(senses_watched(stage.level, stage.world, MONSTER_1, rooms), 0);
    ck_assert(!senses_earshot(stage.level, stage.world, MONSTER_1, stage.flood));
    stage.player->has_key = true;
    press_and_wait(COMMAND_NORTH, 10);
    press(COMMAND_EAST);
    until_status(WORLD_WON);
    ASSERT_STATE(MONSTER_1, "HOLD");
    ck_assert_uint_eq(stage.world->sightings, 0);
}

TEST(a_holder_ignores_a_whistle_and_catches_a_player_who_stays_too_long)
{
    STAGE(watched);
    be_held();
    press(COMMAND_WHISTLE);
    ASSERT_STATE(MONSTER_1, "HOLD");
    press(COMMAND_NORTH);
    ck_assert_uint_eq(until_status(WORLD_CAUGHT), HOLD_TICKS - 2);
}

TEST(a_held_echo_walks_no_further)
{
    STAGE(watched);
    send_echo("north 10, east 200");
    until_cue(CUE_ECHO_HELD);
    const struct mover at = stage.world->echoes[0].body.at;
    let_pass(HOLD_TICKS - 1);
    ck_assert_mem_eq(&stage.world->echoes[0].body.at, &at, sizeof at);
}

TEST(a_second_chaser_joins_the_struggle_and_lets_go_with_the_first)
{
    STAGE(CORRIDOR("| .   .   .   .   W<  .   W<  X |"));
    be_held();
    ASSERT_STATE(MONSTER_2, "CHASE");
    const uint32_t late = until_state(MONSTER_2, "HOLD");
    ck_assert_uint_eq(until_cue(CUE_ECHO_GONE), HOLD_TICKS - late);
    ASSERT_STATE(MONSTER_1, "SCAN");
    ASSERT_STATE(MONSTER_2, "SCAN");
}

TEST(a_monster_that_was_not_chasing_walks_past_a_held_echo)
{
    STAGE(CORRIDOR("| G<  .   .   .   .   W<  .   X |"), .routes = {"EEEE WWWW"},
          .rules = "[monster guard]\n linger=60\n patrol-pace=25");
    be_held();
    until_room(MONSTER_1, 4, 0);
    ASSERT_STATE(MONSTER_1, "PATROL");
    ASSERT_STATE(MONSTER_2, "HOLD");
}

TEST(a_sentry_never_holds)
{
    STAGE(CORRIDOR("| .   .   .   .   .   S<  .   X |"));
    send_echo("north 10, east 40");
    until_cue(CUE_ECHO_GONE);
    ck_assert(!(stage.cues & CUE_ECHO_HELD));
}

TEST_EACH(without_grab_or_a_hold_time_the_echo_vanishes_and_the_machine_gets_catch, 2)
{
    const char *machine = machine_of("A Entry { patrol(); } { spot B {} }\n"
                                     "B Entry { chase(); } { catch GAPE {} }\n"
                                     "GAPE Entry { idle(); } {}");
    if (_i == 0)
        STAGE(watched, .machines = {{"watchman.sm", machine}});
    else
        STAGE(watched, .rules = "[level]\n hold=0");
    send_echo("north 10");
    until_cue(CUE_ECHO_GONE);
    ck_assert(!(stage.cues & CUE_ECHO_HELD));
    ASSERT_STATE(MONSTER_1, "GAPE");
}

TEST(an_echo_fades_as_soon_as_its_holder_does_something_else)
{
    STAGE(watched, .machines = {{"watchman.sm",
                                 machine_of("A Entry { patrol(); } { spot B {} }\n"
                                            "B Entry { chase(); } { grab C {} }\n"
                                            "C Entry { hold(); after(20); } { timeout A {} }")}});
    be_held();
    until_state(MONSTER_1, "A");
    ck_assert_uint_eq(until_cue(CUE_ECHO_GONE), 1);
}

TEST(a_held_echo_presses_its_plate_until_it_fades)
{
    STAGE(CORRIDOR("| .   .   a   .   .   W<  . A X |"),
          .rules = "[monster watchman]\n chase-pace=10");
    be_held();
    struct mover *holder = &stage.creatures[MONSTER_1].at;
    *holder = (struct mover){.room = room_at(4, 0), .facing = EAST, .pace = holder->pace};
    let_pass(HOLD_TICKS - 1);
    ck_assert_uint_gt(stage.world->gates_open[0], 0);
    press(COMMAND_NONE);
    ck_assert_uint_eq(stage.world->gates_open[0], 0);
}

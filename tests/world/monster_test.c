#include "support/stage.h"

/* The monster at 6,0 sees the player at once. Nobody can see or reach room 1,0. */
static void stage_sighting(char letter, const char *difficulty)
{
    STAGE(test_format("| m | . | .   @   .   .   %c<  X |", letter), .difficulty = difficulty,
          .rules = "[monster hound]\n sight=3");
    let_pass(1);
    ASSERT_STATE(MONSTER_1, "CHASE");
}

static void stage_scan(char letter)
{
    stage_sighting(letter, NULL);
    put_player(1, 0);
    until_state(MONSTER_1, "SCAN");
}

TEST(a_patrol_loops_over_its_waypoints_and_lingers_at_each)
{
    STAGE("| G>  .   . | @   .   X |\n"
          "+---+---+   +---+---+---+\n"
          "| m | . | . | .   .   . |\n",
          .routes = {"EES NWW"});
    for (int lap = 0; lap < 3; lap++) {
        ck_assert_uint_eq(until_room(MONSTER_1, 1, 0), 30 + 25);
        ck_assert_uint_eq(until_room(MONSTER_1, 2, 1), 50);
        ck_assert_uint_eq(until_room(MONSTER_1, 0, 0), 30 + 3 * 25);
    }
}

TEST(a_chase_begins_after_a_warning_and_is_quicker_than_a_patrol)
{
    stage_sighting('G', NULL);
    let_pass(20);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].at.step, 0);
    ck_assert_uint_eq(until_room(MONSTER_1, 5, 0), 12);
    ck_assert_uint_eq(until_room(MONSTER_1, 4, 0), 12);
}

TEST(a_chase_is_slower_on_easy)
{
    stage_sighting('G', "easy");
    ck_assert_uint_eq(until_room(MONSTER_1, 5, 0), 20 + 16);
}

TEST(a_monster_runs_to_where_it_last_saw_the_player_and_no_farther)
{
    stage_scan('G');
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(3, 0));
}

TEST(a_monster_looks_the_way_that_the_player_went)
{
    STAGE("| m | .   @   .   G<  X |\n"
          "+---+---+   +---+---+---+\n"
          "| .   . | . | .   .   . |\n");
    press(COMMAND_SOUTH);
    until_status(WORLD_CAUGHT);
    ck_assert_uint_eq(player_room(), room_at(2, 1));
    ck_assert_uint_eq(stage.creatures[MONSTER_1].transition_count, 2); /* it never had to scan */
}

TEST(a_scan_turns_a_quarter_every_25_ticks)
{
    stage_scan('G');
    const struct mover *at = &stage.creatures[MONSTER_1].at;
    for (int quarter = 0; quarter < 7; quarter++) {
        const enum direction facing = at->facing;
        let_pass(24);
        ck_assert_uint_eq(at->facing, facing);
        let_pass(1);
        ck_assert_uint_eq(at->facing, direction_turned(facing, 1));
    }
}

TEST_EACH(a_scan_times_out_into_a_patrol_that_goes_back, 2)
{
    stage_scan("GH"[_i]);
    ck_assert_uint_eq(until_state(MONSTER_1, "PATROL"), 200);
    until_room(MONSTER_1, 6, 0);
    let_pass(1);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].at.facing, WEST);
}

TEST_EACH(a_scan_ends_in_a_chase_on_sight, 2)
{
    stage_scan("GH"[_i]);
    put_player(5, 0);
    ck_assert_uint_lt(until_state(MONSTER_1, "CHASE"), 100);
}

TEST(a_scanning_hound_goes_after_a_sound_behind_it)
{
    stage_scan('H');
    stage.creatures[MONSTER_1].at.facing = WEST;
    put_player(6, 0);
    press(COMMAND_EAST);
    ASSERT_STATE(MONSTER_1, "CHASE");
}

TEST(a_brute_goes_straight_back_to_patrol_where_a_guard_scans)
{
    stage_scan('G');
    const uint32_t lost_at = stage.world->tick;
    stage_sighting('B', NULL);
    put_player(1, 0);
    until_state(MONSTER_1, "PATROL");
    ck_assert_uint_eq(stage.world->tick, lost_at);
}

TEST_EACH(after_a_catch_a_guard_and_a_hound_gape_and_a_brute_patrols, 3)
{
    stage_sighting("GHB"[_i], NULL);
    until_status(WORLD_CAUGHT);
    press(COMMAND_RESPAWN);
    ASSERT_STATE(MONSTER_1, _i < 2 ? "GAPE" : "PATROL");
}

TEST(a_monster_takes_up_its_route_where_it_left_it)
{
    STAGE("| m | . | @   .   .   B<  .   X |", .routes = {"EE WW"});
    let_pass(1);
    put_player(1, 0);
    until_room(MONSTER_1, 2, 0);
    until_room(MONSTER_1, 7, 0);
    until_room(MONSTER_1, 5, 0);
    ck_assert_uint_eq(until_room(MONSTER_1, 7, 0), 30 + 2 * 25);
}

/* The short way back to the post, along the top, is through the start. */
TEST(the_way_back_keeps_out_of_the_safe_rooms_if_it_can)
{
    STAGE("| G>  @   . | m |\n"
          "+   +---+   +---+\n"
          "| .   .   X | . |\n");
    put_player(3, 1);
    stage.creatures[MONSTER_1].at.room = room_at(2, 0);
    ck_assert_uint_eq(until_room(MONSTER_1, 0, 0), 100);
}

TEST(the_way_back_leads_through_the_safe_rooms_if_it_must)
{
    STAGE("| G>  @   X | . | m |");
    put_player(3, 0);
    stage.creatures[MONSTER_1].at.room = room_at(2, 0);
    ck_assert_uint_eq(until_room(MONSTER_1, 0, 0), 50);
}

TEST(a_sentry_scans_for_ever_and_never_leaves_its_post)
{
    STAGE("| m | @   .   .   S>  X |");
    ck_assert_uint_eq(until_state(MONSTER_1, "ALARM"), 80 + 14); /* two turns, and the swing */
    let_pass(1000);
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(4, 0));
    put_player(0, 0);
    until_state(MONSTER_1, "SCAN");
}

TEST_EACH(an_alarm_arrives_after_its_delay_and_brings_a_monster_to_look, 3)
{
    STAGE(test_format("| m | . | @   .   S<  .   %c>  X |", "GBH"[_i]));
    let_pass(1);
    ASSERT_STATE(MONSTER_1, "ALARM");
    ck_assert(stage.world->cues & CUE_SHOUT);
    put_player(1, 0);
    ck_assert_uint_eq(until_state(MONSTER_2, "CHASE"), 40);
    ck_assert_uint_eq(stage.creatures[MONSTER_2].noticed_at, 1);
    ck_assert_uint_eq(until_room(MONSTER_2, 2, 0), 20 + 4 * 12);
}

TEST(an_alarm_carries_sixteen_rooms)
{
    STAGE("| m | @   S<  X   .   .   .   .   .   .   .   .   .   .   .   .   .   .   G>  G>|");
    let_pass(41);
    ASSERT_STATE(MONSTER_2, "CHASE");
    ASSERT_STATE(MONSTER_3, "PATROL");
}

TEST_EACH(an_alarm_ends_a_scan, 2)
{
    STAGE(test_format("| m | . | @   .   %c<  .   .   S>  .   X |", "GH"[_i]));
    let_pass(1);
    put_player(1, 0);
    until_state(MONSTER_1, "SCAN");
    put_player(9, 0);
    until_state(MONSTER_2, "ALARM");
    put_player(1, 0);
    ck_assert_uint_eq(until_state(MONSTER_1, "CHASE"), 40);
}

TEST(an_alarm_does_not_take_a_monster_off_a_trail_of_its_own)
{
    STAGE("| m | . | @   .   .   .   G<  S>  .   X |");
    put_player(9, 0);
    let_pass(1);
    put_player(2, 0);
    let_pass(1);
    put_player(1, 0);
    until_state(MONSTER_1, "SCAN");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(2, 0));
}

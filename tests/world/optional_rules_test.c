/* Tests the rules that are off in an ordinary level, and that an expedition switches on. Each test
 * runs once with its rule off and once with it on. */
#include "support/stage.h"

static const char *rule(const char *heading, const char *name, int is_on)
{
    return test_format("[%s]\n %s=%s", heading, name, is_on ? "yes" : "no");
}

TEST_EACH(a_fading_echo_can_trip_its_holder, 2)
{
    STAGE("| m | . | @   .   .   W<  X |", .rules = rule("player", "echo-banana", _i));
    send_echo("east 30");
    put_player(1, 0);
    until_cue(CUE_ECHO_HELD);
    until_cue(CUE_ECHO_GONE);
    ck_assert_int_eq(strcmp(state_of(MONSTER_1), "DOWN") == 0, _i);
    ck_assert_uint_eq(stage.player->bananas, 3);
    until_state(MONSTER_1, "POST");
}

TEST_EACH(an_echo_can_collect_a_gem, 2)
{
    STAGE("| m | @   .   $   .   X |", .rules = rule("player", "echo-gems", _i));
    send_echo("east 30");
    let_pass(50);
    ck_assert_int_eq((int)world_gems_taken(stage.world), _i);
}

TEST_EACH(an_echo_can_take_the_key, 2)
{
    STAGE("| . | X   @   m |", .rules = rule("player", "echo-key", _i));
    send_echo("east 10");
    put_player(0, 0);
    let_pass(1000);
    ck_assert_int_eq(stage.player->has_key, _i);
}

TEST_EACH(a_banana_can_prevent_one_catch, 2)
{
    STAGE("| m | @   .   .   W<  X |",
          .rules = test_format("%s\n bananas=1", rule("player", "banana-shield", _i)));
    until_status(WORLD_CAUGHT);
    ck_assert_int_eq((stage.cues & CUE_MONSTER_FELL) != 0, _i);
    ck_assert_int_eq((int)stage.player->bananas, 1 - _i);
}

TEST_EACH(the_key_and_the_gems_can_outlast_a_life, 2)
{
    STAGE("| m | @   $   .   .   W<  X |", .rules = rule("player", "keep-loot", _i));
    stage.player->has_key = true;
    press(COMMAND_EAST);
    until_status(WORLD_CAUGHT);
    press(COMMAND_RESPAWN);
    ck_assert_int_eq(stage.player->has_key, _i);
    ck_assert_int_eq((int)world_gems_taken(stage.world), _i);
}

TEST_EACH(a_bush_can_hide_a_player_who_was_seen_going_in, 2)
{
    STAGE("| m | \"   @   .   .   .   W<  X |", .rules = rule("player", "deep-cover", _i));
    until_cue(CUE_SEEN);
    press_and_wait(COMMAND_WEST, 10);
    ck_assert_int_eq(body_is_hidden(stage.level, &stage.player->body), _i);
}

TEST_EACH(a_hound_can_hear_an_echo_but_not_the_player, 2)
{
    STAGE("| m | @   .   .   H>  X |", .rules = rule("player", "silent-steps", _i));
    press_and_wait(COMMAND_EAST, 5);
    ck_assert_int_eq((int)stage.world->sightings, 1 - _i);
    send_echo("east 10");
    let_pass(3);
    ck_assert(stage.cues & CUE_ECHO_NOTICED);
}

TEST_EACH(a_gate_can_stay_open_after_its_plate_is_left, 2)
{
    STAGE("| m | @   a   .   .   . A .   X |",
          .rules = test_format("[level]\n plate-linger=%d", 200 * _i));
    press_and_wait(COMMAND_EAST, 100);
    ck_assert_uint_eq(player_room(), room_at(_i ? 7 : 5, 0));
    let_pass(150);
    ck_assert_uint_eq(stage.world->gates_open[0], 0);
}

TEST_EACH(a_whistle_can_force_a_gate_and_that_is_a_sighting, 2)
{
    STAGE("| m | @   . A .   .   .   .   .   .   .   .   .   W>  X |",
          .rules = test_format("[level]\n gate-alarm=%d", 150 * _i));
    press_and_wait(COMMAND_WHISTLE, 60);
    ck_assert_uint_eq(stage.world->gates_open[0], 0);
    press_and_wait(COMMAND_EAST, 20);
    press(COMMAND_WHISTLE);
    ck_assert_int_eq(stage.world->gates_open[0] > 0, _i);
    ck_assert_int_eq((int)stage.world->sightings, _i);
    ASSERT_STATE(MONSTER_1, _i ? "CHASE" : "POST");
}

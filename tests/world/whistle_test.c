#include "support/stage.h"

/* The player is four rooms' walk from the watchman, and out of its light. */
static const char watched[] = "| m | .   .   .   W>  X |\n"
                              "+---+---+   +---+---+---+\n"
                              "| .   .   .   @   \"   . |";

TEST(only_a_whistle_moves_a_watchman_and_it_goes_back_to_its_post)
{
    STAGE(watched);
    let_pass(1000);
    ck_assert(room_of(MONSTER_1) == room_at(4, 0) && stage.creatures[MONSTER_1].at.facing == EAST);
    press(COMMAND_WHISTLE);
    ASSERT_STATE(MONSTER_1, "LOOK");
    press_and_wait(COMMAND_EAST, 2);
    press(COMMAND_STOP);
    until_state(MONSTER_1, "SCAN");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(3, 1));
    until_state(MONSTER_1, "POST");
    until_room(MONSTER_1, 4, 0);
    let_pass(1000);
    ck_assert(room_of(MONSTER_1) == room_at(4, 0) && stage.creatures[MONSTER_1].at.facing == EAST);
    ck_assert(stage.world->sightings == 0 && stage.player->whistles == 1);
}

TEST_EACH(a_whistle_carries_as_far_as_one_would_walk, 2)
{
    STAGE(watched, .rules = test_format("[player]\n whistle=%d", 3 + _i));
    press(COMMAND_WHISTLE);
    ASSERT_STATE(MONSTER_1, _i ? "LOOK" : "POST");
}

TEST(a_second_whistle_needs_a_wait_and_then_draws_the_monster_on)
{
    STAGE(watched, .rules = "[monster watchman]\n sight=0");
    press_and_wait(COMMAND_WHISTLE, 49);
    put_player(0, 1);
    press(COMMAND_WHISTLE);
    ck_assert_uint_eq(stage.player->whistles, 1);
    press(COMMAND_WHISTLE);
    ck_assert_uint_eq(stage.player->whistles, 2);
    put_player(5, 1);
    until_state(MONSTER_1, "SCAN");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(0, 1));
}

TEST(a_whistle_does_not_stop_a_run)
{
    STAGE("| m | @   .   .   X |");
    press_and_wait(COMMAND_EAST, 5);
    press_and_wait(COMMAND_WHISTLE, 15);
    ck_assert(player_room() == room_at(3, 0) && (stage.cues & CUE_WHISTLE));
}

TEST(a_whistle_calls_off_no_chase_and_moves_no_sentry_and_wakes_no_floored_monster)
{
    STAGE("| m | G>  .   @   .   S>  G>  X |");
    put_banana(6, 0);
    press(COMMAND_NONE);
    const uint32_t goal = stage.creatures[MONSTER_1].goal;
    put_player(4, 0);
    stage.creatures[MONSTER_1].at.facing = WEST;
    press(COMMAND_WHISTLE);
    ASSERT_STATE(MONSTER_1, "CHASE");
    ck_assert_uint_eq(stage.creatures[MONSTER_1].goal, goal);
    ASSERT_STATE(MONSTER_2, "SCAN");
    ASSERT_STATE(MONSTER_3, "DOWN");
}

TEST(whoever_whistles_at_the_start_is_no_longer_safe_there)
{
    STAGE("| m | @   .   .   W>  X |", .rules = "[level]\n safe-distance=2");
    stage.player->body.sheltered = true;
    press(COMMAND_WHISTLE);
    until_status(WORLD_CAUGHT);
    ck_assert_uint_eq(player_room(), room_at(1, 0));
}

TEST(a_guard_goes_to_look_at_a_monster_that_it_sees_fallen)
{
    STAGE("| m | @   G>  .   .   G>  G>  X |");
    put_banana(5, 0);
    press(COMMAND_NONE);
    ASSERT_STATE(MONSTER_1, "LOOK");
    ASSERT_STATE(MONSTER_3, "PATROL");
    until_state(MONSTER_1, "SCAN");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(5, 0));
}

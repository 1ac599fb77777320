#include "support/soak.h"
#include "support/stage.h"

static const char side_opening[] = "| @   .   .   . |\n"
                                   "+---+   +---+---+\n"
                                   "| m | .   .   X |\n";

TEST(the_player_stands_until_told_and_then_runs_to_the_dead_end)
{
    STAGE(side_opening);
    let_pass(20);
    ck_assert(!stage.player->body.moved);
    press_and_wait(COMMAND_EAST, 29);
    ck_assert_uint_eq(stage.player->body.at.room, room_at(2, 0));
    let_pass(1);
    ck_assert_uint_eq(stage.player->body.at.room, room_at(3, 0));
    let_pass(20);
    ck_assert_uint_eq(player_room(), room_at(3, 0));
    ck_assert(!stage.player->body.running && !stage.player->body.moved);
}

TEST(a_run_follows_bends_and_ends_at_a_junction_with_no_way_ahead)
{
    STAGE("| @   . | .   . |\n"
          "+---+   +   +---+\n"
          "| m | .   . | . |\n"
          "+---+---+   +   +\n"
          "| . | .   .   X |\n");
    press_and_wait(COMMAND_EAST, 100);
    ck_assert_uint_eq(player_room(), room_at(2, 1));
    ck_assert(!stage.player->body.running);
}

TEST(between_two_rooms_an_actor_is_in_the_nearer)
{
    STAGE(side_opening);
    press_and_wait(COMMAND_EAST, 5);
    ck_assert_uint_eq(player_room(), room_at(0, 0));
    let_pass(1);
    ck_assert_uint_eq(player_room(), room_at(1, 0));
}

TEST(a_direction_into_a_wall_does_nothing)
{
    STAGE(side_opening);
    press(COMMAND_SOUTH);
    ck_assert(!stage.player->body.moved);
    press_and_wait(COMMAND_EAST, 2);
    press_and_wait(COMMAND_NORTH, 28);
    ck_assert_uint_eq(stage.player->body.at.room, room_at(3, 0));
}

TEST_EACH(the_opposite_direction_reverses_at_once, 10)
{
    const uint32_t ticks = 11 + (uint32_t)_i;
    STAGE(side_opening);
    press_and_wait(COMMAND_EAST, ticks);
    press_and_wait(COMMAND_WEST, ticks - 1);
    ck_assert_uint_eq(stage.player->body.at.step, 9);
    let_pass(1);
    ck_assert_uint_eq(stage.player->body.at.room, room_at(0, 0));
}

TEST_EACH(a_turn_up_to_half_a_room_late_takes_the_opening_just_passed, 10)
{
    STAGE(side_opening);
    press_and_wait(COMMAND_EAST, 10 + (uint32_t)_i);
    press_and_wait(COMMAND_SOUTH, 60);
    ck_assert_uint_eq(player_room(), _i <= 5 ? room_at(3, 1) : room_at(3, 0));
}

TEST(turning_back_short_of_an_opening_is_no_short_cut_into_it)
{
    STAGE(side_opening);
    press_and_wait(COMMAND_EAST, 6);
    press(COMMAND_WEST);
    press_and_wait(COMMAND_SOUTH, 5);
    ck_assert_uint_eq(stage.player->body.at.room, room_at(0, 0));
    press_and_wait(COMMAND_EAST, 12);
    press(COMMAND_SOUTH);
    ck_assert_uint_eq(stage.player->body.at.facing, SOUTH);
}

TEST(a_late_turn_loses_no_ground)
{
    STAGE(side_opening);
    press_and_wait(COMMAND_EAST, 14);
    press_and_wait(COMMAND_SOUTH, 6);
    ck_assert_uint_eq(stage.player->body.at.room, room_at(1, 1));
}

TEST(a_late_turn_cannot_land_beyond_a_monster_that_is_coming_out)
{
    STAGE("| @   .   .   X |\n"
          "+---+   +---+---+\n"
          "| m | G^  .   . |\n",
          .routes = {"N S"}, .rules = "[monster guard]\n patrol-pace=11\n linger=5\n sight=0");
    press_and_wait(COMMAND_EAST, 15);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].at.step, 10);
    press(COMMAND_SOUTH);
    ck_assert_uint_eq(stage.world->status, WORLD_CAUGHT);
}

TEST_EACH(stop_takes_effect_in_the_next_room, 10)
{
    STAGE(side_opening);
    press_and_wait(COMMAND_EAST, 1 + (uint32_t)_i);
    press_and_wait(COMMAND_STOP, 40);
    ck_assert_uint_eq(stage.player->body.at.room, room_at(1, 0));
    ck_assert_uint_eq(stage.player->body.at.step, 0);
}

TEST(the_way_ahead_takes_back_a_stop)
{
    STAGE(side_opening);
    press_and_wait(COMMAND_EAST, 6);
    press(COMMAND_STOP);
    press_and_wait(COMMAND_EAST, 23);
    ck_assert_uint_eq(stage.player->body.at.room, room_at(3, 0));
}

TEST(the_exit_is_locked_without_the_key)
{
    STAGE("| m | @   .   X |");
    press_and_wait(COMMAND_EAST, 20);
    ck_assert_uint_eq(stage.world->cues, CUE_EXIT_LOCKED);
    let_pass(1);
    ck_assert_uint_eq(stage.world->cues, 0);
    ck_assert_str_eq(world_result(stage.world), "unfinished");
}

TEST(the_key_and_any_exit_win_and_then_time_stands_still)
{
    STAGE("| X   @   m   .   X |");
    press(COMMAND_EAST);
    ck_assert_uint_eq(until_status(WORLD_WON), 29);
    ck_assert_str_eq(world_result(stage.world), "won");
    ck_assert(world_is_over(stage.world));
    for (enum command command = COMMAND_NONE; command < COMMAND_COUNT; command++)
        soak_plain_tick(stage.level, stage.world, command);
    ck_assert_uint_eq(stage.world->tick, 30);
}

TEST(a_level_is_lost_after_ten_hours)
{
    STAGE(side_opening);
    stage.world->tick = 10 * 60 * 60 * 50 - 3;
    ck_assert_uint_eq(until_status(WORLD_LOST), 3);
}

#include "support/soak.h"
#include "support/stage.h"

static const char blind_guard[] = "[monster guard]\n sight=0";

TEST(two_actors_touch_when_under_half_a_room_apart)
{
    STAGE("| m | @   G>  X |");
    press_and_wait(COMMAND_EAST, 5);
    ck_assert_uint_eq(stage.world->status, WORLD_PLAYING);
    let_pass(1);
    ck_assert_uint_eq(stage.world->status, WORLD_CAUGHT);
    ck_assert_uint_eq(stage.world->culprit, MONSTER_1);
}

TEST(nobody_touches_through_a_wall)
{
    STAGE("| @   .   X |\n"
          "+   +---+   +\n"
          "| .   G^  m |\n");
    press_and_wait(COMMAND_EAST, 25);
    ck_assert_uint_eq(stage.world->status, WORLD_PLAYING);
}

TEST(at_no_pace_do_two_actors_pass_through_each_other)
{
    static const int paces[] = {2, 3, 5, 10};
    for (size_t i = 0; i < COUNT_OF(paces) * COUNT_OF(paces) * 3; i++) {
        STAGE("| m | @   .   .   G<  X |", .routes = {"WWW EEE"},
              .rules = test_format("%s\n patrol-pace=%d\n linger=%zu\n[player]\n pace=%d",
                                   blind_guard, paces[i % 4], i / 16, paces[i / 4 % 4]));
        press(COMMAND_EAST);
        until_status(WORLD_CAUGHT);
        ck_assert_int_le(mover_position(stage.level->maze, &stage.player->body.at).x,
                         mover_position(stage.level->maze, &stage.creatures[MONSTER_1].at).x);
    }
}

TEST(time_stops_on_a_catch_until_a_life_is_spent)
{
    STAGE("| m | @   .   G>  X |");
    ck_assert(!world_accepts(stage.world, COMMAND_RESPAWN));
    press(COMMAND_EAST);
    until_status(WORLD_CAUGHT);
    const uint32_t tick = stage.world->tick;
    for (enum command command = COMMAND_NONE; command < COMMAND_RESPAWN; command++)
        soak_plain_tick(stage.level, stage.world, command);
    ck_assert(stage.world->tick == tick && !world_is_over(stage.world));
    ck_assert_uint_eq(stage.player->lives, 3);
    press(COMMAND_RESPAWN);
    ck_assert_uint_eq(stage.player->lives, 2);
    ck_assert_uint_eq(stage.world->status, WORLD_PLAYING);
}

TEST(a_new_life_starts_at_the_entrance_without_the_key)
{
    STAGE("| @   m   .   G>  X |");
    press_and_wait(COMMAND_EAST, 2);
    stage.player->bananas = 1;
    until_status(WORLD_CAUGHT);
    ck_assert(stage.player->has_key);
    press(COMMAND_RESPAWN);
    ck_assert(!stage.player->has_key && stage.player->body.sheltered &&
              !stage.player->body.running);
    ck_assert_uint_eq(player_room(), room_at(0, 0));
    ck_assert_uint_eq(stage.player->bananas, 1);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].noticed_at, 0);
    press_and_wait(COMMAND_EAST, 10);
    ck_assert(stage.player->has_key);
}

TEST(a_monkey_that_rests_at_the_entrance_loses_the_key_again_at_once)
{
    STAGE("| @m  G>  X |");
    press(COMMAND_EAST);
    until_status(WORLD_CAUGHT);
    press(COMMAND_RESPAWN);
    ck_assert_uint_eq(stage.world->cues, CUE_RESPAWN | CUE_KEY);
}

TEST_EACH(the_level_is_lost_with_the_last_life, DIFFICULTY_COUNT)
{
    static const int lives[] = {[EASY] = 5, [NORMAL] = 3, [HARD] = 1};
    STAGE("| m | @   .   G>  X |", .difficulty = difficulty_names[_i], .rules = blind_guard);
    int catches = 0;
    for (; !world_is_over(stage.world); catches++) {
        press(COMMAND_EAST);
        until_status(WORLD_CAUGHT);
        press(COMMAND_RESPAWN);
    }
    ck_assert_int_eq(catches, lives[_i]);
    ck_assert_str_eq(world_result(stage.world), "lost");
}

TEST(near_the_start_the_player_is_not_seen_heard_or_caught)
{
    STAGE("| m | @   .   .   H<  X |", .routes = {"WWW EEE"}, .rules = "[level]\n safe-distance=2");
    stage.player->body.sheltered = true;
    for (int i = 0; i < 20; i++)
        press_and_wait(i % 2 ? COMMAND_WEST : COMMAND_EAST, 20);
    ck_assert_uint_eq(stage.world->sightings, 0);
}

TEST(shelter_ends_for_good_on_leaving_the_rooms_near_the_start)
{
    STAGE("| m | @   .   .   .   X |", .rules = "[level]\n safe-distance=2");
    stage.player->body.sheltered = true;
    press_and_wait(COMMAND_EAST, 25);
    ck_assert(stage.player->body.sheltered);
    let_pass(1);
    press_and_wait(COMMAND_WEST, 40);
    ck_assert_uint_eq(player_room(), room_at(1, 0));
    ck_assert(!stage.player->body.sheltered);
}

/* If it did, "catch" would take it out of DOWN and leave a state on its stack each time. */
TEST(a_monster_that_is_run_into_neither_moves_on_nor_slips)
{
    STAGE("| m | @   G>  .   X |", .routes = {"E W"}, .rules = "[monster guard]\n linger=0");
    let_pass(1);
    press_and_wait(COMMAND_EAST, 8);
    put_banana(2, 0);
    const struct mover at = stage.creatures[MONSTER_1].at;
    press(COMMAND_NONE);
    ck_assert_uint_eq(stage.world->status, WORLD_CAUGHT);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].at.step, at.step);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].place.depth, 0);
}

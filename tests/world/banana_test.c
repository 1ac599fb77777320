#include "support/stage.h"

static const char winding[] = "| m   .   .   . | @   .   X |\n"
                              "+---+   +---+   +---+---+---+\n"
                              "| .   . | . | .   .   .   . |\n"
                              "+---+---+   +---+---+---+   +\n"
                              "| .   .   .   .   .   .   . |\n";

TEST(the_player_has_three_bananas_and_a_room_holds_one)
{
    STAGE("| m | @   .   .   .   X |");
    for (uint32_t x = 1; x <= 3; x++) {
        put_player(x, 0);
        press(COMMAND_BANANA);
        ck_assert_uint_eq(stage.world->bananas[x - 1].room, room_at(x, 0));
        if (x == 1)
            press(COMMAND_BANANA);
        ck_assert_uint_eq(stage.player->bananas, 3 - x);
    }
    put_player(4, 0);
    press(COMMAND_BANANA);
    ck_assert_uint_eq(stage.world->banana_count, 3);
    ck_assert_uint_eq(stage.world->cues, CUE_NO_BANANA);
}

TEST(a_banana_is_dropped_on_the_run_and_replaces_a_peel)
{
    STAGE("| m | @   .   .   .   X |");
    put_banana(2, 0);
    stage.world->bananas[0].eaten = true;
    press_and_wait(COMMAND_EAST, 8);
    press_and_wait(COMMAND_BANANA, 22);
    ck_assert_uint_eq(stage.player->body.at.room, room_at(4, 0));
    ck_assert(stage.world->banana_count == 1 && !stage.world->bananas[0].eaten);
}

TEST(a_banana_within_eight_rooms_of_walking_ends_the_monkeys_rest)
{
    STAGE(winding);
    put_banana(5, 2); /* nine rooms off */
    put_banana(2, 1); /* just behind a wall */
    let_pass(50);
    ASSERT_STATE(MONKEY, "STOP");
    put_banana(6, 2);
    ck_assert_uint_eq(until_state(MONKEY, "WALK"), 1);
}

TEST(the_monkey_fetches_a_banana_heedless_of_home_eats_it_and_settles_there)
{
    STAGE(winding, .rules = "[monkey]\n range=2\n stamina=30");
    put_banana(6, 2);
    let_pass(1);
    until_state(MONKEY, "STOP");
    ck_assert_uint_eq(room_of(MONKEY), room_at(6, 2));
    let_pass(99);
    ck_assert(!stage.world->bananas[0].eaten);
    let_pass(1);
    ck_assert(stage.world->banana_count == 1 && stage.world->bananas[0].eaten);
    for (int tick = 0; tick < 2000; tick++) {
        let_pass(1);
        ck_assert_uint_ge(maze_x(stage.level->maze, room_of(MONKEY)), 4);
    }
    ck_assert_uint_eq(stage.creatures[MONKEY].home, room_at(6, 2));
}

TEST(the_monkey_takes_the_nearest_banana_first)
{
    STAGE(winding);
    put_banana(3, 1);
    put_banana(0, 1);
    let_pass(1);
    until_state(MONKEY, "STOP");
    ck_assert_uint_eq(room_of(MONKEY), room_at(0, 1));
    until_state(MONKEY, "WALK");
    ck_assert(stage.world->bananas[1].eaten);
    until_state(MONKEY, "STOP");
    ck_assert_uint_eq(room_of(MONKEY), room_at(3, 1));
}

TEST(where_an_errand_is_cut_short_becomes_home)
{
    STAGE("| @   .   X | m   .   .   .   .   .   G<|", .routes = {"W E"});
    put_banana(8, 0);
    until_state(MONSTER_1, "DOWN");
    let_pass(1000);
    ck_assert_uint_eq(stage.creatures[MONKEY].home, room_at(6, 0));
}

TEST_EACH(a_monster_slips_on_a_banana_or_a_peel_and_then_resumes_its_patrol, 6)
{
    STAGE(test_format("| m | @   .   X | %c>  .   .   . |", "GBH"[_i / 2]), .routes = {"EEE WWW"});
    put_banana(5, 0);
    stage.world->bananas[0].eaten = _i % 2;
    until_state(MONSTER_1, "DOWN");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(5, 0));
    ck_assert(stage.world->banana_count == 0 && stage.world->cues == CUE_MONSTER_FELL);
    ck_assert_uint_eq(until_state(MONSTER_1, "PATROL"), 150);
    ck_assert_uint_lt(until_room(MONSTER_1, 7, 0), 75);
}

TEST(a_fallen_monster_is_harmless_passable_blind_and_deaf)
{
    STAGE("| m | @   .   H<  .   X |");
    put_banana(3, 0);
    press_and_wait(COMMAND_EAST, 20);
    press(COMMAND_BANANA);
    let_pass(30);
    ck_assert_uint_eq(player_room(), room_at(5, 0));
    ck_assert_uint_eq(stage.world->sightings, 0);
    ck_assert_uint_eq(stage.world->banana_count, 1); /* kept for when it gets up */
}

TEST(a_chase_goes_on_after_a_slip_with_no_second_warning)
{
    STAGE("| m | @   .   .   G<  X |");
    put_banana(3, 0);
    until_state(MONSTER_1, "DOWN");
    until_state(MONSTER_1, "CHASE");
    ck_assert_uint_le(until_room(MONSTER_1, 2, 0), 12 + 6);
}

TEST(a_slip_suspends_the_timer_of_a_scan)
{
    STAGE("| m | . | @   .   G<  X |");
    let_pass(1);
    put_player(1, 0);
    until_state(MONSTER_1, "SCAN");
    let_pass(59);
    put_banana(2, 0);
    ck_assert_uint_eq(until_state(MONSTER_1, "DOWN"), 1);
    ck_assert_uint_eq(until_state(MONSTER_1, "SCAN"), 150);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].job.activity, ACTIVITY_SCAN);
    ck_assert_uint_eq(until_state(MONSTER_1, "PATROL"), 200 - 60);
}

TEST(a_sentry_slips_too)
{
    STAGE("| m | @   .   X | S>|");
    put_banana(4, 0);
    until_state(MONSTER_1, "DOWN");
    ck_assert_uint_eq(until_state(MONSTER_1, "SCAN"), 150);
}

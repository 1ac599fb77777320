#include "support/stage.h"

#define STILL_MONKEY "[monkey]\n rest=9999\n"

static const char gated[] = "| m | a   .   @   . A .   X |";

static bool is_open(void)
{
    return stage.world->gates_open[0] > 0;
}

TEST(a_shut_gate_stops_the_player_who_cannot_be_on_its_plate_too)
{
    STAGE(gated);
    press(COMMAND_WEST);
    until_cue(CUE_GATE_OPENED);
    ck_assert_uint_eq(player_room(), room_at(1, 0));
    let_pass(10);
    press_and_wait(COMMAND_EAST, 6);
    ck_assert(player_room() == room_at(2, 0) && !is_open());
    let_pass(100);
    press_and_wait(COMMAND_EAST, 100);
    ck_assert(player_room() == room_at(4, 0) && !stage.player->body.running);
}

TEST(an_echo_holds_a_plate_while_the_player_goes_through)
{
    STAGE(gated);
    send_echo("west 20");
    until_cue(CUE_GATE_OPENED);
    let_pass(500);
    press_and_wait(COMMAND_EAST, 30);
    ck_assert(player_room() == room_at(6, 0) && is_open());
}

TEST(a_plate_opens_every_gate_of_its_letter_and_no_other)
{
    STAGE("| m | @ A . B . A a   b   X |");
    put_player(4, 0);
    press(COMMAND_NONE);
    const uint32_t *open = stage.world->gates_open;
    ck_assert(open[0] > 0 && open[1] == 0 && open[2] > 0);
}

TEST(a_creature_that_starts_on_a_plate_holds_it_from_the_first_tick)
{
    STAGE("| ma| @ A .   X |");
    ck_assert(is_open());
}

TEST(an_echo_is_stopped_by_a_gate_that_was_open_for_the_player)
{
    STAGE(gated);
    send_echo("west 20");
    let_pass(20);
    send_echo("wait 50, east 30");
    stage.world->echoes[0].is_gone = true;
    let_pass(200);
    ck_assert(echo_room(1) == room_at(4, 0) && !is_open());
}

TEST_EACH(a_gate_does_not_close_on_anyone, 9)
{
    STAGE(gated);
    send_echo("west 20");
    let_pass(20);
    press_and_wait(COMMAND_EAST, 11 + (uint32_t)_i);
    stage.world->echoes[0].is_gone = true;
    for (int turn = 0; turn < 4; turn++) {
        press(_i < 4 ? COMMAND_EAST : COMMAND_WEST);
        ck_assert(is_open());
        press(_i < 4 ? COMMAND_WEST : COMMAND_EAST);
        ck_assert(is_open());
    }
    press_and_wait(COMMAND_STOP, 10);
    ck_assert(!is_open() && stage.player->body.at.step == 0);
}

TEST(a_monkey_that_is_lured_onto_a_plate_holds_it)
{
    STAGE("| @a  .   .   . A m   X |", .rules = STILL_MONKEY "meal=100");
    press(COMMAND_BANANA);
    put_player(2, 0);
    until_room(MONKEY, 0, 0);
    let_pass(200);
    press_and_wait(COMMAND_EAST, 20);
    ck_assert(is_open() && player_room() == room_at(4, 0));
}

TEST(a_monster_that_is_floored_on_a_plate_holds_it_until_it_is_up)
{
    STAGE("| m | G>  a   . | @ A .   X |", .routes = {"EE WW"});
    put_banana(2, 0);
    until_state(MONSTER_1, "DOWN");
    let_pass(149);
    ck_assert(is_open());
    until_room(MONSTER_1, 3, 0);
    ck_assert(!is_open());
}

TEST_EACH(a_gate_stays_open_for_a_moment_behind_a_creature, 2)
{
    STAGE("| m | @   G>A .   .   .   .   X |", .routes = {"EEEE WWWW"});
    until_room(MONSTER_1, 3, 0);
    put_player(2, 0);
    let_pass(39 + (uint32_t)_i);
    press_and_wait(COMMAND_EAST, 10);
    ck_assert_uint_eq(player_room(), room_at(_i == 0 ? 3 : 2, 0));
}

TEST(light_and_noise_pass_the_bars_and_a_chaser_does_too)
{
    STAGE("| m | @   . A .   W<  X |");
    press(COMMAND_NONE);
    ASSERT_STATE(MONSTER_1, "CHASE");
    until_status(WORLD_CAUGHT);
    STAGE("| m | @\"  . A .   W>  X |");
    press(COMMAND_WHISTLE);
    ASSERT_STATE(MONSTER_1, "LOOK");
}

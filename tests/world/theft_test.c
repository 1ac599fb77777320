/* steal(), and the events stole and robbed. */
#include "support/stage.h"

#define RULES "[monster guard]\n sight=0\n chase-pace=6\n [monkey]\n rest=30000"

/* It waits for the player to have the key, and stands still once it has stolen it. */
static void stage_thief(void)
{
    STAGE(
        "| X   @   m   .   .   .   G<|", .rules = RULES,
        .machines = {{"guard.sm",
                      machine_of("A Entry { after(1); } { timeout [keyTaken()] B {} timeout A {} }"
                                 "B Entry { steal(); } { stole RICH {} }"
                                 "RICH { robbed POOR {} } POOR Entry { fall(); } {}")}});
    put_player(2, 0);
    let_pass(1);
    put_player(3, 0);
}

TEST(a_thief_takes_the_key_by_touch_and_does_no_harm)
{
    stage_thief();
    until_state(MONSTER_1, "RICH");
    ck_assert(world_holds_key(stage.world, MONSTER_1) && (stage.cues & CUE_KEY_STOLEN));
    let_pass(50);
    ck_assert(stage.world->status == WORLD_PLAYING && !stage.player->has_key);
}

TEST(neither_the_monkey_nor_the_exit_has_anything_for_a_player_who_was_robbed)
{
    stage_thief();
    until_state(MONSTER_1, "RICH");
    press_and_wait(COMMAND_WEST, 40);
    ck_assert_uint_eq(player_room(), room_at(0, 0));
    ck_assert(stage.world->status == WORLD_PLAYING && !stage.player->has_key);
}

TEST(the_key_is_won_back_by_a_touch_after_the_two_have_been_apart)
{
    stage_thief();
    until_state(MONSTER_1, "RICH");
    press_and_wait(COMMAND_WEST, 10);
    press(COMMAND_EAST);
    until_state(MONSTER_1, "POOR");
    ck_assert(stage.player->has_key);
    press(COMMAND_WEST);
    until_status(WORLD_WON);
}

#define KEEPS_STEALING \
    "A Entry { steal(); } { stole nil { count(); } arrive B {} } B { robbed C {} } C {}"

TEST(a_thief_robs_the_monkey_too_and_then_flees_from_the_player)
{
    STAGE("| X   @   m   G<  .   . |", .rules = RULES,
          .machines = {{"guard.sm", machine_of(KEEPS_STEALING)},
                       {"monkey.sm", machine_of("A Entry { stop(); } { robbed B {} } B {}")}});
    until_state(MONKEY, "B");
    until_state(MONSTER_1, "B");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(5, 0));
    ck_assert(world_holds_key(stage.world, MONSTER_1));
}

TEST(thieves_do_not_rob_each_other)
{
    STAGE("| X   @   m   G<  G<  . |", .rules = RULES,
          .machines = {{"guard.sm", machine_of(KEEPS_STEALING)}});
    let_pass(100);
    ck_assert_uint_eq(room_of(MONSTER_2), room_of(MONSTER_1));
    ck_assert_uint_eq(stage.creatures[MONSTER_1].counter, 1);
    ck_assert_uint_eq(stage.creatures[MONSTER_2].counter, 0);
}

TEST(when_a_life_is_spent_the_key_goes_back_to_the_monkey_and_the_thief_is_told)
{
    STAGE("| B<  X   @   m   G<  . |", .rules = RULES,
          .machines = {{"guard.sm", machine_of(KEEPS_STEALING)}});
    until_state(MONSTER_2, "B");
    press(COMMAND_WEST);
    until_status(WORLD_CAUGHT);
    press(COMMAND_RESPAWN);
    ck_assert(world_holds_key(stage.world, MONKEY));
    ASSERT_STATE(MONSTER_2, "C");
}

TEST(a_player_in_the_shelter_cannot_be_robbed)
{
    stage_thief();
    stage.player->body.sheltered = true;
    let_pass(100);
    ck_assert(stage.player->has_key && room_of(MONSTER_1) == player_room());
}

TEST(a_thief_that_cannot_reach_the_key_stays_where_it_is)
{
    STAGE("| X   @   m | G<  . |", .rules = RULES,
          .machines = {{"guard.sm", machine_of(KEEPS_STEALING)}});
    let_pass(20);
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(3, 0));
}

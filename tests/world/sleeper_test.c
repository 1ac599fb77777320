/* The example that the manual walks through. */
#include "monkeymaze/level/mod.h"
#include "support/stage.h"

#define SLEEPER "assets/examples/sleeper"

static void stage_sleeper(void)
{
    STAGE("| Z>  .   .   .   .   @X|\n"
          "+---+   +---+---+---+---+\n"
          "| m | .   .   . | .   . |\n",
          .rules = test_read(test_source(SLEEPER "/rules.ini")),
          .machines = {{"sleeper.sm", test_read(test_source(SLEEPER "/sleeper.sm"))}});
}

static void make_a_sound_round_the_corner(void)
{
    put_player(1, 1);
    press(COMMAND_EAST);
    ASSERT_STATE(MONSTER_1, "LOOK");
}

static void assert_goes_back_to_sleep(void)
{
    until_state(MONSTER_1, "RETURN");
    until_state(MONSTER_1, "ASLEEP");
    const struct mover *at = &stage.creatures[MONSTER_1].at;
    ck_assert(at->room == room_at(0, 0) && at->step == 0 && at->facing == EAST);
}

TEST(the_sleeper_is_a_mod_without_a_warning)
{
    struct mem_stream complaints;
    struct cast *cast = mod_load(test_source(SLEEPER), mem_stream_open(&complaints), true);
    const char *said = test_keep(mem_stream_close(&complaints));
    ck_assert_str_eq(said, "");
    ck_assert_uint_ne(rules_find_kind(&cast->rules, span_of("sleeper")), NO_KIND);
    cast_free(cast);
}

TEST(a_sleeper_does_not_see_or_hear_a_player_three_rooms_off)
{
    stage_sleeper();
    press_and_wait(COMMAND_WEST, 15);
    press_and_wait(COMMAND_STOP, 200);
    ck_assert_uint_eq(player_room(), room_at(3, 0));
    ASSERT_STATE(MONSTER_1, "ASLEEP");
}

TEST(a_sleeper_goes_to_look_at_a_sound_and_then_back_to_sleep)
{
    stage_sleeper();
    make_a_sound_round_the_corner();
    put_player(5, 1);
    until_room(MONSTER_1, 1, 1);
    assert_goes_back_to_sleep();
}

TEST(a_woken_sleeper_chases_on_sight_until_it_loses_the_player)
{
    stage_sleeper();
    make_a_sound_round_the_corner();
    until_state(MONSTER_1, "CHASE");
    put_player(5, 1);
    assert_goes_back_to_sleep();
}

TEST(a_sleeper_goes_back_to_sleep_after_a_slip_and_a_catch)
{
    stage_sleeper();
    put_banana(1, 0);
    make_a_sound_round_the_corner();
    until_state(MONSTER_1, "DOWN");
    until_status(WORLD_CAUGHT);
    press(COMMAND_RESPAWN);
    assert_goes_back_to_sleep();
}

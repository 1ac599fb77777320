#include "support/stage.h"

TEST(a_gem_is_taken_once_from_the_nearer_room)
{
    STAGE("| m | @   $   $   X |");
    press_and_wait(COMMAND_EAST, 5);
    ck_assert_uint_eq(world_gems_taken(stage.world), 0);
    ck_assert_uint_eq(until_cue(CUE_GEM), 1);
    press(COMMAND_STOP);
    stage.cues = 0;
    let_pass(50);
    ck_assert(world_gems_taken(stage.world) == 1 && !(stage.cues & CUE_GEM));
}

TEST(no_gem_is_needed_to_leave)
{
    STAGE("| $   @   m   X |");
    press(COMMAND_EAST);
    until_status(WORLD_WON);
    ck_assert_uint_eq(world_gems_taken(stage.world), 0);
}

TEST(a_life_that_is_spent_puts_the_gems_back)
{
    STAGE("| m | @   $   .   G>  X |");
    press(COMMAND_EAST);
    until_status(WORLD_CAUGHT);
    ck_assert_uint_eq(world_gems_taken(stage.world), 1);
    press(COMMAND_RESPAWN);
    ck_assert_uint_eq(world_gems_taken(stage.world), 0);
    press(COMMAND_EAST);
    ck_assert_uint_eq(until_cue(CUE_GEM), 5);
}

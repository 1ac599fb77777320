/* Following, bananas that were seen, and what a hunt bars and hides. */
#include "support/stage.h"

#define FOLLOWS "[monster guard]\n follow=8\n sight=2\n"

/* The guard sees the player turn south, and nothing after that. */
static const char forked[] = "| G>  .   @ | m |   |\n"
                             "+---+---+   +---+   +\n"
                             "|   |   |           |\n"
                             "+---+---+---+---+   +\n"
                             "|   |   |         X |";

static void vanish_southward(uint32_t x, uint32_t y)
{
    press(COMMAND_SOUTH);
    ASSERT_STATE(MONSTER_1, "CHASE");
    put_player(x, y);
}

TEST(a_chaser_follows_the_corridor_and_gives_up_at_a_fork)
{
    STAGE(forked, .rules = FOLLOWS);
    vanish_southward(2, 2);
    until_state(MONSTER_1, "SCAN");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(4, 1));
    ck_assert_uint_eq(stage.world->sightings, 1);
}

TEST_EACH(a_chaser_follows_no_farther_than_its_rules_say, 3)
{
    STAGE(forked, .rules = test_replace(FOLLOWS, "8", test_format("%d", _i)));
    vanish_southward(2, 2);
    until_state(MONSTER_1, "SCAN");
    const uint32_t ends[] = {room_at(2, 0), room_at(2, 1), room_at(3, 1)};
    ck_assert_uint_eq(room_of(MONSTER_1), ends[_i]);
}

TEST(a_chaser_does_not_follow_into_a_bush)
{
    STAGE(test_replace(forked, "|           |", "|     \"     |"), .rules = FOLLOWS);
    vanish_southward(3, 1);
    until_state(MONSTER_1, "SCAN");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(2, 1));
}

TEST(at_a_fork_where_it_saw_the_player_it_knows_which_way_they_went)
{
    STAGE(test_replace(forked, "@ | m |", "@   m |"), .rules = FOLLOWS "[monkey]\n rest=9999");
    vanish_southward(2, 2);
    until_state(MONSTER_1, "SCAN");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(4, 1));
}

TEST(a_chaser_steps_over_a_banana_that_it_saw_dropped_and_slips_on_one_round_the_corner)
{
    STAGE(forked, .rules = FOLLOWS "wary=yes");
    press(COMMAND_BANANA);
    press_and_wait(COMMAND_SOUTH, 10);
    press(COMMAND_BANANA);
    put_player(2, 2);
    until_cue(CUE_BANANA_DODGED);
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(2, 0));
    until_state(MONSTER_1, "DOWN");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(2, 1));
    ck_assert(stage.world->banana_count == 1 && stage.world->bananas[0].room == room_at(2, 0));
}

TEST(only_the_monsters_that_saw_a_banana_dropped_know_of_it)
{
    STAGE("| m | G>  .   @   .   G>  X |", .rules = "[monster guard]\n wary=yes");
    press(COMMAND_BANANA);
    ck_assert_uint_ne(stage.creatures[MONSTER_1].bananas_seen, 0);
    ck_assert_uint_eq(stage.creatures[MONSTER_2].bananas_seen, 0);
}

TEST(a_banana_dropped_beforehand_floors_a_wary_chaser)
{
    STAGE("| m | G<  .   @   .   X |", .rules = "[monster guard]\n wary=yes");
    press(COMMAND_BANANA);
    press_and_wait(COMMAND_EAST, 10);
    press(COMMAND_WHISTLE);
    until_state(MONSTER_1, "DOWN");
    ck_assert(room_of(MONSTER_1) == room_at(3, 0) && stage.world->sightings == 1);
}

/* A sentry sees the first room once, and then turns away for longer than any test. */
static void be_seen_once(const char *rule)
{
    STAGE("| S>  @   m   X |", .rules = test_format("[level]\n %s\n[monkey]\n rest=9999\n"
                                                    "[monster sentry]\n sight=1\n",
                                                    rule));
    press(COMMAND_NONE);
    ck_assert_uint_eq(stage.world->sightings, 1);
}

TEST_EACH(while_the_player_is_hunted_the_monkey_hides_the_key, 2)
{
    be_seen_once(_i ? "lockdown=yes" : "hide-key=yes");
    put_player(2, 0);
    press(COMMAND_NONE);
    ck_assert(!stage.player->has_key && (stage.world->cues & CUE_KEY_HIDDEN));
    ck_assert_uint_eq(until_cue(CUE_HUNT_OVER), 99);
    ck_assert_uint_eq(until_cue(CUE_KEY), 1);
}

TEST(a_lockdown_bars_the_exit_during_a_hunt_and_it_opens_under_the_players_feet)
{
    be_seen_once("lockdown=yes");
    stage.player->has_key = true;
    put_player(3, 0);
    press(COMMAND_NONE);
    ck_assert(stage.world->status == WORLD_PLAYING && (stage.world->cues & CUE_EXIT_BARRED));
    until_cue(CUE_HUNT_OVER);
    ck_assert_uint_eq(until_status(WORLD_WON), 1);
}

TEST(without_the_lockdown_a_hunt_bars_nothing)
{
    be_seen_once("lockdown=no");
    press(COMMAND_EAST);
    ck_assert_uint_eq(until_status(WORLD_WON), 19);
}

TEST(by_the_built_in_rules_a_hunt_hides_the_key_and_leaves_the_exit_open)
{
    struct level *level = drawn_level(&(struct drawn){.picture = "| @   m   X |"});
    struct world *world = test_keep(world_new(level));
    world->hunt = world->sightings = 1;
    ck_assert(world_hides_key(level, world) && !world_bars_exit(level, world));
    level_free(level);
}

TEST(a_hunted_player_who_has_the_key_can_leave)
{
    be_seen_once("hide-key=yes");
    stage.player->has_key = true;
    press(COMMAND_EAST);
    ck_assert_uint_eq(until_status(WORLD_WON), 19);
    ck_assert_uint_gt(stage.world->hunt, 0);
}

TEST(where_the_player_must_be_unseen_one_sighting_bars_the_exit_for_good)
{
    be_seen_once("must-be-unseen=yes");
    press(COMMAND_EAST);
    until_cue(CUE_HUNT_OVER);
    let_pass(50);
    ck_assert(stage.player->has_key && player_room() == room_at(3, 0));
    ck_assert(stage.world->status == WORLD_PLAYING && (stage.world->cues & CUE_EXIT_BARRED));
    STAGE("| @   m   X |", .rules = "[level]\n must-be-unseen=yes");
    press(COMMAND_EAST);
    ck_assert_uint_eq(until_status(WORLD_WON), 19);
}

TEST(without_lives_a_catch_stops_time_and_does_not_lose_the_level)
{
    STAGE("| m | @   G<  X |", .rules = "[normal]\n lives=0");
    until_status(WORLD_CAUGHT);
    ck_assert(!world_is_over(stage.world));
    ck_assert(!world_accepts(stage.world, COMMAND_RESPAWN));
    ck_assert(!world_accepts(stage.world, COMMAND_NONE));
}

TEST(a_hunt_does_not_run_out_while_a_monster_still_chases)
{
    STAGE(forked, .rules = FOLLOWS "chase-pace=40");
    vanish_southward(2, 2);
    ck_assert_uint_gt(until_state(MONSTER_1, "SCAN"), 200);
    ck_assert_uint_eq(until_cue(CUE_HUNT_OVER), 100);
}

/* Echoes in the world. tests/replay/echo_test.c has how a rewind makes one. */
#include "support/stage.h"

/* The watchman looks along the top, and the player's own way comes out behind it. */
static const char two_ways[] = "| .   .   .   .   W<  .   X |\n"
                               "+   +---+---+---+---+   +---+\n"
                               "| .   .   .   .   .   . | m |\n"
                               "+   +---+---+---+---+---+---+\n"
                               "| @ |   |   |   |   |   |   |";

#define BEAM "[monster watchman]\n width=0\n"

TEST(an_echo_sets_out_from_the_player_who_stops_and_it_stands_at_its_end)
{
    STAGE("| m | @   .   .   .   .   .   X |");
    press_and_wait(COMMAND_EAST, 5);
    send_echo("wait 25");
    ck_assert(stage.world->cues == CUE_ECHO_RELEASED);
    let_pass(500);
    ck_assert(player_room() == room_at(2, 0) && echo_room(0) == room_at(4, 0));
}

TEST(an_echo_draws_a_watchman_off_and_dissolves_and_that_is_no_sighting)
{
    STAGE(two_ways, .rules = BEAM "[level]\n lockdown=yes");
    send_echo("north 20");
    until_cue(CUE_ECHO_NOTICED);
    ASSERT_STATE(MONSTER_1, "CHASE");
    ck_assert(!world_hides_key(stage.level, stage.world));
    put_player(3, 1);
    until_cue(CUE_ECHO_HELD);
    ck_assert_uint_eq(until_state(MONSTER_1, "SCAN"), 150);
    ck_assert(room_of(MONSTER_1) == room_at(0, 0) && !world_body(stage.world, FIRST_ECHO));
    until_state(MONSTER_1, "POST");
    until_room(MONSTER_1, 4, 0);
    ck_assert(stage.world->sightings == 0 && stage.creatures[MONSTER_1].noticed_at == 0);
}

TEST(a_monster_that_an_echo_leads_to_the_start_cannot_be_walked_through)
{
    STAGE("| m | @   .   .   .   .   .   .   W<  X |",
          .rules = "[level]\n safe-distance=2\n[monster watchman]\n sight=4\n follow=8");
    stage.player->body.sheltered = true;
    send_echo("east 30, west 30");
    ck_assert(stage.world->echoes[0].body.sheltered);
    until_cue(CUE_SEEN);
    press(COMMAND_EAST);
    until_status(WORLD_CAUGHT);
}

TEST(an_echo_whistles_where_the_player_did)
{
    STAGE(two_ways, .rules = BEAM);
    send_echo("north 10, east 29, stop 1, whistle");
    until_cue(CUE_WHISTLE);
    ASSERT_STATE(MONSTER_1, "LOOK");
    ck_assert_uint_eq(stage.creatures[MONSTER_1].goal, room_at(3, 1));
    ck_assert(stage.player->whistles == 0 && stage.player->body.whistle_wait == 0);
}

TEST(an_echo_takes_nothing_and_drops_nothing)
{
    STAGE("| @   $   m   X |");
    send_echo("east 5, banana 100");
    let_pass(100);
    ck_assert(echo_room(0) == room_at(3, 0) && stage.world->status == WORLD_PLAYING);
    ck_assert(!stage.player->has_key && stage.player->gems == 0 && stage.world->banana_count == 0);
    ck_assert(stage.cues == CUE_ECHO_RELEASED);
}

TEST_EACH(an_echo_hides_in_a_bush_unless_it_was_watched_in, 2)
{
    STAGE(_i ? "| m | \"   @   .   G<  X |" : "| m | \"   @   .   G>  X |");
    send_echo("west 10");
    put_player(0, 0);
    let_pass(10);
    stage.creatures[MONSTER_1].at.facing = WEST;
    ck_assert(senses_sees(stage.level, stage.world, MONSTER_1, FIRST_ECHO) == (_i == 1));
}

TEST(a_hound_hears_an_echo_and_a_sentry_raises_the_alarm_for_one_without_a_hunt)
{
    STAGE("| m | @   .   .   .   .   H>  X |");
    send_echo("east 20");
    until_cue(CUE_ECHO_NOTICED);
    ck_assert(echo_room(0) == room_at(3, 0) && stage.world->sightings == 0);
    STAGE("| m | @   .   .   S<  .   G>  X |", .rules = "[monster sentry]\n sight=2\n turn=999");
    send_echo("east 10");
    until_state(MONSTER_2, "CHASE");
    put_player(0, 0);
    until_cue(CUE_ECHO_GONE);
    ck_assert(stage.world->sightings == 0 && stage.world->hunt == 0);
}

static const struct {
    uint32_t player_x;
    bool is_after_echo;
} quarries[] = {{3, false}, {2, true}, {1, true}};

TEST_EACH(a_monster_that_sees_both_goes_for_the_nearer_and_for_the_echo_in_a_tie,
          COUNT_OF(quarries))
{
    STAGE("| m | .   @   .   .   G>  X |");
    send_echo("wait");
    put_player(quarries[_i].player_x, 0);
    stage.creatures[MONSTER_1].at.facing = WEST;
    stage.creatures[MONSTER_1].light_angle = direction_angle(WEST);
    stage.level->posts[0].facing = WEST;
    press(COMMAND_NONE);
    ck_assert(stage.creatures[MONSTER_1].is_after_echo == quarries[_i].is_after_echo);
    ck_assert_uint_eq(stage.world->sightings, 1);
}

TEST(a_chase_that_an_echo_takes_over_lets_the_hunt_run_out)
{
    STAGE(two_ways, .rules = BEAM "chase-pace=100");
    put_player(0, 0);
    send_echo("wait");
    put_player(0, 2);
    ck_assert_uint_eq(until_cue(CUE_HUNT_OVER), 100);
    ASSERT_STATE(MONSTER_1, "CHASE");
}

TEST(two_echoes_walk_at_once_and_a_third_is_only_a_stop)
{
    STAGE("| m | .   .   @   .   .   X |");
    send_echo("west 20");
    send_echo("east 20");
    send_echo("east 10");
    let_pass(50);
    ck_assert(echo_room(0) == room_at(1, 0) && echo_room(1) == room_at(5, 0));
    ck_assert(stage.world->echo_count == 2 && world_echoes_left(stage.level, stage.world) == 0);
}

TEST(an_echo_passes_a_floored_monster_and_outlasts_a_life)
{
    STAGE("| m | @   G>  .   .   X |", .rules = "[monster guard]\n sight=0");
    put_banana(2, 0);
    send_echo("east 30");
    until_state(MONSTER_1, "PATROL");
    press(COMMAND_EAST);
    until_status(WORLD_CAUGHT);
    press(COMMAND_RESPAWN);
    ck_assert(echo_room(0) == room_at(4, 0) && world_echoes_left(stage.level, stage.world) == 1);
}

TEST(an_echo_of_a_long_path_stops_after_forty_seconds)
{
    STAGE("| m | @   .   .   X |");
    send_echo("wait 1990, east 30");
    let_pass(2100);
    ck_assert_uint_eq(echo_room(0), room_at(2, 0));
}

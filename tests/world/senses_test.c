#include "support/stage.h"

/* The monster at 0,0 looks along twelve rooms. */
static const char *gallery(char letter)
{
    return test_format("| %c>  .   .   .   .   .   .   .   .   .   .   .   @X| m |", letter);
}

static uint32_t farthest_seen(void)
{
    uint32_t farthest = 0;
    for (uint32_t x = 1; x <= 12; x++) {
        put_player(x, 0);
        if (senses_sees(stage.level, stage.world, MONSTER_1, PLAYER_BODY))
            ck_assert_uint_eq(++farthest, x);
    }
    uint32_t rooms[LIT_ROOMS_MAX];
    ck_assert_uint_eq(senses_watched(stage.level, stage.world, MONSTER_1, rooms), farthest + 1);
    return farthest;
}

static uint32_t sight_of(char letter, const char *difficulty)
{
    STAGE(gallery(letter), .difficulty = difficulty);
    return farthest_seen();
}

TEST(each_kind_sees_as_far_as_its_rules_say_and_farther_on_hard)
{
    ck_assert_uint_eq(sight_of('G', "easy"), 6);
    ck_assert_uint_eq(sight_of('G', "normal"), 6);
    ck_assert_uint_eq(sight_of('G', "hard"), 8);
    ck_assert_uint_eq(sight_of('B', "normal"), 10);
    ck_assert_uint_eq(sight_of('H', "normal"), 2);
}

TEST(a_kind_without_sight_has_none_even_on_hard)
{
    STAGE("| m | G>  @   X |", .difficulty = "hard", .rules = "[monster guard]\n sight=0");
    let_pass(10);
    ASSERT_STATE(MONSTER_1, "PATROL");
}

TEST(sight_is_straight_ahead_and_stopped_by_walls)
{
    STAGE("| .   G>  . | .   m |\n"
          "+---+   +   +   +---+\n"
          "| @   .   .   .   X |\n");
    for (uint32_t room = 0; room < 10; room++) {
        put_player(room % 5, room / 5);
        ck_assert_int_eq(senses_sees(stage.level, stage.world, MONSTER_1, PLAYER_BODY),
                         room == 1 || room == 2);
    }
}

TEST(rain_cuts_sight_to_one_room_while_it_falls)
{
    STAGE(gallery('G'), .rain = true);
    let_pass(199);
    ck_assert_uint_eq(farthest_seen(), 6);
    let_pass(1);
    ck_assert_uint_eq(farthest_seen(), 1);
    let_pass(100);
    ck_assert_uint_eq(farthest_seen(), 6);
}

TEST(a_player_who_went_into_a_bush_unwatched_is_not_seen_there)
{
    STAGE("| m | \"   @   .   G>  X |", .routes = {"E WWW EE"});
    press_and_wait(COMMAND_WEST, 10);
    ck_assert(body_is_hidden(stage.level, &stage.world->player.body));
    until_room(MONSTER_1, 2, 0);
    let_pass(500);
    ck_assert_uint_eq(stage.world->sightings, 0);
}

TEST(a_player_who_was_watched_into_a_bush_is_caught_there)
{
    STAGE("| m | \"   @   .   G<  X |");
    press_and_wait(COMMAND_WEST, 10);
    ck_assert(!body_is_hidden(stage.level, &stage.world->player.body));
    until_status(WORLD_CAUGHT);
    ck_assert_uint_eq(player_room(), room_at(1, 0));
}

TEST(a_bush_round_a_corner_shakes_off_a_chase)
{
    STAGE("| m | @   .   .   G<  X |\n"
          "+---+   +---+---+---+---+\n"
          "| . | .   \" | .   .   . |\n");
    press(COMMAND_SOUTH);
    ASSERT_STATE(MONSTER_1, "CHASE");
    until_state(MONSTER_1, "PATROL");
    ck_assert(body_is_hidden(stage.level, &stage.world->player.body));
}

TEST(a_bush_hides_again_once_the_hunt_is_over)
{
    STAGE("| m | \"   @   .   S<  X |");
    press_and_wait(COMMAND_WEST, 10);
    ck_assert(stage.player->body.exposed);
    stage.creatures[MONSTER_1].at.facing = EAST;
    stage.creatures[MONSTER_1].job.timer = 0;
    let_pass(100);
    ck_assert(body_is_hidden(stage.level, &stage.world->player.body));
}

static const char round_the_corner[] = "| Hv| .   .   .   @ |\n"
                                       "+   +   +---+---+---+\n"
                                       "| .   .   .   X | m |\n";

TEST(a_hound_hears_a_step_within_three_rooms_round_corners)
{
    STAGE(round_the_corner);
    press_and_wait(COMMAND_WEST, 25);
    ck_assert_uint_eq(player_room(), room_at(2, 0)); /* two rooms off, but four to walk */
    ASSERT_STATE(MONSTER_1, "PATROL");
    let_pass(1);
    ASSERT_STATE(MONSTER_1, "CHASE");
    ck_assert_uint_eq(stage.cues, CUE_HEARD);
    press(COMMAND_STOP);
    until_status(WORLD_CAUGHT);
}

TEST(standing_still_makes_no_sound)
{
    STAGE(round_the_corner);
    put_player(1, 1);
    let_pass(100);
    ASSERT_STATE(MONSTER_1, "PATROL");
    ck_assert(senses_earshot(stage.level, stage.world, MONSTER_1, stage.flood));
    ck_assert_uint_eq(stage.flood->count, 5);
}

TEST(a_guard_hears_nothing)
{
    STAGE(test_replace(round_the_corner, "H", "G"));
    press_and_wait(COMMAND_WEST, 60);
    ck_assert_uint_eq(stage.world->sightings, 0);
    ck_assert(!senses_earshot(stage.level, stage.world, MONSTER_1, stage.flood));
}

TEST(a_hunt_counts_as_one_sighting_until_the_player_is_left_alone)
{
    STAGE("| m | . | @   .   B<  X |");
    let_pass(5);
    ck_assert_uint_eq(stage.world->sightings, 1);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].noticed_at, 1);
    ck_assert(stage.cues == CUE_SEEN && stage.world->cues == 0);
    put_player(1, 0);
    until_state(MONSTER_1, "PATROL");
    let_pass(99);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].noticed_at, 1);
    let_pass(1);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].noticed_at, 0);
    put_player(2, 0);
    let_pass(1);
    ck_assert_uint_eq(stage.world->sightings, 2);
}

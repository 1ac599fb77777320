/* The words that know where the player is: distance(), watched(), aim() and flee(). */
#include "support/stage.h"

/* The guard is blind, and runs `actions` at the end of every tick in which `question` holds. */
static void stage_asking(const char *picture, const char *question, const char *actions)
{
    const char *states = test_format("A Entry { remind.ask(1); }"
                                     "{ ask [%s] A { count(); %s } ask A { recount(); } }",
                                     question, actions);
    STAGE(picture, .rules = "[monster guard]\n sight=0",
          .machines = {{"guard.sm", machine_of(states)}});
}

static bool holds(void)
{
    let_pass(1);
    return stage.creatures[MONSTER_1].counter > 0;
}

static void put_player_facing(uint32_t x, uint32_t y, enum direction facing)
{
    put_player(x, y);
    stage.player->body.at.facing = facing;
}

/* It stands where the player is, and faces the same way. */
static void leave_echo(void)
{
    static const struct echo_path nowhere = {0};
    world_tick_with_echo(stage.level, stage.world, &nowhere, stage.flood);
}

static const char hairpin[] = "| G   .   .   . | m |\n"
                              "+---+---+---+   +---+\n"
                              "| @   .   X   . | . |\n";

TEST(distance_is_walked_and_not_measured_through_walls)
{
    stage_asking(hairpin, "distance() == 7", "");
    ck_assert(holds());
    put_player(1, 1);
    ck_assert(!holds());
}

TEST_EACH(distance_stops_counting_at_32, 3)
{
    const char *corridor = test_replace(test_format("%34s", ""), " ", "  . ");
    stage_asking(test_format("| G %s  @X| m |", corridor),
                 _i == 0 ? "distance() == 31" : "distance() == 32", "");
    put_player(31 + (uint32_t)_i, 0);
    ck_assert(holds());
}

TEST(a_player_in_the_shelter_is_far_away_and_gives_no_goal)
{
    stage_asking(hairpin, "distance() == 32", "aim(0);");
    stage.player->body.sheltered = true;
    stage.creatures[MONSTER_1].goal = room_at(1, 0);
    ck_assert(holds());
    ck_assert_uint_eq(stage.creatures[MONSTER_1].goal, NO_ROOM);
}

TEST(the_monkey_can_ask_too)
{
    STAGE("| @   .   .   .   m   X |",
          .machines = {{"monkey.sm", machine_of("A Entry { after(1); } { timeout [distance() < 3 &&"
                                                " watched()] B {} timeout A {} } B {}")}});
    press(COMMAND_EAST);
    until_state(MONKEY, "B");
    ck_assert_uint_eq(player_room(), room_at(2, 0));
}

TEST(distance_and_aim_go_by_the_nearest_body_and_an_echo_wins_a_tie)
{
    stage_asking("| @   .   .   G   .   .   X | m |", "distance() == 2", "aim(0);");
    const struct creature *guard = &stage.creatures[MONSTER_1];
    put_player(1, 0);
    leave_echo();
    put_player(6, 0);
    ck_assert(holds() && guard->goal == room_at(1, 0) && guard->is_after_echo);
    put_player(5, 0);
    ck_assert(holds() && guard->goal == room_at(1, 0));
    put_player(4, 0);
    ck_assert(!holds());
    stage.world->echoes[0].is_gone = true;
    put_player(5, 0);
    ck_assert(holds() && guard->goal == room_at(5, 0) && !guard->is_after_echo);
}

static const char hall[] = "| @   .   .   .   . | m |\n"
                           "+   +   +   +   +   +---+\n"
                           "| .   . | .   G   X | . |\n";

static const struct {
    uint32_t x, y;
    enum direction facing;
    bool is_watched;
} looks[] = {
    {2, 1, EAST, true}, {2, 1, WEST, false}, {2, 1, NORTH, false}, {0, 0, EAST, false},
    {1, 0, EAST, true}, {3, 0, SOUTH, true}, {3, 0, EAST, false},  {1, 1, EAST, false},
};

TEST_EACH(a_creature_is_watched_within_the_cone_ahead_of_the_player, COUNT_OF(looks))
{
    stage_asking(hall, "watched()", "");
    put_player_facing(looks[_i].x, looks[_i].y, looks[_i].facing);
    ck_assert_int_eq(holds(), looks[_i].is_watched);
}

TEST(without_straight_light_a_look_bends_round_the_end_of_a_wall)
{
    stage_asking(hall, "watched()", "");
    stage.level->cast->rules.level.straight_light = false;
    put_player_facing(0, 0, EAST);
    ck_assert(holds());
}

TEST(nobody_watches_their_own_room)
{
    stage_asking(hall, "watched()", "");
    put_player_facing(3, 1, EAST);
    stage.player->body.sheltered = true;
    ck_assert(!holds());
}

TEST(an_echo_watches_too)
{
    stage_asking(hall, "watched()", "");
    put_player_facing(1, 0, EAST);
    leave_echo();
    put_player_facing(1, 0, WEST);
    ck_assert(holds());
    stage.world->echoes[0].is_gone = true;
    ck_assert(!holds());
}

static const struct {
    int ahead;
    uint32_t x, y;
} aims[] = {{0, 2, 0}, {1, 3, 0}, {2, 3, 1}, {64, 3, 2}, {-1, 1, 0}, {-3, 0, 1}, {-64, 0, 1}};

TEST_EACH(aim_goes_round_bends_and_stops_at_a_fork_or_a_dead_end, COUNT_OF(aims))
{
    stage_asking("| .   .   @>  . | m |\n"
                 "+   +---+---+   +---+\n"
                 "| . | .   . | . | . |\n"
                 "+---+---+---+   +---+\n"
                 "| G   .   .   .   X |\n",
                 "1", test_format("aim(%d);", aims[_i].ahead));
    let_pass(1);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].goal, room_at(aims[_i].x, aims[_i].y));
}

static void stage_runner(const char *picture, const char *states)
{
    STAGE(picture, .rules = "[monster guard]\n sight=0",
          .machines = {{"guard.sm", machine_of(states)}});
}

TEST(a_monster_that_cannot_reach_its_goal_gives_up)
{
    stage_runner("| @   m   X | G   . |",
                 "A Entry { after(1); } { timeout B {} }"
                 "B Entry { aim(0); investigate(); } { arrive C {} } C {}");
    ck_assert_uint_eq(until_state(MONSTER_1, "C"), 1);
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(3, 0));
}

#define FLEES "A Entry { flee(); } { arrive B {} } B {}"

TEST(a_monster_flees_at_its_chase_pace_until_it_is_cornered_and_then_still_catches)
{
    stage_runner("| m | @   X   G<  .   .   . |", FLEES);
    ck_assert_uint_eq(until_room(MONSTER_1, 6, 0), 36);
    ck_assert_uint_eq(until_state(MONSTER_1, "B"), 1);
    press(COMMAND_EAST);
    until_status(WORLD_CAUGHT);
}

TEST(a_monster_flees_into_the_room_with_more_ways_on)
{
    stage_runner("| m | . | . | . |\n"
                 "+---+---+   +---+\n"
                 "| @   X   G | . |\n"
                 "+---+---+   +---+\n"
                 "| . | .   . | . |\n",
                 FLEES);
    until_room(MONSTER_1, 1, 2);
}

TEST(an_echo_can_drive_a_fleeing_monster_toward_the_player)
{
    stage_runner("| @   X   .   .   .   G   .   . | m |", FLEES);
    put_player(6, 0);
    leave_echo();
    put_player(0, 0);
    until_room(MONSTER_1, 2, 0);
}

TEST(nobody_flees_from_a_player_in_the_shelter)
{
    stage_runner("| m | @   X   G   . |", FLEES);
    stage.player->body.sheltered = true;
    ck_assert_uint_eq(until_state(MONSTER_1, "B"), 1);
}

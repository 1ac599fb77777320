#include "support/stage.h"

static const char corridor[] =
    "| @   .   X | .   .   .   .   .   .   .   m   .   .   .   .   .   .   .   . |";

static const char ring[] = "| @   .   X | m   . |\n"
                           "+---+---+---+   +   +\n"
                           "| .   .   . | .   . |\n";

static uint32_t transitions_in_latest_tick(void)
{
    const struct creature *monkey = &stage.creatures[MONKEY];
    uint32_t count = 0;
    while (count < monkey->transition_count && monkey->transitions[count].tick == stage.world->tick)
        count++;
    return count;
}

TEST(the_monkey_rests_then_walks_until_it_tires)
{
    STAGE(corridor, .rules = "[monkey]\n stamina=100");
    ck_assert_uint_eq(until_state(MONKEY, "WALK"), 150);
    ck_assert_uint_eq(room_of(MONKEY), room_at(10, 0));
    ck_assert_uint_eq(until_room(MONKEY, 11, 0), 20);
    ck_assert_uint_eq(until_state(MONKEY, "STOP"), 81);
    ck_assert_uint_eq(room_of(MONKEY), room_at(15, 0));
    ck_assert_uint_eq(until_state(MONKEY, "WALK"), 150);
}

TEST(the_monkey_turns_at_a_wall_and_walks_on)
{
    STAGE(ring);
    until_state(MONKEY, "TURN");
    ck_assert_uint_eq(room_of(MONKEY), room_at(4, 0));
    ck_assert_uint_eq(until_state(MONKEY, "WALK"), 1);
    ck_assert_uint_eq(stage.creatures[MONKEY].at.facing, SOUTH);
}

TEST(the_monkey_turns_back_only_if_it_must_and_otherwise_picks_any_way)
{
    uint32_t ways = 0;
    for (int seed = 0; seed < 12; seed++) {
        STAGE("| @   .   X | . |\n"
              "+---+---+---+   +\n"
              "| .   . | m   . |\n"
              "+---+---+---+   +\n"
              "| .   .   . | . |\n",
              .seed = test_format("%d", seed), .rules = "[monkey]\n rest=1");
        until_state(MONKEY, "TURN");
        let_pass(1);
        const enum direction way = stage.creatures[MONKEY].at.facing;
        ways |= wall_bit(way);
        until_state(MONKEY, "TURN");
        let_pass(1);
        ck_assert_uint_eq(stage.creatures[MONKEY].at.facing, direction_opposite(way));
    }
    ck_assert_uint_eq(ways, wall_bit(NORTH) | wall_bit(SOUTH));
}

/* One that judged the room it is in, and not the next, would step out of range and turn for ever.
 */
TEST(the_monkey_goes_six_rooms_from_home_and_comes_back)
{
    STAGE(corridor);
    uint32_t visited = 0;
    for (int tick = 0; tick < 2000; tick++) {
        let_pass(1);
        visited |= 1u << room_of(MONKEY);
    }
    ck_assert_uint_eq(visited, (1u << 17) - (1u << 4));
}

TEST(a_turn_does_not_restart_the_walk)
{
    STAGE(ring);
    until_state(MONKEY, "WALK");
    const uint32_t ticks = until_state(MONKEY, "STOP");
    ck_assert(ticks >= 250 && ticks < 250 + 2 * 20);
}

/* In the ring every room needs a turn, so it always tires where it must also turn. */
TEST_EACH(the_monkey_never_turns_and_stops_in_one_tick, 4)
{
    STAGE(ring, .rules = test_format("[monkey]\n rest=5\n stamina=%d", 40 + _i));
    uint32_t rests = 0;
    for (int tick = 0; tick < 300; tick++) {
        let_pass(1);
        ck_assert_uint_le(transitions_in_latest_tick(), 1);
        rests += transitions_in_latest_tick() == 1 && strcmp(state_of(MONKEY), "STOP") == 0;
    }
    ck_assert_uint_ge(rests, 4);
}

TEST(touching_the_resting_monkey_takes_the_key)
{
    STAGE("| @   m   .   X |");
    press_and_wait(COMMAND_EAST, 5);
    ck_assert(!stage.player->has_key);
    let_pass(1);
    ck_assert(stage.player->has_key);
    ck_assert_uint_eq(stage.world->cues, CUE_KEY);
}

TEST(a_walking_monkey_slips_past_with_a_cue)
{
    STAGE("| @   .   m   .   .   .   .   .   X |");
    until_state(MONKEY, "WALK");
    press_and_wait(COMMAND_EAST, 70);
    ck_assert_uint_gt(player_room(), room_of(MONKEY));
    ck_assert(!stage.player->has_key);
    ck_assert_uint_eq(stage.cues, CUE_MONKEY_SLIPPED_PAST);
}

TEST(a_monkey_with_only_stop_never_moves)
{
    STAGE(corridor, .machines = {{"monkey.sm", test_replace(machine_of("STOP Entry { stop(); } {}"),
                                                            "::A", "::STOP")}});
    put_banana(12, 0);
    for (int tick = 0; tick < 1000; tick++) {
        let_pass(1);
        ck_assert(stage.creatures[MONKEY].at.room == 10 && stage.creatures[MONKEY].at.step == 0);
    }
}

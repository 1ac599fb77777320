/* Tests each rule of steering by checking where the player ends up in a real world. */
#include "screens/play/steering.h"

#include <stdlib.h>

#include "monkeymaze/base/rng.h"
#include "monkeymaze/replay/recording.h"
#include "support/drawn.h"
#include "support/soak.h"
#include "support/test.h"

enum { PACE = 10, HALF = PACE / 2, UNTIL_STILL = 30 * PACE };

#define RULES "[player]\npace = 10\n"

/* Side passages in rooms 1, 5 and 7. The middle one makes a hairpin back to (4, 1). */
static const char comb[] = "| @                               X |\n"
                           "+---+   +---+---+---+   +---+   +---+\n"
                           "|   |   |   |   |       |   |   |   |\n"
                           "+---+---+---+---+---+   +---+---+---+\n"
                           "|   |   |   |   |   |   |   |   | m |";

/* East, round two bends, and west to a dead end. */
static const char horseshoe[] = "| X   @             |\n"
                                "+---+---+---+---+   +\n"
                                "|                   |\n"
                                "+---+---+---+---+---+\n"
                                "| m |   |   |   |   |";

static const char fork_ahead[] = "| m |   | X |\n"
                                 "+---+---+   +\n"
                                 "| @         |\n"
                                 "+---+---+   +\n"
                                 "|   |   |   |";

/* A hall with a bush, a door in its north wall and one in its east wall. */
static const char hall[] = "|   |   |   |   |   |   |\n"
                           "+---+---+---+   +---+---+\n"
                           "| @                 |   |\n"
                           "+---+   +   +   +   +---+\n"
                           "|   |         \"       X |\n"
                           "+---+   +   +   +   +---+\n"
                           "|   |               |   |";

static struct level *level;
static struct world *world;
static struct steering steering;
static int64_t now;

static void enter(struct level *entered)
{
    free(world);
    level_free(level);
    level = entered;
    world = world_new(level);
    steering = (struct steering){0};
    now = SECOND;
}

static void start(const char *picture)
{
    enter(drawn_level(&(struct drawn){.picture = picture, .rules = RULES}));
}

static void press(enum direction way)
{
    steering_press(&steering, level, world, way, now);
}

static enum command tick(void)
{
    const enum command command = steering_next(&steering, level, world);
    soak_plain_tick(level, world, command);
    now += TICK_TIME;
    return command;
}

static void pass(int ticks)
{
    for (int i = 0; i < ticks; i++)
        tick();
}

static void run_east(const char *picture, int ticks)
{
    start(picture);
    press(EAST);
    pass(ticks);
}

#define ASSERT_ENDS_IN(x, y)                                                    \
    do {                                                                        \
        pass(UNTIL_STILL);                                                      \
        ck_assert(!world->player.body.running);                                 \
        ck_assert_uint_eq(world->player.body.at.room, drawn_room(level, x, y)); \
    } while (0)

TEST(a_run_goes_round_bends_to_a_dead_end)
{
    run_east(horseshoe, 0);
    ASSERT_ENDS_IN(0, 1);
}

TEST(a_run_passes_side_passages_and_stops_where_no_way_leads_ahead)
{
    run_east(comb, 0);
    ASSERT_ENDS_IN(8, 0);
    run_east(fork_ahead, 0);
    ASSERT_ENDS_IN(2, 1);
}

TEST_EACH(space_stops_in_the_next_room, PACE)
{
    run_east(comb, 2 * PACE + 1 + _i);
    steering_stop(&steering);
    ASSERT_ENDS_IN(3, 0);
}

TEST(space_forgets_the_queued_turns)
{
    run_east(comb, 4 * PACE + 1);
    press(SOUTH);
    steering_stop(&steering);
    ASSERT_ENDS_IN(5, 0);
}

TEST_EACH(a_direction_after_space_goes_on, 2)
{
    run_east(comb, 2 * PACE + 1);
    steering_stop(&steering);
    pass(_i);
    press(EAST);
    ASSERT_ENDS_IN(8, 0);
}

TEST(a_turn_is_taken_from_three_rooms_early_to_half_a_room_late)
{
    for (int at = 2 * PACE; at <= 5 * PACE + HALF; at++) {
        run_east(comb, at);
        press(SOUTH);
        ASSERT_ENDS_IN(5, 2);
    }
}

TEST(a_turn_any_earlier_expires_and_any_later_waits_for_the_next_opening)
{
    run_east(comb, 2 * PACE - 1);
    press(SOUTH);
    ASSERT_ENDS_IN(8, 0);
    run_east(comb, 5 * PACE + HALF + 1);
    press(SOUTH);
    ASSERT_ENDS_IN(7, 1);
}

TEST(a_late_turn_loses_no_ground)
{
    run_east(comb, PACE + HALF - 1);
    press(SOUTH);
    pass(HALF + 1);
    ck_assert_uint_eq(world->player.body.at.room, drawn_room(level, 1, 1));
}

TEST(a_hairpin_is_taken_however_early_or_late_its_halves_come)
{
    for (int first = 2 * PACE; first <= 5 * PACE + HALF; first++) {
        for (int second = first; second <= 6 * PACE + HALF; second++) {
            run_east(comb, first);
            press(SOUTH);
            pass(second - first);
            press(WEST);
            ASSERT_ENDS_IN(4, 1);
        }
    }
}

TEST(two_turns_within_one_tick_are_both_taken_from_standing)
{
    run_east(comb, 0);
    press(SOUTH);
    ASSERT_ENDS_IN(1, 1);
}

TEST(a_third_turn_is_dropped)
{
    run_east(comb, 4 * PACE);
    press(SOUTH);
    press(WEST);
    press(NORTH);
    ck_assert_uint_eq(steering.count, TURNS_MAX);
    ASSERT_ENDS_IN(4, 1);
}

TEST(repeats_collapse)
{
    run_east(comb, 4 * PACE);
    for (int i = 0; i < 5; i++)
        press(SOUTH);
    press(WEST);
    ASSERT_ENDS_IN(4, 1);
}

TEST(a_turn_that_has_missed_its_opening_does_not_hold_up_a_reversal)
{
    run_east(comb, PACE + HALF + 1);
    press(SOUTH);
    press(WEST);
    ck_assert_int_eq(tick(), COMMAND_WEST);
    press(SOUTH);
    ASSERT_ENDS_IN(1, 1);
}

TEST(a_walled_off_direction_is_dropped_while_standing)
{
    start(comb);
    press(SOUTH);
    press(EAST);
    ASSERT_ENDS_IN(8, 0);
}

TEST_EACH(the_opposite_direction_reverses_at_once, PACE)
{
    run_east(comb, 2 * PACE + _i);
    const int32_t before = mover_position(level->maze, &world->player.body.at).x;
    press(WEST);
    tick();
    ck_assert_int_lt(mover_position(level->maze, &world->player.body.at).x, before);
    ASSERT_ENDS_IN(0, 0);
}

TEST(the_opposite_of_a_queued_turn_replaces_it)
{
    run_east(fork_ahead, 1);
    press(NORTH);
    press(SOUTH);
    ASSERT_ENDS_IN(2, 2);
}

TEST(a_banana_waits_for_a_turn_and_is_dropped_once)
{
    run_east(comb, PACE);
    press(SOUTH);
    steering.wants_banana = true;
    ck_assert_int_eq(tick(), COMMAND_SOUTH);
    ck_assert_int_eq(tick(), COMMAND_BANANA);
    ck_assert_int_eq(tick(), COMMAND_NONE);
}

TEST(a_whistle_waits_for_a_banana_and_sounds_once)
{
    start(comb);
    steering.wants_whistle = true;
    steering.wants_banana = true;
    ck_assert_int_eq(tick(), COMMAND_BANANA);
    ck_assert_int_eq(tick(), COMMAND_WHISTLE);
    ck_assert_int_eq(tick(), COMMAND_NONE);
}

TEST(a_run_along_the_wall_of_a_hall_ends_in_its_corner)
{
    run_east(hall, 0);
    ASSERT_ENDS_IN(4, 1);
    press(SOUTH);
    ASSERT_ENDS_IN(4, 3);
    press(WEST);
    ASSERT_ENDS_IN(1, 3);
}

TEST(a_turn_toward_the_wall_of_a_hall_waits_for_its_door)
{
    for (int at = 1; at <= 3 * PACE + HALF; at++) {
        run_east(hall, at);
        press(NORTH);
        ASSERT_ENDS_IN(3, 0);
    }
}

TEST(a_turn_into_a_hall_is_taken_in_the_nearer_room)
{
    for (int at = PACE + HALF + 1; at <= 2 * PACE + HALF; at++) {
        run_east(hall, at);
        press(SOUTH);
        ASSERT_ENDS_IN(2, 3);
    }
}

TEST_EACH(two_quick_keys_from_standing_step_aside_in_a_hall, HALF + 1)
{
    run_east(hall, 1);
    steering_stop(&steering);
    ASSERT_ENDS_IN(1, 1);
    press(EAST);
    pass(_i);
    press(SOUTH);
    ASSERT_ENDS_IN(2, 3);
}

TEST(a_run_ends_in_the_bush_of_a_hall_unless_it_is_no_cover)
{
    run_east(hall, 3 * PACE);
    press(SOUTH);
    ASSERT_ENDS_IN(3, 2);
    press(SOUTH);
    ASSERT_ENDS_IN(3, 3);
    press(NORTH);
    pass(PACE);
    world->player.body.exposed = true;
    ASSERT_ENDS_IN(3, 0);
}

/* Repeats a key as a keyboard does: once, again after `delay` ticks, and then every `rate` ticks.
 */
static void hold_key(enum direction way, int ticks, int delay, int rate)
{
    for (int time = 0; time < ticks; time++) {
        if (time == 0 || (time >= delay && (time - delay) % rate == 0))
            press(way);
        tick();
    }
}

TEST_EACH(a_held_key_goes_round_bends_at_every_phase_of_the_step, 9)
{
    const int rate = 1 + _i;
    for (int delay = 10; delay < 35; delay++) {
        run_east(horseshoe, PACE);
        now += SECOND;
        hold_key(EAST, 10 * PACE, delay, rate);
        ASSERT_ENDS_IN(0, 1);
    }
}

TEST_EACH(a_held_key_runs_through_the_bush_of_a_hall_and_not_round_its_corner, 9)
{
    run_east(hall, 3 * PACE);
    hold_key(SOUTH, 6 * PACE, 25, 1 + _i);
    hold_key(EAST, 6 * PACE, 25, 1 + _i);
    ASSERT_ENDS_IN(4, 3);
}

TEST(a_held_key_waits_for_an_opening_however_far)
{
    run_east(comb, PACE + HALF + 1);
    hold_key(SOUTH, 4 * PACE, 12, 2);
    ASSERT_ENDS_IN(5, 2);
}

TEST(a_key_held_into_a_bend_does_not_turn_a_reversal_into_a_hairpin)
{
    start(horseshoe);
    hold_key(EAST, 3 * PACE + HALF + 1, 12, 2);
    press(NORTH);
    ASSERT_ENDS_IN(0, 0);
}

TEST(a_key_that_was_let_go_reverses_after_a_bend)
{
    run_east(horseshoe, 5 * PACE);
    press(EAST);
    ASSERT_ENDS_IN(0, 0);
}

TEST(a_tap_that_was_taken_for_a_repeat_reverses_the_second_time)
{
    run_east(horseshoe, 2 * PACE);
    for (int tap = 0; tap < 3; tap++) {
        press(EAST);
        pass(PACE + 2);
    }
    press(EAST);
    ASSERT_ENDS_IN(0, 0);
}

TEST(a_queued_turn_that_a_bend_has_put_behind_reverses_only_if_pressed_again)
{
    run_east(horseshoe, 3 * PACE + HALF + 1);
    press(EAST);
    pass(PACE);
    ck_assert_int_eq(world->player.body.at.facing, WEST);
    now += SECOND; /* as in slow time */
    press(EAST);
    ASSERT_ENDS_IN(0, 0);
}

static void start_carved(uint64_t seed)
{
    struct recipe recipe = recipe_default();
    recipe.carving.seed = seed;
    recipe.carving.strategy = strategy_at((size_t)(seed % strategy_count()));
    struct level *carved =
        recipe_make_level(&recipe, maze_carve(&recipe.carving), cast_load(NULL, 0, NULL, false));
    carved->monkey_home = carved->exit;
    enter(carved);
}

/* Only the press that begins a hold may reverse. The hardware's time runs at any of the speeds. */
static int hold_at_random(struct rng *rng, enum direction way)
{
    const int64_t tick_time = (TICK_TIME * 8) >> rng_below(rng, SPEED_COUNT);
    const int64_t rate = (20 + rng_below(rng, 160)) * MILLISECOND;
    int64_t due = now + (200 + rng_below(rng, 480)) * MILLISECOND;
    int bent_back = 0;
    press(way);
    tick();
    now -= TICK_TIME;
    for (uint32_t left = rng_below(rng, 200); left > 0; left--) {
        const int64_t next_tick = now + tick_time;
        while (due <= next_tick) {
            now = due;
            press(way);
            due += rate;
        }
        const bool faces_back = world->player.body.at.facing == direction_opposite(way);
        const enum command command = tick();
        ck_assert(!faces_back || command != command_toward(way));
        if (faces_back)
            bent_back++;
        now = next_tick;
    }
    return bent_back;
}

TEST(a_held_key_never_reverses)
{
    int bent_back = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct rng rng = {seed};
        start_carved(seed);
        for (int hold = 0; hold < 30; hold++) {
            steering = (struct steering){.arrived = steering.arrived};
            bent_back += hold_at_random(&rng, (enum direction)rng_below(&rng, 4));
        }
    }
    ck_assert_int_gt(bent_back, 1000);
}

TEST_EACH(an_early_turn_does_not_reverse_the_player_at_a_u_bend, HALF)
{
    run_east(horseshoe, 3 * PACE - _i);
    press(WEST);
    ASSERT_ENDS_IN(0, 1);
}

TEST(a_player_who_insists_or_is_hunted_reverses_at_a_u_bend)
{
    run_east(horseshoe, 3 * PACE - 2);
    press(WEST);
    now += SECOND;
    press(WEST);
    ck_assert_int_eq(tick(), COMMAND_WEST);
    run_east(horseshoe, 3 * PACE - 2);
    world->hunt = 1;
    press(WEST);
    ck_assert_int_eq(tick(), COMMAND_WEST);
}

TEST_EACH(after_a_rewind_a_turn_takes_the_nearer_of_two_openings, PACE - 1)
{
    const int past = 1 + _i;
    run_east(hall, PACE + past);
    steering = (struct steering){0};
    press(SOUTH);
    ASSERT_ENDS_IN(past <= HALF ? 1 : 2, 3);
}

TEST(a_turn_that_is_not_the_second_of_two_quick_keys_takes_the_nearer_opening)
{
    run_east(hall, 1);
    steering_stop(&steering);
    ASSERT_ENDS_IN(1, 1);
    press(EAST);
    pass(2);
    now += SECOND;
    press(SOUTH);
    ASSERT_ENDS_IN(1, 3);
}

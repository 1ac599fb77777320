/* Tests how presses of the rewind key are spread over frames. */
#include "screens/play/rewinder.h"

#include "monkeymaze/clock/scheduler.h"
#include "monkeymaze/modes/modes.h"
#include "support/drawn.h"
#include "support/test.h"

#define ALLOWANCE (10 * TICKS_PER_SECOND)

static struct game game;
static struct rewinder rewinder;
static int64_t now;

static uint32_t present(void)
{
    return recording_world(game.run)->tick;
}

static void start(const char *picture)
{
    game_release(&game);
    game = game_start(recording_new(
        drawn_bundle(&(struct drawn){.picture = picture,
                                     .rules = "[level]\nsafe-distance = 1\n[normal]\nrewind = 10\n"
                                              "[monster guard]\nsight = 6\nchase-pace = 40\n"})));
    rewinder = (struct rewinder){0};
    now = SECOND;
}

static void stand_for(uint32_t ticks)
{
    start("| @   m   X |");
    while (present() < ticks)
        game_play(&game, COMMAND_NONE);
}

static bool press(void)
{
    return rewinder_press(&rewinder, &game, now);
}

/* Returns how many frames it took. */
static int watch(void)
{
    int frames = 0;
    while (rewinder.owed > 0) {
        if (rewinder_advance(&rewinder, &game, now))
            frames++;
        now += FRAME_BUDGET;
    }
    return frames;
}

TEST(a_press_goes_back_a_second_over_several_frames_and_pays_for_it)
{
    stand_for(200);
    ck_assert(press());
    ck_assert_int_gt(watch(), 10);
    ck_assert_uint_eq(present(), 200 - TICKS_PER_SECOND);
    ck_assert_uint_eq(game_rewind_left(&game), ALLOWANCE - TICKS_PER_SECOND);
    ck_assert_uint_eq(game.run->assists.rewinds, 1);
}

TEST(frames_that_come_early_do_not_hurry_a_rewind)
{
    stand_for(200);
    press();
    ck_assert(rewinder_advance(&rewinder, &game, now));
    ck_assert(!rewinder_advance(&rewinder, &game, now + FRAME_BUDGET - 1));
    ck_assert(rewinder_advance(&rewinder, &game, now + FRAME_BUDGET));
}

TEST_EACH(presses_add_up_whether_tapped_or_typed_ahead, 2)
{
    stand_for(200);
    const int64_t gap = _i ? 150 * MILLISECOND : 0;
    for (int i = 0; i < 3; i++) {
        press();
        now += gap;
    }
    watch();
    ck_assert_uint_eq(present(), 200 - 3 * TICKS_PER_SECOND);
}

TEST(a_held_key_runs_back_steadily_and_stops_when_it_is_let_go)
{
    stand_for(1000);
    for (int frame = 0; frame < 50; frame++) {
        if (frame % 2 == 0)
            ck_assert(press());
        ck_assert_uint_le(rewinder.owed, TICKS_PER_SECOND);
        rewinder_advance(&rewinder, &game, now);
        now += FRAME_BUDGET;
    }
    watch();
    ck_assert_uint_eq(present(), 1000 - 3 * TICKS_PER_SECOND);
}

TEST(a_rewind_stops_at_the_start)
{
    stand_for(20);
    ck_assert(press());
    watch();
    ck_assert_uint_eq(present(), 0);
    ck_assert_uint_eq(game_rewind_left(&game), ALLOWANCE - 20);
    ck_assert(!press());
}

TEST(a_rewind_stops_when_the_allowance_is_spent)
{
    stand_for(1000);
    for (int i = 0; i < 15; i++)
        press();
    watch();
    ck_assert_uint_eq(present(), 1000 - ALLOWANCE);
    ck_assert(!press());
}

TEST(a_held_key_with_nothing_left_is_refused_every_time)
{
    stand_for(0);
    for (int i = 0; i < 3; i++) {
        ck_assert(!press());
        now += 30 * MILLISECOND;
    }
}

TEST(a_long_chase_is_undone_by_one_press_in_about_a_second)
{
    start("| @   .   .   .   .   .   .   G<  m   X |");
    while (present() < 100)
        game_play(&game, COMMAND_NONE);
    while (recording_world(game.run)->player.body.sheltered)
        game_play(&game, COMMAND_EAST);
    game_play(&game, COMMAND_STOP);
    while (recording_world(game.run)->status == WORLD_PLAYING && present() < 1000)
        game_play(&game, COMMAND_NONE);
    const uint32_t noticed_at = recording_world(game.run)->creatures[FIRST_MONSTER].noticed_at;
    ck_assert_uint_gt(present(), noticed_at + 4 * TICKS_PER_SECOND);
    ck_assert(press());
    ck_assert_int_lt(watch(), 70);
    ck_assert_uint_lt(present(), noticed_at);
}

TEST(finishing_goes_back_all_the_way_at_once)
{
    stand_for(200);
    press();
    rewinder_finish(&rewinder, &game, now);
    ck_assert_uint_eq(present(), 200 - TICKS_PER_SECOND);
    ck_assert(!rewinder_advance(&rewinder, &game, now + SECOND));
}

TEST(directions_are_ignored_during_a_rewind_and_for_a_moment_after)
{
    stand_for(200);
    ck_assert(!rewinder_ignores_directions(&rewinder, now));
    press();
    ck_assert(rewinder_ignores_directions(&rewinder, now));
    watch();
    ck_assert(rewinder_ignores_directions(&rewinder, now + 200 * MILLISECOND));
    ck_assert(!rewinder_ignores_directions(&rewinder, now + 500 * MILLISECOND));
}

TEST_EACH(a_held_step_key_goes_at_least_at_normal_speed_and_a_tap_is_one_tick, 3)
{
    const int64_t gap = (30 + 30 * _i) * MILLISECOND;
    struct stepper stepper = {0};
    int64_t stepped = 0;
    for (now = SECOND; now < 2 * SECOND; now += gap)
        stepper_press(&stepper, now);
    for (; now < 5 * SECOND; now += gap)
        stepped += stepper_press(&stepper, now) * TICK_TIME;
    ck_assert(stepped >= 3 * SECOND - gap && stepped < 5 * SECOND);
    ck_assert_uint_eq(stepper_press(&stepper, now + SECOND), 1);
}

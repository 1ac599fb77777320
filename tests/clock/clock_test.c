/* Tests the clock and its speeds. */
#include "monkeymaze/base/rng.h"
#include "monkeymaze/clock/clock.h"
#include "support/test.h"

static struct clock running_at(enum speed speed)
{
    struct clock clock;
    clock_reset(&clock, 0);
    clock_set_scale(&clock, speed_scale(speed));
    clock_start(&clock);
    return clock;
}

TEST(a_reset_clock_waits_at_zero)
{
    struct clock clock = running_at(SPEED_DOUBLE);
    clock_advance(&clock, SECOND);
    clock_reset(&clock, SECOND);
    clock_advance(&clock, 5 * SECOND);
    ck_assert_int_eq(clock.system_time, 0);
    ck_assert_int_eq(clock.virtual_time, 0);
    ck_assert_int_eq(clock_speed(&clock), SPEED_NORMAL);
}

TEST(an_hour_at_the_slowest_speed_is_exactly_450_seconds)
{
    struct clock clock = running_at(SPEED_EIGHTH);
    for (int64_t now = 0; now < 3600 * SECOND; now += 19999999)
        clock_advance(&clock, now);
    clock_advance(&clock, 3600 * SECOND);
    ck_assert_int_eq(clock.virtual_time, 450 * SECOND);
    ck_assert_int_eq(clock.remainder, 0);
}

TEST(a_year_in_one_step_does_not_overflow)
{
    const int64_t year = SECOND * 3600 * 24 * 365;
    struct clock clock = running_at(SPEED_QUADRUPLE);
    clock_advance(&clock, year);
    ck_assert_int_eq(clock.virtual_time, 4 * year);
}

TEST(hardware_time_that_steps_back_is_not_counted_twice)
{
    struct clock clock = running_at(SPEED_NORMAL);
    clock_advance(&clock, 100);
    clock_advance(&clock, 40);
    ck_assert_int_eq(clock.virtual_time, 100);
    clock_advance(&clock, 101);
    ck_assert_int_eq(clock.virtual_time, 101);
}

TEST_EACH(pauses_and_scales_never_make_time_jump_or_drift, 20)
{
    struct rng rng = {(uint64_t)_i};
    struct clock clock = running_at(SPEED_NORMAL);
    int64_t now = 0;
    int64_t unpaused = 0;
    int64_t eighths = 0;
    for (int i = 0; i < 1000; i++) {
        const uint32_t speed = rng_below(&rng, SPEED_COUNT);
        const bool runs = rng_below(&rng, 3) > 0;
        const int64_t elapsed = rng_below(&rng, 50000000);
        clock_set_scale(&clock, speed_scale(speed));
        (runs ? clock_start : clock_stop)(&clock);
        now += elapsed;
        unpaused += runs ? elapsed : 0;
        eighths += runs ? elapsed << speed : 0;
        clock_advance(&clock, now);
        ck_assert(clock.system_time == unpaused && clock.virtual_time == eighths / 8);
    }
}

TEST_EACH(the_wait_for_a_virtual_time_is_the_shortest_that_reaches_it, SPEED_COUNT)
{
    struct clock clock = running_at((enum speed)_i);
    clock_advance(&clock, 12345);
    const int64_t due = 12345 + clock_until_virtual(&clock, 20 * MILLISECOND + 1);
    clock_advance(&clock, due - 1);
    ck_assert_int_lt(clock.virtual_time, 20 * MILLISECOND + 1);
    clock_advance(&clock, due);
    ck_assert_int_ge(clock.virtual_time, 20 * MILLISECOND + 1);
    ck_assert_int_eq(clock_until_virtual(&clock, 0), 0);
}

TEST(a_restored_clock_goes_on_as_the_saved_one_does)
{
    struct clock clock = running_at(SPEED_EIGHTH);
    clock_advance(&clock, 1003);
    const struct clock saved = clock_save(&clock);
    struct clock restored;
    ck_assert(clock_restore(&restored, &saved, 77 * SECOND));
    clock_advance(&clock, 1003 + 5);
    clock_advance(&restored, 77 * SECOND + 5);
    ck_assert_int_eq(restored.virtual_time, 126);
    clock = clock_save(&clock);
    restored = clock_save(&restored);
    ck_assert_mem_eq(&restored, &clock, sizeof clock);
}

static const struct clock impossible[] = {
    {.scale = 0},
    {.scale = INT64_MAX},
    {.scale = SCALE_ONE, .virtual_time = -1},
    {.scale = SCALE_ONE, .system_time = INT64_MAX},
    {.scale = SCALE_ONE, .remainder = SCALE_ONE},
    {.scale = SCALE_ONE, .running = 2},
};

TEST_EACH(an_impossible_clock_is_not_restored, COUNT_OF(impossible))
{
    struct clock clock = running_at(SPEED_HALF);
    ck_assert(!clock_restore(&clock, &impossible[_i], 0));
    ck_assert_int_eq(clock_speed(&clock), SPEED_HALF);
}

static const char *parsed(const char *text)
{
    enum speed speed = SPEED_COUNT;
    return speed_parse(text, &speed) ? speed_name(speed) : "refused";
}

TEST(speeds_are_read_as_people_write_them)
{
    for (enum speed speed = 0; speed < SPEED_COUNT; speed++)
        ck_assert_str_eq(parsed(speed_name(speed)), speed_name(speed));
    const char *const halves[] = {"0.5", ".5", ".5x", "0.50", "0.5X"};
    for (size_t i = 0; i < COUNT_OF(halves); i++)
        ck_assert_str_eq(parsed(halves[i]), "0.5x");
    ck_assert_str_eq(parsed("2.0"), "2x");
    const char *const wrong[] = {"",  "x",  ".",   "0",    "3",   "10",
                                 "5", "-1", "1xx", "0.5.", "1..", "0.05"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        ck_assert_str_eq(parsed(wrong[i]), "refused");
}

TEST(shifting_speed_stays_at_either_end)
{
    struct clock clock = running_at(SPEED_DOUBLE);
    clock_shift_speed(&clock, 1);
    clock_shift_speed(&clock, 1);
    ck_assert_int_eq(clock_speed(&clock), SPEED_QUADRUPLE);
    clock_shift_speed(&clock, -9);
    ck_assert_int_eq(clock_speed(&clock), SPEED_EIGHTH);
}

TEST(the_hardware_clock_moves_forwards)
{
    const int64_t first = clock_hardware_now();
    int64_t next = first;
    while (next == first)
        next = clock_hardware_now();
    ck_assert_int_gt(next, first);
}

/* Tests when the scheduler runs tasks, draws frames and sleeps. */
#include "monkeymaze/base/rng.h"
#include "monkeymaze/clock/scheduler.h"
#include "support/test.h"

#define TICK (20 * MILLISECOND)

/* A game loop that runs on simulated hardware time. */
struct loop {
    struct clock clock;
    struct scheduler scheduler;
    int64_t now;
    int64_t ticks, last_tick, saves, frames, pictures;
};

static void tick(void *context)
{
    struct loop *loop = context;
    if (++loop->ticks == loop->last_tick)
        clock_stop(&loop->clock);
}

static void count(void *counter)
{
    ++*(int64_t *)counter;
}

static struct loop *loop_at(enum speed speed)
{
    struct loop *loop = test_keep(mem_alloc(1, sizeof *loop));
    clock_reset(&loop->clock, 0);
    clock_set_scale(&loop->clock, speed_scale(speed));
    clock_start(&loop->clock);
    loop->scheduler.clock = &loop->clock;
    scheduler_add(&loop->scheduler, (struct task){TASK_VIRTUAL, TICK, tick, loop});
    scheduler_add(&loop->scheduler, (struct task){TASK_VIRTUAL, 30 * SECOND, count, &loop->saves});
    scheduler_add(&loop->scheduler, (struct task){TASK_FRAME, 0, count, &loop->frames});
    return loop;
}

/* Sleeps, and then runs a frame whose tasks and drawing take the given times. Returns the length of
 * the next sleep. */
static int64_t frame(struct loop *loop, int64_t sleep, int64_t working, int64_t drawing)
{
    loop->now += sleep;
    scheduler_begin_frame(&loop->scheduler, loop->now);
    loop->now += working;
    if (scheduler_may_draw(&loop->scheduler, loop->now)) {
        loop->pictures++;
        loop->now += drawing;
    }
    return scheduler_end_frame(&loop->scheduler, loop->now);
}

TEST_EACH(it_wakes_once_a_tick_but_at_most_once_a_budget, SPEED_COUNT)
{
    static const int64_t ticks_a_frame[] = {1, 1, 1, 1, 2, 4};
    static const int64_t milliseconds_a_frame[] = {160, 80, 40, 20, 20, 20};
    const int64_t lateness = MILLISECOND / 10;
    struct loop *loop = loop_at((enum speed)_i);
    int64_t sleep = frame(loop, milliseconds_a_frame[_i] * MILLISECOND, 0, 0);
    for (int i = 1; i < 100; i++)
        sleep = frame(loop, sleep + lateness, 0, MILLISECOND);
    ck_assert_int_eq(loop->ticks, 100 * ticks_a_frame[_i]);
    ck_assert_int_eq(loop->now / MILLISECOND, 100 * milliseconds_a_frame[_i] + 1);
    ck_assert_int_eq(scheduler_load(&loop->scheduler), 5);
}

TEST(a_key_between_ticks_does_not_delay_the_next)
{
    struct loop *loop = loop_at(SPEED_NORMAL);
    frame(loop, TICK, 0, 0);
    ck_assert_int_eq(frame(loop, 15 * MILLISECOND, 0, 0), 5 * MILLISECOND);
}

TEST(a_stopped_clock_sleeps_for_ever_and_runs_only_frame_tasks)
{
    struct loop *loop = loop_at(SPEED_NORMAL);
    clock_stop(&loop->clock);
    ck_assert(scheduler_begin_frame(&loop->scheduler, 100 * SECOND));
    ck_assert(scheduler_may_draw(&loop->scheduler, 101 * SECOND));
    ck_assert_int_eq(scheduler_end_frame(&loop->scheduler, 101 * SECOND), FOREVER);
    ck_assert_int_eq(loop->ticks + loop->saves, 0);
    ck_assert_int_eq(loop->frames, 1);
}

TEST_EACH(a_tick_that_stops_the_clock_is_the_last, SPEED_COUNT)
{
    struct loop *loop = loop_at((enum speed)_i);
    loop->last_tick = 3;
    clock_set_virtual(&loop->clock, 1); /* so that no tick falls on a whole nanosecond at 4x */
    for (int i = 0; i < 9; i++)
        frame(loop, CATCH_UP_LIMIT, 0, 0);
    ck_assert_int_eq(loop->ticks, 3);
    ck_assert_int_eq(loop->clock.virtual_time, 3 * TICK);
}

TEST(ticks_go_on_from_wherever_virtual_time_is_set)
{
    struct loop *loop = loop_at(SPEED_NORMAL);
    frame(loop, 5 * TICK + 7, 0, 0);
    clock_set_virtual(&loop->clock, 2 * TICK);
    frame(loop, TICK - 1, 0, 0);
    ck_assert_int_eq(loop->ticks, 5);
    frame(loop, 1, 0, 0);
    ck_assert_int_eq(loop->ticks, 6);
}

TEST(a_gap_stops_the_clock_and_runs_no_tick)
{
    struct loop *loop = loop_at(SPEED_NORMAL);
    ck_assert(!scheduler_begin_frame(&loop->scheduler, GAP_LIMIT + 1));
    ck_assert(!loop->clock.running);
    ck_assert_int_eq(loop->clock.virtual_time, 0);
    clock_start(&loop->clock);
    ck_assert(scheduler_begin_frame(&loop->scheduler, GAP_LIMIT + 1 + TICK));
    ck_assert_int_eq(loop->ticks, 1);
}

TEST(catching_up_is_capped)
{
    struct loop *loop = loop_at(SPEED_NORMAL);
    ck_assert(scheduler_begin_frame(&loop->scheduler, GAP_LIMIT));
    ck_assert_int_eq(loop->ticks, CATCH_UP_LIMIT / TICK);
    ck_assert_int_eq(loop->clock.virtual_time, CATCH_UP_LIMIT);
}

TEST(frames_over_budget_skip_pictures_but_no_tick_and_recover)
{
    struct loop *loop = loop_at(SPEED_NORMAL);
    int64_t sleep = 0;
    for (int i = 0; i < 60; i++)
        sleep = frame(loop, sleep, 30 * MILLISECOND, 0);
    ck_assert_int_eq(scheduler_load(&loop->scheduler), 150);
    ck_assert_int_eq(loop->pictures, 10);
    for (int i = 0; i < 10; i++)
        sleep = frame(loop, sleep, 0, 0);
    ck_assert_int_eq(loop->pictures, 20);
    ck_assert_uint_eq(loop->scheduler.skipped_frames, 50);
    ck_assert_int_eq(loop->ticks, loop->now / TICK);
}

TEST(a_slow_picture_costs_the_next_one)
{
    struct loop *loop = loop_at(SPEED_NORMAL);
    for (int i = 0; i < 10; i++)
        frame(loop, 0, 0, 50 * MILLISECOND);
    ck_assert_int_eq(loop->pictures, 5);
}

TEST_EACH(tasks_keep_step_with_their_times_whatever_happens, 20)
{
    struct rng rng = {(uint64_t)_i};
    struct loop *loop = loop_at(SPEED_NORMAL);
    int64_t eighths = 0;
    for (int i = 0; i < 2000; i++) {
        const uint32_t speed = rng_below(&rng, SPEED_COUNT);
        const bool runs = rng_below(&rng, 4) > 0;
        const int64_t elapsed = rng_below(&rng, (uint32_t)CATCH_UP_LIMIT);
        clock_set_scale(&loop->clock, speed_scale(speed));
        (runs ? clock_start : clock_stop)(&loop->clock);
        frame(loop, elapsed, 0, 0);
        eighths += runs ? elapsed << speed : 0;
        ck_assert(loop->clock.virtual_time == eighths / 8 && loop->ticks == eighths / 8 / TICK);
    }
    ck_assert_int_gt(loop->saves, 0);
    ck_assert_int_eq(loop->saves, loop->clock.virtual_time / (30 * SECOND));
}

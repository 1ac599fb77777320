/* Tasks do not store when they are next due. That is computed from the clock, so it stays correct
 * after the clock is set. */
#include "monkeymaze/clock/scheduler.h"

#include <assert.h>

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t greatest(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

void scheduler_add(struct scheduler *scheduler, struct task task)
{
    assert(scheduler->task_count < SCHEDULER_TASK_MAX);
    scheduler->tasks[scheduler->task_count++] = task;
}

static int64_t next_multiple(int64_t time, int64_t period)
{
    return (time / period + 1) * period;
}

/* Returns the hardware time that remains until the task is due. */
static int64_t until_due(const struct task *task, const struct clock *clock)
{
    if (task->timing == TASK_VIRTUAL)
        return clock_until_virtual(clock, next_multiple(clock->virtual_time, task->period));
    return FOREVER;
}

static int64_t until_any_due(const struct scheduler *scheduler)
{
    int64_t soonest = FOREVER;
    for (int i = 0; i < scheduler->task_count; i++)
        soonest = least(soonest, until_due(&scheduler->tasks[i], scheduler->clock));
    return soonest;
}

/* Above 1x speed, virtual time passes a task's due time by a few nanoseconds. If the task stops the
 * clock, virtual time is set back to exactly the due time. */
static void run_timed_task(const struct task *task, struct clock *clock)
{
    const int64_t reached = clock->virtual_time;
    task->run(task->context);
    const bool was_set = clock->virtual_time != reached;
    if (!clock->running && !was_set)
        clock_set_virtual(clock, reached - reached % task->period);
}

static void run_tasks_due_in(struct scheduler *scheduler, int64_t wait)
{
    struct clock *clock = scheduler->clock;
    const struct clock before = *clock;
    clock_advance(clock, before.hardware_time + wait);
    /* The next frame is timed from when this one was due, so that late wake-ups do not
     * accumulate. */
    scheduler->earliest_wake = clock->hardware_time + FRAME_BUDGET;
    for (int i = 0; i < scheduler->task_count; i++)
        if (until_due(&scheduler->tasks[i], &before) == wait)
            run_timed_task(&scheduler->tasks[i], clock);
}

static void catch_up(struct scheduler *scheduler, int64_t now)
{
    struct clock *clock = scheduler->clock;
    clock_skip(clock, now - CATCH_UP_LIMIT);
    while (clock->running) {
        const int64_t wait = until_any_due(scheduler);
        if (wait > now - clock->hardware_time)
            break;
        run_tasks_due_in(scheduler, wait);
    }
    clock_advance(clock, now);
}

bool scheduler_begin_frame(struct scheduler *scheduler, int64_t now)
{
    struct clock *clock = scheduler->clock;
    const bool is_gap = clock->running && now - clock->hardware_time > GAP_LIMIT;
    if (is_gap)
        clock_stop(clock);
    clock_begin_frame(clock, now);
    catch_up(scheduler, now);
    for (int i = 0; i < scheduler->task_count; i++)
        if (scheduler->tasks[i].timing == TASK_FRAME)
            scheduler->tasks[i].run(scheduler->tasks[i].context);
    return !is_gap;
}

bool scheduler_may_draw(struct scheduler *scheduler, int64_t now)
{
    const struct clock *clock = scheduler->clock;
    const int64_t last_overrun = greatest(clock->frame_took - FRAME_BUDGET, 0);
    const bool is_over_budget = now - clock->frame_began + last_overrun > FRAME_BUDGET;
    if (!clock->running || !is_over_budget || scheduler->skips_in_a_row >= SKIPS_IN_A_ROW_MAX) {
        scheduler->skips_in_a_row = 0;
        return true;
    }
    scheduler->skips_in_a_row++;
    scheduler->skipped_frames++;
    return false;
}

int64_t scheduler_end_frame(struct scheduler *scheduler, int64_t now)
{
    struct clock *clock = scheduler->clock;
    clock_end_frame(clock, now);
    if (!clock->running)
        return FOREVER;
    /* The sleep is capped even if no task is due, because the next frame would skip any time beyond
     * CATCH_UP_LIMIT. */
    const int64_t wait = least(until_any_due(scheduler), CATCH_UP_LIMIT - FRAME_BUDGET);
    const int64_t wake_at = greatest(clock->hardware_time + wait, scheduler->earliest_wake);
    return greatest(wake_at - now, 0);
}

int64_t scheduler_load(const struct scheduler *scheduler)
{
    return scheduler->clock->frame_took / (FRAME_BUDGET / 100);
}

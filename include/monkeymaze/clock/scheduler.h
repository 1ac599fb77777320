/* Runs a clock's tasks frame by frame, within a budget. It owns nothing. One turn of a loop is:
 *
 *     scheduler_begin_frame(s, clock_hardware_now());        the ticks and tasks that are due
 *     ...                                                    act on keys: stop, start, scale, set
 *     if (changed && scheduler_may_draw(s, clock_hardware_now()))
 *         ...                                                draw
 *     sleep = scheduler_end_frame(s, clock_hardware_now());  wait that long, or for a key
 *
 * Keys act on a clock that has just been brought up to date, so a pause adds and loses nothing. */
#ifndef MONKEYMAZE_CLOCK_SCHEDULER_H
#define MONKEYMAZE_CLOCK_SCHEDULER_H

#include "monkeymaze/clock/clock.h"

#define FRAME_BUDGET (20 * MILLISECOND)
#define CATCH_UP_LIMIT (200 * MILLISECOND) /* time lost beyond this is not made up for */
#define GAP_LIMIT SECOND                   /* a longer gap between frames stops the clock */

enum { SCHEDULER_TASK_MAX = 8, SKIPS_IN_A_ROW_MAX = 5 };

enum task_timing {
    TASK_VIRTUAL, /* whenever virtual time runs on to a multiple of the period */
    TASK_SYSTEM,  /* likewise for system time */
    TASK_FRAME,   /* once a frame, after the timed tasks, even while the clock is stopped */
};

/* A task may stop, scale or set the clock. If a virtual task stops it, virtual time stays exactly
 * where that task was due. Setting virtual time runs no task, and needs no other call. */
struct task {
    enum task_timing timing;
    int64_t period; /* from a millisecond to an hour; unused by TASK_FRAME */
    void (*run)(void *context);
    void *context;
};

/* Starts as `(struct scheduler){.clock = &clock}`. The clock must outlive it. */
struct scheduler {
    struct clock *clock;
    struct task tasks[SCHEDULER_TASK_MAX];
    int task_count;
    int64_t earliest_wake; /* in hardware time; it keeps frames a budget apart */
    int skips_in_a_row;
    uint64_t skipped_frames; /* in all */
};

/* Tasks that are due together run in the order in which they were added. */
void scheduler_add(struct scheduler *scheduler, struct task task);

/* Brings the clock up to `now`, running each task as its time comes. Returns false after a gap
 * (a suspend, a machine asleep, a stalled terminal), which stops the clock and is not counted. */
bool scheduler_begin_frame(struct scheduler *scheduler, int64_t now);

/* Ask at most once a frame. False counts a skipped frame: this one, with what the last overran, is
 * over budget. A stopped clock always draws, because no later frame would. */
bool scheduler_may_draw(struct scheduler *scheduler, int64_t now);

/* Returns how long to sleep: until a task is due, but with frames a budget apart, so that 4x runs
 * four ticks in each. FOREVER while the clock is stopped. */
int64_t scheduler_end_frame(struct scheduler *scheduler, int64_t now);

/* The time that the last frame took, in percent of the budget. */
int64_t scheduler_load(const struct scheduler *scheduler);

#endif

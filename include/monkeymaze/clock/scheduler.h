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
/* A frame catches up on at most this much time, and skips any more. */
#define CATCH_UP_LIMIT (200 * MILLISECOND)
#define GAP_LIMIT SECOND /* a longer gap between frames stops the clock */

enum { SCHEDULER_TASK_MAX = 8, SKIPS_IN_A_ROW_MAX = 5 };

enum task_timing {
    TASK_VIRTUAL, /* runs each time that virtual time reaches a multiple of the period */
    TASK_FRAME,   /* once a frame, after the timed tasks, even while the clock is stopped */
};

/* A task may stop the clock, change its scale or set it. If a virtual task stops the clock, virtual
 * time stays exactly at the time when that task was due. Setting virtual time does not run any
 * task, and the scheduler does not need to be told about it. */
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
    uint64_t skipped_frames; /* the total since the scheduler was created */
};

/* Tasks that are due together run in the order in which they were added. */
void scheduler_add(struct scheduler *scheduler, struct task task);

/* Advances the clock to `now`, and runs each task at the time when it is due. If more than
 * GAP_LIMIT has passed since the last frame, it instead stops the clock, discards that time and
 * returns false. That happens when the program is suspended, the computer sleeps or the terminal
 * stalls. */
bool scheduler_begin_frame(struct scheduler *scheduler, int64_t now);

/* Returns whether to draw this frame. Call it at most once a frame. It returns false, and counts a
 * skipped frame, if the time used so far plus the last frame's overrun exceeds the budget. While
 * the clock is stopped it always returns true, because no later frame would draw. */
bool scheduler_may_draw(struct scheduler *scheduler, int64_t now);

/* Returns how long to sleep until the next task is due, or FOREVER if the clock is stopped. Frames
 * are kept at least FRAME_BUDGET apart, so at 4x speed each frame runs four ticks. */
int64_t scheduler_end_frame(struct scheduler *scheduler, int64_t now);

/* Returns the duration of the last frame as a percentage of FRAME_BUDGET. */
int64_t scheduler_load(const struct scheduler *scheduler);

#endif

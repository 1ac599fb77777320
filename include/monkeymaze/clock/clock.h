/* Three times, in nanoseconds: hardware time, which is passed in; system time, which starts at
 * zero and is frozen while the clock is stopped; and virtual time, which is also scaled and can be
 * set. A clock is a plain value that owns nothing.
 *
 * Time passes only in the calls that take `now`. The others act at the last time passed in. */
#ifndef MONKEYMAZE_CLOCK_CLOCK_H
#define MONKEYMAZE_CLOCK_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)
#define FOREVER INT64_MAX

enum { SCALE_ONE = 1 << 16 }; /* scales are Q16.16 */

struct clock {
    int64_t hardware_time; /* the last one passed in */
    int64_t system_time;
    int64_t virtual_time;
    int64_t remainder; /* virtual time short of a nanosecond, in 1/SCALE_ONE */
    int64_t scale;
    int64_t running;     /* 0 or 1; as wide as the rest, so that a clock has no padding */
    int64_t frame_began; /* in hardware time */
    int64_t frame_took;  /* by the last frame that ended */
};

/* Reads the hardware clock, which counts on while the machine sleeps. Nothing else here does. */
int64_t clock_hardware_now(void);

/* Stopped, at zero and at 1x. */
void clock_reset(struct clock *clock, int64_t now);

/* Lets the time up to `now` pass. A clock that has a scheduler is advanced by it alone. */
void clock_advance(struct clock *clock, int64_t now);

/* Forgets the time up to `now`, as if the clock had been stopped for it. */
void clock_skip(struct clock *clock, int64_t now);

void clock_start(struct clock *clock);
void clock_stop(struct clock *clock);

/* `scale` lies between the slowest speed's and the fastest's. */
void clock_set_scale(struct clock *clock, int64_t scale);

/* For a rewind, a seek or a single step. `time` is not negative. */
void clock_set_virtual(struct clock *clock, int64_t time);

/* The hardware time that a running clock needs to reach virtual `time`, at most an hour ahead. */
int64_t clock_until_virtual(const struct clock *clock, int64_t time);

void clock_begin_frame(struct clock *clock, int64_t now);
void clock_end_frame(struct clock *clock, int64_t now);

/* The clock without its hardware times, which would mean nothing to another process. */
struct clock clock_save(const struct clock *clock);

/* Goes on from `saved` as of `now`. False, with `clock` untouched, if no clock could have been in
 * that state, so `saved` may come straight from a file. */
bool clock_restore(struct clock *clock, const struct clock *saved, int64_t now);

enum speed {
    SPEED_EIGHTH,
    SPEED_QUARTER,
    SPEED_HALF,
    SPEED_NORMAL,
    SPEED_DOUBLE,
    SPEED_QUADRUPLE,
    SPEED_COUNT,
};

#define SPEED_CHOICES "0.125, 0.25, 0.5, 1, 2 or 4" /* for messages */

const char *speed_name(enum speed speed); /* such as "0.5x" */
int64_t speed_scale(enum speed speed);

/* Takes "0.5", ".5", "0.50" and "0.5x" alike. False, with `*speed` untouched, for anything else. */
bool speed_parse(const char *text, enum speed *speed);

/* The slowest speed that is at least the clock's. */
enum speed clock_speed(const struct clock *clock);

/* Moves `steps` speeds faster, or slower if negative, and stays at either end. */
void clock_shift_speed(struct clock *clock, int steps);

#endif

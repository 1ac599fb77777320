/* A clock tracks three times, in nanoseconds. Hardware time is real time, which the caller passes
 * in as `now`. System time starts at zero and advances only while the clock runs. Virtual time is
 * like system time, but it is multiplied by the game speed and can be set. Time advances only in
 * functions that take `now`, and the others act at the last `now` that was passed in. A clock owns
 * no memory and can be copied. */
#ifndef MONKEYMAZE_CLOCK_CLOCK_H
#define MONKEYMAZE_CLOCK_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)
#define FOREVER INT64_MAX

/* A scale is a fixed-point number with 16 fractional bits. */
enum { SCALE_ONE = 1 << 16 };

struct clock {
    int64_t hardware_time; /* the last `now` that was passed in */
    int64_t system_time;
    int64_t virtual_time;
    int64_t remainder; /* the fraction of a virtual nanosecond, in units of 1/SCALE_ONE */
    int64_t scale;
    /* This is 0 or 1. It is as wide as the other fields so that the struct has no padding. */
    int64_t running;
    int64_t frame_began; /* in hardware time */
    int64_t frame_took;  /* the duration of the last completed frame */
};

/* Reads the hardware clock, which keeps counting while the computer sleeps. No other function here
 * reads the real time. */
int64_t clock_hardware_now(void);

/* Leaves the clock stopped, with system and virtual time at zero and the speed at 1x. */
void clock_reset(struct clock *clock, int64_t now);

/* Advances the clock to `now`. If the clock has a scheduler, only the scheduler may call this. */
void clock_advance(struct clock *clock, int64_t now);

/* Moves hardware time to `now` without advancing system or virtual time. */
void clock_skip(struct clock *clock, int64_t now);

void clock_start(struct clock *clock);
void clock_stop(struct clock *clock);

/* `scale` must be between the scales of the slowest and the fastest speed. */
void clock_set_scale(struct clock *clock, int64_t scale);

/* Sets virtual time, for a rewind, a seek or a single step. `time` must not be negative. */
void clock_set_virtual(struct clock *clock, int64_t time);

/* Returns how much hardware time a running clock needs to reach the virtual `time`, which must be
 * at most an hour ahead. */
int64_t clock_until_virtual(const struct clock *clock, int64_t time);

void clock_begin_frame(struct clock *clock, int64_t now);
void clock_end_frame(struct clock *clock, int64_t now);

/* Returns a copy to store in a file. Its hardware times are zeroed, because they would mean nothing
 * to another process. */
struct clock clock_save(const struct clock *clock);

/* Restores a saved clock at hardware time `now`. If `saved` is not a valid state, it returns false
 * and leaves `clock` unchanged, so `saved` may come straight from a file. */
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

/* Accepts forms such as "0.5", ".5", "0.50" and "0.5x". If the text is not one of the speeds, it
 * returns false and leaves `*speed` unchanged. */
bool speed_parse(const char *text, enum speed *speed);

/* Returns the slowest speed whose scale is at least the clock's scale. */
enum speed clock_speed(const struct clock *clock);

/* Makes the clock `steps` speeds faster, or slower if `steps` is negative. It stops at the fastest
 * and the slowest speed. */
void clock_shift_speed(struct clock *clock, int steps);

#endif

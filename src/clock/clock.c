#include "monkeymaze/clock/clock.h"

/* This is over a century. It leaves a restored clock enough room to keep running without
 * overflow. */
#define TIME_LIMIT (INT64_MAX / 2)

void clock_reset(struct clock *clock, int64_t now)
{
    *clock = (struct clock){.hardware_time = now, .scale = SCALE_ONE, .frame_began = now};
}

/* The multiplication is split in two, because elapsed * scale would overflow within ten hours. */
static void add_scaled(struct clock *clock, int64_t elapsed)
{
    const int64_t fraction = elapsed % SCALE_ONE * clock->scale + clock->remainder;
    clock->virtual_time += elapsed / SCALE_ONE * clock->scale + fraction / SCALE_ONE;
    clock->remainder = fraction % SCALE_ONE;
}

void clock_advance(struct clock *clock, int64_t now)
{
    const int64_t elapsed = now - clock->hardware_time;
    if (clock->running && elapsed > 0) {
        clock->system_time += elapsed;
        add_scaled(clock, elapsed);
    }
    clock_skip(clock, now);
}

void clock_skip(struct clock *clock, int64_t now)
{
    if (now > clock->hardware_time)
        clock->hardware_time = now;
}

void clock_start(struct clock *clock)
{
    clock->running = 1;
}

void clock_stop(struct clock *clock)
{
    clock->running = 0;
}

void clock_set_scale(struct clock *clock, int64_t scale)
{
    clock->scale = scale;
}

void clock_set_virtual(struct clock *clock, int64_t time)
{
    clock->virtual_time = time;
    clock->remainder = 0;
}

int64_t clock_until_virtual(const struct clock *clock, int64_t time)
{
    if (time <= clock->virtual_time)
        return 0;
    const int64_t missing = (time - clock->virtual_time) * SCALE_ONE - clock->remainder;
    return (missing + clock->scale - 1) / clock->scale; /* rounded up */
}

void clock_begin_frame(struct clock *clock, int64_t now)
{
    clock->frame_began = now;
}

void clock_end_frame(struct clock *clock, int64_t now)
{
    clock->frame_took = now - clock->frame_began;
}

struct clock clock_save(const struct clock *clock)
{
    struct clock saved = *clock;
    saved.hardware_time = 0;
    saved.frame_began = 0;
    saved.frame_took = 0;
    return saved;
}

static bool within(int64_t value, int64_t lowest, int64_t highest)
{
    return value >= lowest && value <= highest;
}

static bool is_possible(const struct clock *clock)
{
    return within(clock->system_time, 0, TIME_LIMIT) &&
           within(clock->virtual_time, 0, TIME_LIMIT) &&
           within(clock->remainder, 0, SCALE_ONE - 1) && within(clock->running, 0, 1) &&
           within(clock->scale, speed_scale(SPEED_EIGHTH), speed_scale(SPEED_QUADRUPLE));
}

bool clock_restore(struct clock *clock, const struct clock *saved, int64_t now)
{
    if (!is_possible(saved))
        return false;
    *clock = clock_save(saved);
    clock->hardware_time = now;
    clock->frame_began = now;
    return true;
}

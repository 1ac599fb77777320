#include "meter.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "monkeymaze/clock/clock.h"

/* the delay before the line first appears, and between updates */
#define INTERVAL (300 * MILLISECOND)

static bool show(void *context, uint32_t percent)
{
    struct meter *meter = context;
    const int64_t now = clock_hardware_now();
    if (now >= meter->next_at) {
        meter->width = fprintf(stderr, "\r%s: %3" PRIu32 "%% (Ctrl-C stops)", meter->work, percent);
        meter->next_at = now + INTERVAL;
    }
    return true;
}

struct progress *meter_start(struct meter *meter, const char *work)
{
    *meter = (struct meter){
        .progress = {.tell = isatty(STDERR_FILENO) ? show : NULL, .context = meter},
        .work = work,
        .next_at = clock_hardware_now() + INTERVAL,
    };
    return &meter->progress;
}

void meter_announce(struct meter *meter)
{
    if (meter->progress.tell)
        meter->width = fprintf(stderr, "%s... (Ctrl-C stops)", meter->work);
}

void meter_stop(const struct meter *meter)
{
    if (meter->width > 0)
        fprintf(stderr, "\r%*s\r", meter->width, "");
}

#include <time.h>

#include "monkeymaze/clock/clock.h"

/* On Linux, CLOCK_MONOTONIC stops while a laptop sleeps, so the scheduler would not notice the
 * gap. */
#ifdef CLOCK_BOOTTIME
#define HARDWARE_CLOCK CLOCK_BOOTTIME
#else
#define HARDWARE_CLOCK CLOCK_MONOTONIC
#endif

int64_t clock_hardware_now(void)
{
    struct timespec now;
    clock_gettime(HARDWARE_CLOCK, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

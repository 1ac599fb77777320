/* Shows a line of progress on standard error, if that is a terminal and the work takes long. Ctrl-C
 * simply ends the program, because there is nothing to save yet. */
#ifndef MONKEYMAZE_CLI_METER_H
#define MONKEYMAZE_CLI_METER_H

#include "monkeymaze/base/progress.h"

struct meter {
    struct progress progress;
    const char *work;
    /* `next_at` is the hardware time of the next update. */
    int64_t next_at;
    int width; /* the length of the line on the screen */
};

/* The struct must not be moved or copied until it is stopped. */
struct progress *meter_start(struct meter *meter, const char *work);

/* Shows the line at once, for long work that cannot report a percentage. */
void meter_announce(struct meter *meter);

void meter_stop(const struct meter *meter);

#endif

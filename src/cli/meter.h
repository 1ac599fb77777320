/* A line of progress on standard error, if that is a terminal and the work turns out to be long.
 * Ctrl-C interrupts such work in the usual way: there is nothing yet to save. */
#ifndef MONKEYMAZE_CLI_METER_H
#define MONKEYMAZE_CLI_METER_H

#include "monkeymaze/base/progress.h"

struct meter {
    struct progress progress;
    const char *work;
    int64_t next_at;
    int width; /* of what it has shown */
};

/* The meter must not move until it is stopped. */
struct progress *meter_start(struct meter *meter, const char *work);

/* For long work that cannot tell how far it is: shows the line at once. */
void meter_announce(struct meter *meter);

void meter_stop(const struct meter *meter);

#endif

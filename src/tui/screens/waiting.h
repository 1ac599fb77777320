/* The panel that shows while the player waits for long work, and lets them stop it. */
#ifndef MONKEYMAZE_TUI_WAITING_H
#define MONKEYMAZE_TUI_WAITING_H

#include "app.h"

struct wait {
    struct progress progress;
    const struct bindings *bindings;
    const char *work;
    int64_t next_at;
    bool must_quit; /* it was stopped by quitting */
};

/* Returns the progress to give to the work. `wait` must not move until that is done. */
struct progress *waiting_start(struct wait *wait, const struct app *app, const char *work);

#endif

/* The screen that shows the progress of long work, and lets the player stop it. */
#ifndef MONKEYMAZE_UI_BUSY_H
#define MONKEYMAZE_UI_BUSY_H

#include "monkeymaze/base/progress.h"
#include "monkeymaze/ui/ui.h"

struct busy {
    struct progress progress;
    struct ui *ui;
    struct screen screen;
    const char *work; /* such as "Loading" */
    uint32_t percent;
    int64_t next_at;
};

/* Returns the progress to pass to the work. `busy` must not move until the work has ended. */
struct progress *busy_start(struct busy *busy, struct ui *ui, const char *work);

#endif

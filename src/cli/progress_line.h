/* Shows a line of progress on standard error, if that is a terminal and the work takes long. Ctrl-C
 * simply ends the program, because there is nothing to save yet. */
#ifndef MONKEYMAZE_CLI_PROGRESS_LINE_H
#define MONKEYMAZE_CLI_PROGRESS_LINE_H

#include "monkeymaze/base/progress.h"

struct progress_line {
    struct progress progress;
    const char *work;
    int64_t next_at; /* the hardware time of the next update */
    int width;       /* the length of the line on the screen */
};

/* The struct must not be moved or copied until it is stopped. */
struct progress *progress_line_start(struct progress_line *line, const char *work);

/* Shows the line at once, for long work that cannot report a percentage. */
void progress_line_announce(struct progress_line *line);

void progress_line_stop(const struct progress_line *line);

#endif

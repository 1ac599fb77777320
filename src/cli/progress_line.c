#include "progress_line.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "monkeymaze/clock/clock.h"

/* the delay before the line first appears, and between updates */
#define INTERVAL (300 * MILLISECOND)

static bool show(void *context, uint32_t percent)
{
    struct progress_line *line = context;
    const int64_t now = clock_hardware_now();
    if (now >= line->next_at) {
        line->width = fprintf(stderr, "\r%s: %3" PRIu32 "%% (Ctrl-C stops)", line->work, percent);
        line->next_at = now + INTERVAL;
    }
    return true;
}

struct progress *progress_line_start(struct progress_line *line, const char *work)
{
    *line = (struct progress_line){
        .progress = {.tell = isatty(STDERR_FILENO) ? show : NULL, .context = line},
        .work = work,
        .next_at = clock_hardware_now() + INTERVAL,
    };
    return &line->progress;
}

void progress_line_announce(struct progress_line *line)
{
    if (line->progress.tell)
        line->width = fprintf(stderr, "%s... (Ctrl-C stops)", line->work);
}

void progress_line_stop(const struct progress_line *line)
{
    if (line->width > 0)
        fprintf(stderr, "\r%*s\r", line->width, "");
}

/* A slow job uses this to report its progress and to learn whether the user has interrupted it. */
#ifndef MONKEYMAZE_BASE_PROGRESS_H
#define MONKEYMAZE_BASE_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct progress {
    /* This callback returns false to interrupt the job. It may be NULL. */
    bool (*tell)(void *context, uint32_t percent);
    void *context;
    bool interrupted;
};

/* Reports progress, and returns whether the job should continue. After an interruption it always
 * returns false. */
static inline bool progress_tell(struct progress *progress, uint64_t done, uint64_t total)
{
    const uint32_t percent = done < total ? (uint32_t)(done * 100 / total) : 100;
    if (progress->tell && !progress->interrupted)
        progress->interrupted = !progress->tell(progress->context, percent);
    return !progress->interrupted;
}

#endif

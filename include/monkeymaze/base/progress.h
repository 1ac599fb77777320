/* A slow job reports its progress through this, and learns whether it has been interrupted. */
#ifndef MONKEYMAZE_BASE_PROGRESS_H
#define MONKEYMAZE_BASE_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct progress {
    bool (*tell)(void *context, uint32_t percent); /* false interrupts; NULL if nobody listens */
    void *context;
    bool interrupted;
};

/* Whether to go on. Once interrupted, it stays so. */
static inline bool progress_tell(struct progress *progress, uint64_t done, uint64_t total)
{
    const uint32_t percent = done < total ? (uint32_t)(done * 100 / total) : 100;
    if (progress->tell && !progress->interrupted)
        progress->interrupted = !progress->tell(progress->context, percent);
    return !progress->interrupted;
}

#endif

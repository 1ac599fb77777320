/* A recording's history has only the ticks that were not rewound. When a viewer reaches an echo,
 * this shows the walk and the rewind with which the player made it. */
#ifndef MONKEYMAZE_REPLAY_ECHO_PLAYBACK_H
#define MONKEYMAZE_REPLAY_ECHO_PLAYBACK_H

#include "monkeymaze/replay/history.h"

/* A zeroed value means that nothing is being shown. */
struct echo_playback {
    struct history *history; /* a copy of the run so far, followed by what is being shown */
    struct moves moves;
    uint32_t next;     /* the index of the current move */
    uint32_t done;     /* the ticks of that move that have been shown */
    uint32_t rest;     /* the steps left to pause before or after a rewind */
    bool is_rewinding; /* in the latest step */
};

/* Returns false unless the next tick of `run` releases an echo. */
bool echo_playback_begin(struct echo_playback *playback, const struct history *run);

/* Advances by one step, which should be shown for one tick. Returns false when only the release of
 * the echo remains, or if a damaged recording has an impossible move. */
bool echo_playback_advance(struct echo_playback *playback);

void echo_playback_release(struct echo_playback *playback); /* leaves it zeroed */

#endif

/* A recording holds only the run that stood. For someone who watches it, a detour plays again what
 * the player walked and rewound to make an echo. */
#ifndef MONKEYMAZE_REPLAY_ECHO_PLAYBACK_H
#define MONKEYMAZE_REPLAY_ECHO_PLAYBACK_H

#include "monkeymaze/replay/history.h"

/* Zeroed, there is none. */
struct echo_playback {
    struct history *history; /* its own: the run so far, and then what is being shown */
    struct moves moves;
    uint32_t next;     /* the move that is being made */
    uint32_t done;     /* ticks of it */
    uint32_t rest;     /* steps to stand still for, before and after a rewind */
    bool is_rewinding; /* in the latest step */
};

/* False unless the tick after the present of `run` releases an echo. */
bool echo_playback_begin(struct echo_playback *playback, const struct history *run);

/* One step, which takes a tick's time to watch. False once the release is all that is left, or if
 * a damaged recording has a move that cannot be made. */
bool echo_playback_advance(struct echo_playback *playback);

void echo_playback_release(struct echo_playback *playback); /* which leaves it zeroed */

#endif

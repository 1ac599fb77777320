/* Prints what the creatures of a run did, for `monkeymaze replay --trace`. monkeymaze(7) describes
 * the lines. */
#ifndef MONKEYMAZE_REPLAY_TRACE_H
#define MONKEYMAZE_REPLAY_TRACE_H

#include "monkeymaze/replay/recording.h"

/* Plays the run again from its start, and prints each state change and message in the order in
 * which they happen. It stops early if `out` cannot be written. */
void trace_write(FILE *out, const struct recording *run);

#endif

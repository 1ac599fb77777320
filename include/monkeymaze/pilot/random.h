/* A random search for a win that nobody notices. It runs, waits, whistles, drops bananas and sends
 * echoes at random in the real simulation. It shares no planning with the pilot, so it is a second
 * opinion on a claim that a level cannot be won in some way. Its wins may be long and may depend on
 * a single tick, so they say nothing about par or about fairness. */
#ifndef MONKEYMAZE_PILOT_RANDOM_H
#define MONKEYMAZE_PILOT_RANDOM_H

#include "monkeymaze/pilot/pilot.h"

enum { RANDOM_NODES = PILOT_NODES / 4 }; /* a usual budget */

/* Searches until it wins or the budget is spent. The same arguments give the same result on every
 * machine. A win is added to `*win`, which the caller releases. */
bool random_search(const struct level *level, struct solve_request request, uint64_t seed,
                   struct budget *budget, struct moves *win);

#endif

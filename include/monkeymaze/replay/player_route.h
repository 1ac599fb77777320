/* The route that the player took in a run, room by room, with the events along it. */
#ifndef MONKEYMAZE_REPLAY_PLAYER_ROUTE_H
#define MONKEYMAZE_REPLAY_PLAYER_ROUTE_H

#include "monkeymaze/replay/history.h"

/* These are in order of increasing importance. */
enum route_mark { ROUTE_STEP, ROUTE_GEM, ROUTE_NEAR_MISS, ROUTE_SEEN, ROUTE_CAUGHT, ROUTE_MARKS };

struct route_stop {
    uint32_t room;
    enum route_mark mark;
};

/* Each stop is in the same room as the previous stop or in a neighbouring room, except after a
 * catch. */
struct route {
    struct route_stop *stops;
    uint32_t count;
    uint32_t tally[ROUTE_MARKS];
};

/* Returns the route up to the present. A near miss is left out if a sighting or a catch follows
 * soon after it. The caller frees `stops`. */
struct route route_of(const struct level *level, const struct history *history);

#endif

/* The way that a run took, room by room, with what happened on it. */
#ifndef MONKEYMAZE_REPLAY_PLAYER_ROUTE_H
#define MONKEYMAZE_REPLAY_PLAYER_ROUTE_H

#include "monkeymaze/replay/history.h"

/* From the least to the most worth showing. */
enum route_mark { ROUTE_STEP, ROUTE_GEM, ROUTE_NEAR_MISS, ROUTE_SEEN, ROUTE_CAUGHT, ROUTE_MARKS };

struct route_stop {
    uint32_t room;
    enum route_mark mark;
};

/* Each stop is in the room of the one before or in a neighbour, except after a catch. */
struct route {
    struct route_stop *stops;
    uint32_t count;
    uint32_t tally[ROUTE_MARKS];
};

/* Up to the present. Light that came near and then found the player is no near miss.
 * The caller frees `stops`. */
struct route route_of(const struct level *level, const struct history *history);

#endif

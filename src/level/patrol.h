/* A monster's line of a level file: "1 north" for a post, or "1 2 via 5 3" for a route. */
#ifndef MONKEYMAZE_LEVEL_PATROL_H
#define MONKEYMAZE_LEVEL_PATROL_H

#include "sketch.h"

/* Adds the monster to the sketch's level. */
bool patrol_read(const struct sketch *sketch, uint32_t kind, struct span points);

/* A room that a monster's line names. */
struct stop {
    uint32_t room;
    bool is_via; /* it only passes through */
};

/* Few stops from which patrol_read lays that same route. Returns their count. */
uint32_t patrol_stops(const struct post *post, struct flood *flood, struct stop stops[ROUTE_MAX]);

#endif

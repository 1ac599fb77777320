/* A monster's line of a level file: "1 north" for a post, or "1 2 via 5 3" for a route. */
#ifndef MONKEYMAZE_LEVEL_MONSTER_LINE_H
#define MONKEYMAZE_LEVEL_MONSTER_LINE_H

#include "level_grid.h"

/* Adds the monster to the grid's level. */
bool monster_line_read(const struct level_grid *grid, uint32_t kind, struct span points);

/* A room that a monster's line names. */
struct stop {
    uint32_t room;
    bool is_via; /* it only passes through */
};

/* Few stops from which monster_line_read lays that same route. Returns their count. */
uint32_t monster_line_stops(const struct post *post, struct flood *flood,
                            struct stop stops[ROUTE_MAX]);

#endif

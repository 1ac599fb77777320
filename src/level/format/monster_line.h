/* Reads and writes a monster's line in a level file. "1 north" makes it stand at point 1, and "1 2
 * via 5 3" gives it a route. */
#ifndef MONKEYMAZE_LEVEL_MONSTER_LINE_H
#define MONKEYMAZE_LEVEL_MONSTER_LINE_H

#include "level_grid.h"

/* Adds the monster to the grid's level. */
bool monster_line_read(const struct level_grid *grid, uint32_t kind, struct span points);

/* A room that a monster's line names. */
struct stop {
    uint32_t room;
    bool is_via; /* The monster passes through without pausing. */
};

/* Finds a short list of stops from which monster_line_read would rebuild the post's route. Returns
 * their count. */
uint32_t monster_line_stops(const struct post *post, struct flood *flood,
                            struct stop stops[ROUTE_MAX]);

#endif

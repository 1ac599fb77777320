/* Light that moves from room to room, which a level has under the rule `straight-light = no`. That
 * includes every recording from 1.0 and 2.0. Fog and the placing of monsters use it too.
 * light.h has the usual, straight light.
 *
 * Light goes ahead, and for each room ahead may go one room outward, until a wall stops it. So it
 * is a cone in the open, and spills into the side openings of a corridor. It never turns inward,
 * so a pillar has a shadow.
 *
 *             . .
 *           . . . .
 *         G . . . . .      a reach of 5, a width of 2
 *           . . . .
 *             . .
 */
#ifndef MONKEYMAZE_WORLD_SIGHT_H
#define MONKEYMAZE_WORLD_SIGHT_H

#include "monkeymaze/maze/maze.h"
#include "monkeymaze/world/rules.h"

struct gaze {
    uint32_t room;
    enum direction facing;
    uint32_t reach; /* in rooms walked: at most SIGHT_MAX, or 256 for a beam */
    uint32_t width; /* on each side, at most WIDTH_MAX; 0 is a beam */
};

enum { SIGHT_ROOMS_MAX = (SIGHT_MAX + 1) * (2 * WIDTH_MAX + 1) };

/* Lists the visible rooms, starting with the gaze's own, and returns how many there are. */
uint32_t sight_cast(const struct maze *maze, struct gaze gaze, uint32_t rooms[SIGHT_ROOMS_MAX]);

/* Returns whether sight_cast would list `room`. */
bool sight_reaches(const struct maze *maze, struct gaze gaze, uint32_t room);

/* Returns the Manhattan distance between two rooms, ignoring walls. sight_cast measures its reach
 * in this way. It is never more than the walking distance. */
uint32_t sight_distance(const struct maze *maze, uint32_t a, uint32_t b);

#endif

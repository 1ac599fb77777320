/* What can be seen from a room. This is the one place that casts light. */
#ifndef MONKEYMAZE_WORLD_SIGHT_H
#define MONKEYMAZE_WORLD_SIGHT_H

#include "monkeymaze/maze/maze.h"

struct gaze {
    uint32_t room;
    enum direction facing;
    uint32_t reach; /* in rooms, at most SIGHT_REACH_MAX */
};

enum { SIGHT_REACH_MAX = 256, SIGHT_ROOMS_MAX = SIGHT_REACH_MAX + 1 };

/* Fills `rooms` with those in view, the gaze's own first, and returns how many. */
uint32_t sight_cast(const struct maze *maze, struct gaze gaze, uint32_t rooms[SIGHT_ROOMS_MAX]);

/* Whether that would list `room`. */
bool sight_reaches(const struct maze *maze, struct gaze gaze, uint32_t room);

#endif

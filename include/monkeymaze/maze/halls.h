/* Halls: open rectangles among the corridors, where light carries and there is room to dodge.
 * They follow from a carving alone, so whoever has that can learn where they are. */
#ifndef MONKEYMAZE_MAZE_HALLS_H
#define MONKEYMAZE_MAZE_HALLS_H

#include "monkeymaze/maze/carve.h"

enum { HALLS_MAX = 100 };

struct hall {
    uint32_t x, y;          /* of its top left room */
    uint32_t width, height; /* 4x3 to 5x4; down to 3x2 in a maze too small for those */
    /* Cover: one or two walls of a room that is not on the hall's edge, so there is a way round. */
    uint32_t pillar_room; /* NO_ROOM if the hall is bare */
    uint8_t pillar_walls; /* as wall bits */
};

/* The halls that maze_carve clears for this carving. Returns how many: as many of `plan->halls` as
 * fit, which in 19x10 is up to 7. No two touch, and none is near the top left room. */
uint32_t halls_plan(const struct carving *plan, struct hall halls[HALLS_MAX]);

bool hall_contains(const struct hall *hall, uint32_t x, uint32_t y);

#endif

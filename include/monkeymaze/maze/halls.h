/* Halls are open rectangles among the corridors, where light reaches further and the player can
 * dodge. Their positions can be computed from the carving plan alone. */
#ifndef MONKEYMAZE_MAZE_HALLS_H
#define MONKEYMAZE_MAZE_HALLS_H

#include "monkeymaze/maze/carve.h"

enum { HALLS_MAX = 100 };

struct hall {
    uint32_t x, y;          /* of its top left room */
    uint32_t width, height; /* 4x3 to 5x4; down to 3x2 in a maze too small for those */
    /* A pillar is one or two walls that give cover. Its room is not on the hall's edge, so the
     * player can walk around it. */
    uint32_t pillar_room; /* NO_ROOM if the hall is bare */
    uint8_t pillar_walls; /* as wall bits */
};

/* Computes the halls that maze_carve clears for this plan, and returns their number. That is as
 * many of `plan->halls` as fit, which is up to 7 in a 19x10 maze. No two halls touch, and none is
 * near the top left room. */
uint32_t halls_plan(const struct carving *plan, struct hall halls[HALLS_MAX]);

bool hall_contains(const struct hall *hall, uint32_t x, uint32_t y);

#endif

/* The shape of a monster's light. The simulation, the pilot and the picture all ask here.
 *
 * Light travels in straight lines. It covers a point that is within its range, inside its cone, and
 * not behind a wall. The cone widens until it is `width` from its middle line, and then stays that
 * wide.
 *
 *                . . . . .
 *            . . . . . . . .
 *         G . . . . . . . . .
 *            . . . . . . . .
 *                . . . . .
 *
 * Levels from before version 3 have light that fills whole rooms and flows around corners, as
 * sight.h describes. The same functions answer for that too. */
#ifndef MONKEYMAZE_WORLD_LIGHT_H
#define MONKEYMAZE_WORLD_LIGHT_H

#include "monkeymaze/world/mover.h"
#include "monkeymaze/world/sight.h"

/* An angle is clockwise from north, and a full turn is ANGLE_TURN. */
enum { ANGLE_QUARTER = 64, ANGLE_TURN = 4 * ANGLE_QUARTER };

static inline uint32_t direction_angle(enum direction direction)
{
    return (uint32_t)direction * ANGLE_QUARTER;
}

/* Returns `angle` turned toward `goal` the shorter way, at `ticks` for a quarter turn. A turn of
 * more than a quarter starts at twice that speed. With 0 ticks it returns `goal`. */
uint32_t angle_swing(uint32_t angle, uint32_t goal, uint32_t ticks);

struct light {
    /* Its range and width in rooms. A range of 0 means that the light is off. The room and the
     * facing matter only if the light is not straight. */
    struct gaze gaze;
    bool is_straight;
    struct position origin;
    uint32_t angle;
};

bool light_covers(const struct maze *maze, const struct light *light, struct position point);

/* Returns whether the light covers the mover's centre. */
bool light_covers_mover(const struct maze *maze, const struct light *light,
                        const struct mover *mover);

struct lit_room {
    uint32_t room;
    bool has_lit_middle;
    /* A wall bit for each open side, if light may fall on the way from the middle to that side. */
    uint8_t lit_ways;
};

enum { LIT_ROOMS_MAX = 1024 };

/* Lists every room that the light touches, nearest first, and returns how many there are. The list
 * may also have a few rooms that the light just misses. */
uint32_t light_find_rooms(const struct maze *maze, const struct light *light,
                          struct lit_room rooms[LIT_ROOMS_MAX]);

/* Lists exactly the rooms whose middle it covers. */
uint32_t light_find_middles(const struct maze *maze, const struct light *light,
                            uint32_t rooms[LIT_ROOMS_MAX]);

#endif

/* What a machine may know of the player without having noticed them.
 *
 * An echo counts as the player, so it is a decoy for these words too. Nobody is tracked in the
 * shelter of the start, or monsters would gather there to wait. */
#ifndef MONKEYMAZE_WORLD_TRACKING_H
#define MONKEYMAZE_WORLD_TRACKING_H

#include "actor.h"

enum { DISTANCE_MAX = 32 }; /* a creature cannot tell how far away anyone is beyond this */

struct track {
    const struct body *body; /* NULL if nobody has left the shelter */
    uint32_t distance;       /* walked, and at most DISTANCE_MAX */
};

/* An echo wins a tie. */
struct track tracking_nearest(const struct actor *actor);

/* Its goal becomes the room so far along the way that the nearest would run, or for a negative
 * number back the way that they came. It stops short where a runner would. */
void tracking_aim(const struct actor *actor, int32_t ahead);

/* A body's gaze is the widest and longest light that a monster could have, less its own room. */
bool tracking_is_watched(const struct actor *actor);

#endif

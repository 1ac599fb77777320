/* What a state machine can find out about the player without having noticed them.
 *
 * An echo counts as the player here, so it works as a decoy. A body in the safe rooms at the start
 * is not tracked, or else monsters would gather there to wait. */
#ifndef MONKEYMAZE_WORLD_TRACKING_H
#define MONKEYMAZE_WORLD_TRACKING_H

#include "actor.h"

enum { DISTANCE_MAX = 32 }; /* All greater distances are reported as this. */

struct track {
    const struct body *body; /* NULL if nobody has left the shelter */
    uint32_t distance;       /* the walking distance, at most DISTANCE_MAX */
};

/* Finds the nearest body. An echo wins a tie. */
struct track tracking_nearest(const struct actor *actor);

/* Sets the goal to the room that is `ahead` rooms in front of the nearest body, or behind it if
 * `ahead` is negative. It follows bends, and stops where a running body would stop. */
void tracking_aim(const struct actor *actor, int32_t ahead);

/* Returns whether a body is looking at the creature. A body sees as far and as wide as the largest
 * possible light, but does not see its own room. */
bool tracking_is_watched(const struct actor *actor);

#endif

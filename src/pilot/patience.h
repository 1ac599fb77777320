/* How long a win may take before it is no longer worth offering. */
#ifndef MONKEYMAZE_PILOT_PATIENCE_H
#define MONKEYMAZE_PILOT_PATIENCE_H

#include "monkeymaze/world/level.h"

/* In beats: three times the shortest way by the monkey's home, and time for it to rest again. */
static inline uint32_t patience_for(const struct level *level)
{
    struct flood *flood = level->scratch;
    flood_within(flood, level->monkey_home, FLOOD_FAR);
    const uint32_t shortest = flood_distance(flood, level->maze->start) +
                              flood_distance(flood, flood_nearest_exit(flood));
    return 3 * shortest + 150;
}

#endif

/* Rain follows a fixed schedule. The weather is computed from the tick, so the world does not store
 * it. */
#ifndef MONKEYMAZE_WORLD_WEATHER_H
#define MONKEYMAZE_WORLD_WEATHER_H

#include "monkeymaze/world/level.h"

enum sky { SKY_CLEAR, SKY_CLOUDED, SKY_RAINING };

struct weather {
    enum sky sky;
    uint32_t ticks_left; /* until the rain starts or stops, or 0 in a level without rain */
};

struct weather weather_at(const struct level *level, uint32_t tick);

static inline bool weather_is_raining(const struct level *level, uint32_t tick)
{
    return level->conditions.rain && weather_at(level, tick).sky == SKY_RAINING;
}

#endif

#include "monkeymaze/world/weather.h"

struct weather weather_at(const struct level *level, uint32_t tick)
{
    if (!level->conditions.rain)
        return (struct weather){SKY_CLEAR, 0};
    const struct rules *rules = level_rules(level);
    uint32_t wait = rules->rain.start - tick;
    if (tick >= rules->rain.start) {
        const uint32_t phase = (tick - rules->rain.start) % rules->rain.period;
        if (phase < rules->rain.length)
            return (struct weather){SKY_RAINING, rules->rain.length - phase};
        wait = rules->rain.period - phase;
    }
    return (struct weather){wait <= rules->rain.warning ? SKY_CLOUDED : SKY_CLEAR, wait};
}

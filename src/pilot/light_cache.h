/* Remembers which rooms a light touches. Patrols repeat their rounds, and choosing a level
 * forecasts the same maze many times, so the pilot asks about most lights again and again. */
#ifndef MONKEYMAZE_PILOT_LIGHT_CACHE_H
#define MONKEYMAZE_PILOT_LIGHT_CACHE_H

#include "monkeymaze/world/light.h"

struct light_cache;

/* The maze must outlive the cache, and its walls must not change. */
struct light_cache *light_cache_new(const struct maze *maze);
void light_cache_free(struct light_cache *cache);

struct lit_rooms {
    const struct lit_room *rooms; /* valid until the next call */
    uint32_t count;
    bool was_known;
};

/* Returns the rooms that light_find_rooms would list. */
struct lit_rooms light_cache_find(struct light_cache *cache, const struct light *light);

/* Returns a number that differs for any two lights in this maze that may touch different rooms.
 * It is never 0. */
static inline uint64_t light_key(const struct light *light)
{
    const struct gaze gaze = light->gaze;
    uint64_t key = (uint64_t)gaze.room + 1;
    key = key << 8 | gaze.reach;
    key = key << 8 | gaze.width;
    if (!light->is_straight)
        return key << 24 | gaze.facing;
    key = key << 8 | (uint8_t)light->origin.x;
    key = key << 8 | (uint8_t)light->origin.y;
    return key << 8 | light->angle;
}

#endif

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
    const uint64_t size = (uint64_t)(gaze.reach + 1) << 4 | gaze.width;
    if (!light->is_straight)
        return (size << 32 | gaze.room) << 8 | gaze.facing;
    /* A coordinate may be a little below 0, and needs at most 21 bits. */
    const uint64_t x = (uint32_t)light->origin.x & 0x1fffff;
    const uint64_t y = (uint32_t)light->origin.y & 0x1fffff;
    return ((size << 21 | x) << 21 | y) << 8 | light->angle;
}

#endif

#include "light_cache.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"

enum { SLOTS_PER_ROOM = 64, SLOT_BITS_MAX = 17, POOL_MAX = 1 << 20 };

/* Each light hashes to one slot, and replaces any other light that was there. */
struct slot {
    uint64_t key;
    uint32_t first, count; /* in the pool */
};

struct light_cache {
    const struct maze *maze;
    struct slot *slots;
    uint32_t slot_bits;
    struct lit_room *pool;
    uint32_t pool_count;
};

struct light_cache *light_cache_new(const struct maze *maze)
{
    struct light_cache *cache = mem_alloc(1, sizeof *cache);
    cache->maze = maze;
    while (cache->slot_bits < SLOT_BITS_MAX &&
           1u << cache->slot_bits < maze_room_count(maze) * SLOTS_PER_ROOM)
        cache->slot_bits++;
    cache->slots = mem_alloc((size_t)1 << cache->slot_bits, sizeof *cache->slots);
    return cache;
}

void light_cache_free(struct light_cache *cache)
{
    free(cache->slots);
    free(cache->pool);
    free(cache);
}

static void remember(struct light_cache *cache, struct slot *slot, const struct light *light)
{
    if (cache->pool_count > POOL_MAX) {
        memset(cache->slots, 0, sizeof *cache->slots << cache->slot_bits);
        cache->pool_count = 0;
    }
    struct lit_room rooms[LIT_ROOMS_MAX];
    *slot = (struct slot){light_key(light), cache->pool_count,
                          light_find_rooms(cache->maze, light, rooms)};
    for (uint32_t i = 0; i < slot->count; i++) {
        cache->pool = mem_extend(cache->pool, cache->pool_count, sizeof *cache->pool);
        cache->pool[cache->pool_count++] = rooms[i];
    }
}

struct lit_rooms light_cache_find(struct light_cache *cache, const struct light *light)
{
    const uint64_t key = light_key(light);
    struct slot *slot =
        &cache->slots[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - cache->slot_bits)];
    const bool was_known = slot->key == key;
    if (!was_known)
        remember(cache, slot, light);
    return (struct lit_rooms){slot->count > 0 ? cache->pool + slot->first : NULL, slot->count,
                              was_known};
}

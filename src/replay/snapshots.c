#include "snapshots.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"

struct snapshots snapshots_start(const struct world *first, size_t memory)
{
    struct snapshots snapshots = {.count = 1, .capacity = (uint32_t)(memory / world_size(first))};
    snapshots.worlds = mem_alloc(snapshots.capacity, sizeof(struct world *));
    snapshots.worlds[0] = world_clone(first);
    return snapshots;
}

void snapshots_release(struct snapshots *snapshots)
{
    for (uint32_t i = 0; i < snapshots->count; i++)
        free(snapshots->worlds[i]);
    free(snapshots->worlds);
}

static uint32_t index_before(const struct snapshots *snapshots, uint32_t tick)
{
    uint32_t index = snapshots->count - 1;
    while (snapshots->worlds[index]->tick > tick)
        index--;
    return index;
}

const struct world *snapshots_before(const struct snapshots *snapshots, uint32_t tick)
{
    return snapshots->worlds[index_before(snapshots, tick)];
}

/* Drops the snapshot that leaves the smallest gap relative to its distance from the present.
 * Snapshots therefore stay dense where a rewind needs them, and become sparse further away. */
static void thin(struct snapshots *snapshots, uint32_t present)
{
    struct world **worlds = snapshots->worlds;
    uint32_t chosen = 1;
    uint64_t least = UINT64_MAX;
    for (uint32_t i = 1; i + 1 < snapshots->count; i++) {
        const uint64_t gap = worlds[i + 1]->tick - worlds[i - 1]->tick;
        const uint64_t distance = (uint64_t)llabs((int64_t)worlds[i]->tick - present);
        const uint64_t loss = (gap << 32) / (distance + 1);
        if (loss < least) {
            least = loss;
            chosen = i;
        }
    }
    free(worlds[chosen]);
    snapshots->count--;
    memmove(worlds + chosen, worlds + chosen + 1,
            (snapshots->count - chosen) * sizeof(struct world *));
}

void snapshots_keep(struct snapshots *snapshots, const struct world *world)
{
    if (snapshots_before(snapshots, world->tick)->tick == world->tick)
        return;
    if (snapshots->count == snapshots->capacity)
        thin(snapshots, world->tick);
    const uint32_t slot = index_before(snapshots, world->tick) + 1;
    memmove(snapshots->worlds + slot + 1, snapshots->worlds + slot,
            (snapshots->count - slot) * sizeof(struct world *));
    snapshots->worlds[slot] = world_clone(world);
    snapshots->count++;
}

void snapshots_drop_after(struct snapshots *snapshots, uint32_t tick)
{
    const uint32_t kept = index_before(snapshots, tick) + 1;
    for (uint32_t i = kept; i < snapshots->count; i++)
        free(snapshots->worlds[i]);
    snapshots->count = kept;
}

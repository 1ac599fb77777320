/* Snapshots are copies of past worlds, kept within a fixed amount of memory. They are only a cache,
 * because a dropped one can be recomputed from the one before it. */
#ifndef MONKEYMAZE_REPLAY_SNAPSHOTS_H
#define MONKEYMAZE_REPLAY_SNAPSHOTS_H

#include "monkeymaze/world/world.h"

struct snapshots {
    struct world **worlds; /* by tick; the first is tick 0, and is never dropped */
    uint32_t count, capacity;
};

struct snapshots snapshots_start(const struct world *first, size_t memory);
void snapshots_release(struct snapshots *snapshots);

/* Stores a copy of the world, unless there is already a snapshot of its tick. */
void snapshots_keep(struct snapshots *snapshots, const struct world *world);

/* Returns the latest snapshot that is not after `tick`. */
const struct world *snapshots_before(const struct snapshots *snapshots, uint32_t tick);

void snapshots_drop_after(struct snapshots *snapshots, uint32_t tick);

#endif

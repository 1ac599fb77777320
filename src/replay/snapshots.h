/* Copies of past worlds, within a fixed amount of memory. They are only a cache: any that is
 * dropped can be played again from the one before. */
#ifndef MONKEYMAZE_REPLAY_SNAPSHOTS_H
#define MONKEYMAZE_REPLAY_SNAPSHOTS_H

#include "monkeymaze/world/world.h"

struct snapshots {
    struct world **worlds; /* by tick; the first is tick 0, and is never dropped */
    uint32_t count, capacity;
};

struct snapshots snapshots_start(const struct world *first, size_t memory);
void snapshots_release(struct snapshots *snapshots);

/* Keeps a copy of the present, unless there is one. */
void snapshots_keep(struct snapshots *snapshots, const struct world *world);

/* The latest that is not after `tick`. */
const struct world *snapshots_before(const struct snapshots *snapshots, uint32_t tick);

void snapshots_drop_after(struct snapshots *snapshots, uint32_t tick);

#endif

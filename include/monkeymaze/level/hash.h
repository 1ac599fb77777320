/* The hash that identifies a level. */
#ifndef MONKEYMAZE_LEVEL_HASH_H
#define MONKEYMAZE_LEVEL_HASH_H

#include "monkeymaze/world/level.h"

/* Levels that play identically have the same hash, whatever options or files they came from and
 * whatever unused kinds their casts have. Records are stored under it, so it must never change. */
uint64_t level_hash(const struct level *level);

#endif

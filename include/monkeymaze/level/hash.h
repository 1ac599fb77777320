/* What makes two levels the same one. */
#ifndef MONKEYMAZE_LEVEL_HASH_H
#define MONKEYMAZE_LEVEL_HASH_H

#include "monkeymaze/world/level.h"

/* The same for levels that play the same, whatever options or files they came from, and whatever
 * else their casts hold. Records are kept under it, so it never changes. */
uint64_t level_hash(const struct level *level);

#endif

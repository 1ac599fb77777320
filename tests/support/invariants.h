/* What must be true of every tick, whatever the level and the mod. */
#ifndef MONKEYMAZE_TESTS_INVARIANTS_H
#define MONKEYMAZE_TESTS_INVARIANTS_H

#include "monkeymaze/world/world.h"

/* What the tick from `before` to `world` made untrue, or NULL. */
const char *invariants_check(const struct level *level, const struct world *before,
                             const struct world *world);

#endif

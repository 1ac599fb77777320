/* From a recipe to a level that is proved winnable. The walls are the seed's and every monster
 * asked for is there: only where the creatures stand is chosen. */
#ifndef MONKEYMAZE_PILOT_FAIR_H
#define MONKEYMAZE_PILOT_FAIR_H

#include "monkeymaze/base/progress.h"
#include "monkeymaze/level/make.h"
#include "monkeymaze/level/moves.h"

enum { FAIR_ROOMS_MAX = 4096 }; /* larger levels are left unchecked */

/* The caller must call level_bundle_free. A level that could not be proved has a par of 0.
 * It returns NO_LEVEL_BUNDLE after an error, or if `progress` was interrupted. */
struct level_bundle fair_level(const struct recipe *recipe, struct progress *progress,
                               struct diagnostics *diagnostics);

/* In ticks, and a whole number of seconds. Besides a share on top of the win, it allows for just
 * missing the monkey's rest, and for finding the way in fog. */
uint32_t fair_par(const struct level *level, const struct moves *win);

#endif

/* Makes a level from a recipe, and proves that it can be won. The seed fixes the walls, and every
 * requested monster is included. Only the positions of the creatures are chosen here. */
#ifndef MONKEYMAZE_PILOT_FAIR_H
#define MONKEYMAZE_PILOT_FAIR_H

#include "monkeymaze/base/progress.h"
#include "monkeymaze/level/make.h"
#include "monkeymaze/level/moves.h"

enum { FAIR_ROOMS_MAX = 4096 }; /* Larger levels are not checked. */

/* The caller must call level_bundle_free. A level that could not be proved has a par of 0.
 * It returns NO_LEVEL_BUNDLE after an error, or if `progress` was interrupted. */
struct level_bundle fair_level(const struct recipe *recipe, struct progress *progress,
                               struct diagnostics *diagnostics);

/* Returns the par in ticks, rounded up to a whole second. It adds a percentage to the time of the
 * win, and allows for narrowly missing the monkey's rest and for finding the way in fog. */
uint32_t fair_par(const struct level *level, const struct moves *win);

#endif

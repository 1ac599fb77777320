/* Gems lie where they are worth a thought: off the shortest way, apart, and where light falls. */
#ifndef MONKEYMAZE_LEVEL_GEMS_H
#define MONKEYMAZE_LEVEL_GEMS_H

#include "survey.h"

enum { ROOMS_PER_GEM = 10 }; /* of the survey's bare ones */

uint32_t gems_that_fit(const struct survey *survey);

/* Puts `count` gems, which must fit, in a level whose creatures are placed. None is more than
 * `farthest` from the path, if that can be helped. */
void gems_scatter(struct level *level, const struct survey *survey, uint32_t count,
                  uint32_t farthest, struct rng rng);

#endif

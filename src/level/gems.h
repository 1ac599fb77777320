/* Gems lie where they are a risk: off the shortest way, apart, and where light falls. */
#ifndef MONKEYMAZE_LEVEL_GEMS_H
#define MONKEYMAZE_LEVEL_GEMS_H

#include "survey.h"

/* How many the level is to have. False if its recipe asks for more than fit. */
bool gems_count(const struct level *level, const struct survey *survey, uint32_t *count,
                struct error *error);

/* Puts `count` gems, which must fit, in a level whose creatures are placed. None is more than
 * `farthest` from the path, if that can be helped. */
void gems_scatter(struct level *level, const struct survey *survey, uint32_t count,
                  uint32_t farthest, struct rng rng);

#endif

/* A blockade is a monster at a post whose light cuts the exit off from the start and the monkey. */
#ifndef MONKEYMAZE_LEVEL_BLOCKADE_H
#define MONKEYMAZE_LEVEL_BLOCKADE_H

#include "monkeymaze/base/rng.h"
#include "survey.h"

/* Sets the post's room and facing, in a level whose monkey has its home. False if none will do. */
bool blockade_place(const struct level *level, const struct survey *survey, struct post *post,
                    struct rng *rng);

#endif

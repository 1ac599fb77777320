/* What to try when legs alone are not enough. A whistle, a banana or an echo changes what creatures
 * do from one known moment, so the pilot goes to a spot that it has reached, plays the trick, and
 * searches afresh from there. */
#ifndef MONKEYMAZE_PILOT_TRICKS_H
#define MONKEYMAZE_PILOT_TRICKS_H

#include "branch.h"

struct trick {
    enum aid aid;
    struct spot spot;
    uint32_t target; /* the room that an echo is sent to */
};

/* The owner frees `items`. */
struct tricks {
    struct trick *items;
    uint32_t count;
};

/* For a search from `branch` that has failed: the likeliest first, which are those near where it
 * got stuck. `without` is as in an errand. */
struct tricks tricks_list(const struct branch *branch, const struct search *search,
                          uint32_t without);

/* For a branch that is at the trick's spot. False if it cannot be done, or is noticed. */
bool trick_play(struct branch *branch, struct trick trick);

#endif

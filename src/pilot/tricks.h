/* A trick is one use of a whistle, a banana or an echo. The pilot tries tricks when running and
 * waiting are not enough. A trick changes what the creatures do from a known moment on, so the
 * pilot goes to a spot that it has reached, plays the trick, and starts a new search from there. */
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

/* Lists the tricks to try after a search from `branch` has failed. Those nearest to where it got
 * stuck come first. `without` has a bit for each enum aid that must not be used. */
struct tricks tricks_list(const struct branch *branch, const struct search *search,
                          uint32_t without);

/* Plays a trick on a branch that is at the trick's spot. Returns false if the trick is impossible
 * or the player is noticed. */
bool trick_play(struct branch *branch, struct trick trick);

#endif

/* A real world, and the moves that led to it. The search only plans: nothing counts until it has
 * been played on one of these. */
#ifndef MONKEYMAZE_PILOT_BRANCH_H
#define MONKEYMAZE_PILOT_BRANCH_H

#include "search.h"

struct branch {
    const struct level *level;
    struct budget *budget;
    struct flood *flood;
    struct world *world;
    struct moves moves;
    uint32_t rewound; /* ticks of the allowance that its echoes have cost */
};

/* The caller must branch_release each of these. */
struct branch branch_start(const struct level *level, struct budget *budget);
struct branch branch_copy(const struct branch *branch);
void branch_release(struct branch *branch);

/* The command and then none, for `ticks` in all or until play stops. */
void branch_press(struct branch *branch, enum command command, uint32_t ticks);

/* One stride: a room that way, or a wait for NO_DIRECTION. */
void branch_stride(struct branch *branch, enum direction way);

/* Goes to a spot of a search that began from this branch's world. */
void branch_follow(struct branch *branch, const struct search *search, struct spot spot);

/* Takes back all that `walk`, a copy of this branch, has played since, and releases an echo of it.
 * The copy's moves must be only those. False if there is too little rewind left. */
bool branch_echo(struct branch *branch, const struct branch *walk);

#endif

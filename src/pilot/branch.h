/* A branch is a real world and the moves that led to it. The search only makes plans, and a plan
 * counts as a win only after it has been played on a branch. */
#ifndef MONKEYMAZE_PILOT_BRANCH_H
#define MONKEYMAZE_PILOT_BRANCH_H

#include "search.h"

struct branch {
    const struct level *level;
    struct budget *budget;
    struct flood *flood;
    struct world *world;
    struct moves moves;
    uint32_t rewound; /* the ticks of rewind that its echoes have used */
};

/* The caller must call branch_release on the result of either function. */
struct branch branch_start(const struct level *level, struct budget *budget);
struct branch branch_copy(const struct branch *branch);
void branch_release(struct branch *branch);

/* Plays the command and then COMMAND_NONE, for `ticks` in total or until play stops. */
void branch_press(struct branch *branch, enum command command, uint32_t ticks);

/* Plays one stride. The player runs one room in that direction, or waits for NO_DIRECTION. */
void branch_stride(struct branch *branch, enum direction way);

/* Plays the route to a spot. The search must have started from this branch's world. */
void branch_follow(struct branch *branch, const struct search *search, struct spot spot);

/* Adds the moves of `walk`, rewinds them, and releases an echo of them. `walk` must be a copy of
 * this branch that holds only the moves made since the copy. Returns false if too little rewind is
 * left. */
bool branch_echo(struct branch *branch, const struct branch *walk);

#endif

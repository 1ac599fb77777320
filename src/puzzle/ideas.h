/* An idea is a row of obstacles that one echo clears in order. To add an idea, add a row to the
 * table in ideas.c. */
#ifndef MONKEYMAZE_PUZZLE_IDEAS_H
#define MONKEYMAZE_PUZZLE_IDEAS_H

#include "obstacles.h"

enum idea_kind {
    IDEA_DECOY = 1,   /* The echo goes where the player would have been caught. */
    IDEA_DETOUR = 2,  /* The echo has one task, which opens a gate. */
    IDEA_TWIST = 4,   /* It takes two steps of reasoning. */
    IDEA_DOUBLE = 8,  /* One echo clears two obstacles, and one of them involves a monster. */
    IDEA_TRIPLE = 16, /* The same, but another echo must open the way to its plate. */
};

struct idea {
    const char *name;
    enum idea_kind kind;
    uint32_t weight; /* how often it is drawn, in relation to the others */
    struct {
        obstacle_placer *place; /* NULL after the last */
        enum passes passes;
    } obstacles[TASKS_MAX];
    const char *hint; /* at most a third of HINT_MAX, because a puzzle has up to three ideas */
};

/* Draws an idea of one of those kinds, each a bit. */
const struct idea *idea_draw(struct rng *rng, uint32_t kinds);

/* Tries that many random places. If none fits, it returns false and leaves the draft as it was.
 * It never adds a detour to plain decoys, because such a puzzle is longer but no harder. */
bool idea_place(const struct idea *idea, struct draft *draft, uint32_t tries);

#endif

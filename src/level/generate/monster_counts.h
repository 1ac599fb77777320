/* The value of --monsters: how many there are of each kind. */
#ifndef MONKEYMAZE_LEVEL_MONSTER_COUNTS_H
#define MONKEYMAZE_LEVEL_MONSTER_COUNTS_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/rng.h"
#include "monkeymaze/world/rules.h"

struct monster_counts {
    uint32_t total;
    uint32_t of_kind[KINDS_MAX];
};

/* Divides `total` monsters among the kinds according to their shares. */
struct monster_counts monster_counts_shared(const struct rules *rules, uint32_t total);

/* Reads "3" or "guard=2,hound=1". Without `rules` it only checks the form and the total. */
bool monster_counts_parse(const struct rules *rules, const char *text,
                          struct monster_counts *counts, struct error *error);

/* Removes a random monster from `left`, and returns its kind. */
uint32_t monster_counts_draw(struct monster_counts *left, struct rng *rng);

/* Reduces the counts to `total` by repeatedly removing a monster of the commonest kind. */
struct monster_counts monster_counts_cut_down(struct monster_counts counts, uint32_t total);

#endif

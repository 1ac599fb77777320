/* The value of --monsters: how many there are of each kind. */
#ifndef MONKEYMAZE_LEVEL_ROSTER_H
#define MONKEYMAZE_LEVEL_ROSTER_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/rng.h"
#include "monkeymaze/world/rules.h"

struct roster {
    uint32_t total;
    uint32_t of_kind[KINDS_MAX];
};

/* `total` monsters, divided among the kinds by their shares. */
struct roster roster_shared(const struct rules *rules, uint32_t total);

/* Reads "3" or "guard=2,hound=1". Without `rules` it only checks the form and the total. */
bool roster_parse(const struct rules *rules, const char *text, struct roster *roster,
                  struct error *error);

/* Takes one at random from those left, and returns its kind. */
uint32_t roster_draw(struct roster *left, struct rng *rng);

/* Leaves `total`, by taking from whichever kind has most. */
struct roster roster_cut_down(struct roster roster, uint32_t total);

#endif

/* The floors of an expedition: generated levels with an obstacle that an echo clears. */
#ifndef MONKEYMAZE_PUZZLE_FLOOR_H
#define MONKEYMAZE_PUZZLE_FLOOR_H

#include "monkeymaze/base/progress.h"
#include "monkeymaze/base/rng.h"
#include "monkeymaze/level/bundle.h"
#include "monkeymaze/pilot/pilot.h"

/* A floor is proved without these aids, which leaves echoes as the only tool. */
#define ECHOES_ONLY (AID_BIT(AID_WHISTLE) | AID_BIT(AID_BANANA))

/* Puts an obstacle across every route from the start to the key or the exit, with a gate or a
 * watchman on each. It returns false, and leaves the level as it was, if it finds no such place.
 *
 * It does not play the level, so the caller must prove the level afterwards. */
bool puzzle_place_obstacle(struct level *level, enum floor_obstacle obstacle, struct rng *rng);

/* Returns the obstacle that puzzle_make_floor gave the level. */
enum floor_obstacle puzzle_find_obstacle(const struct level *level);

struct floor_needs {
    uint32_t echoes;
    uint32_t rewind; /* seconds */
};

/* Returns the supplies with which the recipe's floor is proved, gems included. They depend only on
 * the recipe, so the shop can show them before the floor is made. */
struct floor_needs puzzle_floor_needs(const struct recipe *recipe);

/* Raises the echoes and the rewind to what the floor needs, and sets the rules of its gates. */
void puzzle_set_floor_rules(const struct recipe *recipe, struct rules *rules);

/* Does what fair_level does, and adds the recipe's obstacle. Where that one cannot be placed and
 * proved, the floor gets another kind, or else none. */
struct level_bundle puzzle_make_floor(const struct recipe *recipe, struct progress *progress,
                                      struct diagnostics *diagnostics);

#endif

/* The table of modes, and making the recipes that they play. game/mode.h says what a mode is. */
#ifndef MONKEYMAZE_MODES_MODES_H
#define MONKEYMAZE_MODES_MODES_H

#include "monkeymaze/game/mode.h"

extern const struct mode mode_single, mode_pack, mode_daily, mode_expedition, mode_practice_floor,
    mode_puzzle;
extern const struct mode mode_trial; /* The editor chooses this one. No recipe has it. */

const struct mode *mode_of(const struct recipe *recipe);

/* Starts a game of one run, which the game then owns. The caller must call game_release. */
struct game game_start(struct recording *run);

/* Fills in what the player left open, such as the presets of a classic level or a random seed. */
void recipe_complete(struct recipe *recipe);

/* Returns a recipe with the same maze options and cast, and a random seed as its source. For a
 * puzzle, it is another puzzle of the same grade. */
struct recipe recipe_with_new_seed(const struct recipe *recipe);

void recipe_set_random_seed(struct recipe *recipe); /* of at most six digits */

#endif

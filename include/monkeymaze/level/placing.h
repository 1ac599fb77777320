/* Furnishing an empty level: bushes, the monkey's home, monsters with their routes, and gems. */
#ifndef MONKEYMAZE_LEVEL_PLACING_H
#define MONKEYMAZE_LEVEL_PLACING_H

#include "monkeymaze/level/recipe.h"

struct placer;

/* Grows the bushes and makes placement 0. NULL if the recipe's monsters are unknown or do not fit.
 * The level and the recipe must outlive the placer, and the caller must placer_free. */
struct placer *placer_new(struct level *level, const struct recipe *recipe, struct error *error);
void placer_free(struct placer *placer); /* takes NULL */

/* Places the same creatures afresh; the same `attempt` always does it the same way. False if this
 * one has no room for them all, which leaves the level to be placed again. */
bool placer_try(struct placer *placer, uint32_t attempt);

/* Changes a placement that stands: a monster whose route is near `room` gets another post, by the
 * same rules as its first, and so do a few more where there are many. False as above. */
bool placer_move(struct placer *placer, uint32_t attempt, uint32_t room);

/* Gives up the blockade and the vault that the recipe asks for, as they may be the trouble. */
void placer_drop_obstacles(struct placer *placer);

enum { GEM_ATTEMPTS = 8 };

/* Places only the gems afresh. Later attempts keep them nearer to the path, and the last is on it.
 * placer_try and placer_move leave them as they were. */
void placer_move_gems(struct placer *placer, uint32_t attempt);

#endif

/* Fills an empty level with bushes, the monkey's home, monsters with their routes, and gems. One
 * arrangement of the creatures is called a placement. */
#ifndef MONKEYMAZE_LEVEL_PLACING_H
#define MONKEYMAZE_LEVEL_PLACING_H

#include "monkeymaze/level/recipe.h"

struct placer;

/* Adds the bushes and makes placement 0. Returns NULL if the recipe's monsters are unknown or do
 * not fit. The level and the recipe must outlive the placer. The caller must call placer_free. */
struct placer *placer_new(struct level *level, const struct recipe *recipe, struct error *error);
void placer_free(struct placer *placer); /* accepts NULL */

/* Places the same creatures again. The same `attempt` always gives the same placement. Returns
 * false if they do not all fit, and the level must then be placed again before it is used. */
bool placer_try(struct placer *placer, uint32_t attempt);

/* Changes the current placement by giving a new post to a monster whose route is near `room`. In a
 * level with many monsters it moves several. It fails in the same way as placer_try. */
bool placer_move(struct placer *placer, uint32_t attempt, uint32_t room);

/* Removes the vault that the recipe asks for, in case it prevents a win. */
void placer_drop_vault(struct placer *placer);

enum { GEM_ATTEMPTS = 8 };

/* Places only the gems again. Later attempts put them nearer to the shortest path, and the last
 * attempt puts them on it. placer_try and placer_move do not move gems. */
void placer_move_gems(struct placer *placer, uint32_t attempt);

#endif

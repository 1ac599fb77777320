/* Progress through the campaign. A star, once earned in any run of a level, is kept. */
#ifndef MONKEYMAZE_GAME_STARS_H
#define MONKEYMAZE_GAME_STARS_H

#include "monkeymaze/level/recipe.h"
#include "monkeymaze/world/world.h"

enum { STARS_FORMAT = 1, STARS_PER_LEVEL = 3 };

enum star { STAR_WON = 1, STAR_UNSEEN = 2, STAR_PAR = 4 }; /* bits */

struct stars {
    uint32_t of_level[CAMPAIGN_LENGTH + 1]; /* levels count from 1 */
};

uint32_t stars_earned(const struct level *level, const struct world *world);
uint32_t stars_count(uint32_t bits);

/* The first level that is not yet won; the last, if all are. */
uint32_t stars_next_level(const struct stars *stars);

/* A missing file has none. A damaged one is an error, and gives what can be read of it. */
bool stars_load(struct stars *stars, struct error *error);
bool stars_read(struct stars *stars, const char *file, struct span text, struct error *error);

/* The caller holds the store's lock. What the player should know is added to `trouble`. */
void stars_award(uint32_t level, uint32_t bits, struct error *trouble);

#endif

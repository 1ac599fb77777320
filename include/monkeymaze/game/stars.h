/* The stars that a win earns, and progress through the campaign. There a star, once earned in any
 * run of a level, is kept. */
#ifndef MONKEYMAZE_GAME_STARS_H
#define MONKEYMAZE_GAME_STARS_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/level/recipe.h"
#include "monkeymaze/world/world.h"

enum { STARS_FORMAT = 2, STARS_PER_LEVEL = 4 };

enum star { STAR_WON = 1, STAR_UNSEEN = 2, STAR_PAR = 4, STAR_GEMS = 8 }; /* bits */

struct stars {
    uint32_t of_level[CAMPAIGN_LENGTH + 1]; /* levels count from 1 */
};

uint32_t stars_on_offer(uint32_t gem_count); /* STAR_GEMS only if there are any */
uint32_t stars_earned(const struct level *level, const struct world *world);
uint32_t stars_of_win(const struct level *level, uint32_t ticks, uint32_t sightings, uint32_t gems);
uint32_t stars_count(uint32_t bits);

/* Their names, each after a space. Reading takes the rest of the line, and adds to `bits`. */
void stars_write_names(FILE *out, uint32_t bits);
bool stars_read_names(struct lines *lines, uint32_t *bits);

/* The first level that is not yet won; the last, if all are. */
uint32_t stars_next_level(const struct stars *stars);

/* A missing file has none. A damaged one is an error, and gives what can be read of it. */
bool stars_load(struct stars *stars, struct error *error);
bool stars_read(struct stars *stars, const char *file, struct span text, struct error *error);

/* The caller holds the store's lock. What the player should know is added to `trouble`. */
void stars_award(uint32_t level, uint32_t bits, struct error *trouble);

#endif

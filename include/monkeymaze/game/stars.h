/* The stars that a win earns. journey.h keeps those of a pack. */
#ifndef MONKEYMAZE_GAME_STARS_H
#define MONKEYMAZE_GAME_STARS_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/world/world.h"

enum { STARS_PER_LEVEL = 4 };

enum star { STAR_WON = 1, STAR_UNSEEN = 2, STAR_PAR = 4, STAR_GEMS = 8 }; /* bits */

uint32_t stars_on_offer(uint32_t gem_count); /* STAR_GEMS only if there are any */
uint32_t stars_earned(const struct level *level, const struct world *world);
uint32_t stars_of_win(const struct level *level, uint32_t ticks, uint32_t sightings, uint32_t gems);
uint32_t stars_count(uint32_t bits);

/* Their names, each after a space. Reading takes the rest of the line, and adds to `bits`. */
void stars_write_names(FILE *out, uint32_t bits);
bool stars_read_names(struct lines *lines, uint32_t *bits);

#endif

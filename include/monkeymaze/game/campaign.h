/* Which level comes next, and what it is called: in any pack, and for the day. */
#ifndef MONKEYMAZE_GAME_CAMPAIGN_H
#define MONKEYMAZE_GAME_CAMPAIGN_H

#include "monkeymaze/level/notes.h"

struct level_text {
    char title[TITLE_MAX + 1];
    char lesson[LESSON_MAX + 1];
};

struct level_text campaign_text(uint32_t level); /* of the classic pack */

/* Of any level; the lesson is the one that it starts with. Either may be "". */
struct level_text campaign_text_of(const struct level *level);

struct recipe campaign_recipe(const char *pack, uint32_t level);
const char *campaign_pack(const struct recipe *recipe); /* of a recipe that has a level's number */
bool campaign_is_last(const struct recipe *recipe);     /* false outside any pack */

/* Fills in what the player left open: the presets of --level, --daily or --floor, and a random
 * seed. A maze file keeps seed 0, so that the same file is the same level. */
void campaign_complete(struct recipe *recipe);

/* Whether a win earns stars: the level is a pack's, changed in difficulty at most. */
bool campaign_counts(const struct recipe *recipe);

/* The same kind of level, but carved from a random seed. */
struct recipe campaign_vary(const struct recipe *recipe);

/* The level after this one of its pack, with the same choices of the player's. */
struct recipe campaign_next(const struct recipe *recipe);

void campaign_set_level(struct recipe *recipe, uint32_t level);
void campaign_set_today(struct recipe *recipe);       /* --daily, by the date in UTC */
void campaign_set_random_seed(struct recipe *recipe); /* of at most six digits */

#endif

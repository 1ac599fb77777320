/* A level as the menus name it: by titles and words, where the shell has options. */
#ifndef MONKEYMAZE_TUI_LEVEL_WORDS_H
#define MONKEYMAZE_TUI_LEVEL_WORDS_H

#include "../draw/glyph.h"
#include "monkeymaze/base/words.h"
#include "monkeymaze/level/recipe.h"

/* "Level 5: Night shift", "Daily level of 2026-01-31", "Floor 3 of 10", or "" for any other. */
struct words level_title(const struct recipe *recipe);

/* Its title or seed, and all else that the player chose: "Seed 42, 13x7, 2 guards, rain". */
struct words level_description(const struct recipe *recipe);

struct words pack_words(const char *pack); /* "The Heist", "Classic" or the folder's name */

/* A column for each kind of star, which is blank if it is not on offer. See stars.h. */
struct words star_words(uint32_t earned, uint32_t on_offer, enum glyph_tier tier);

struct words strategy_words(const char *name);    /* "depth first" for "dfs" */
struct words monster_words(const char *monsters); /* "2 guards, 1 hound" for "guard=2,hound=1" */

#endif

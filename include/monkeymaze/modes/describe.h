/* Describing a level in words, for menus and lists. */
#ifndef MONKEYMAZE_MODES_DESCRIBE_H
#define MONKEYMAZE_MODES_DESCRIBE_H

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/level/recipe.h"

/* Its title or seed, and every other option that the player gave: "Seed 42, 13x7, 2 guards, rain".
 */
struct phrase describe_level(const struct recipe *recipe);

struct phrase describe_pack(const char *pack);     /* "The Heist", "Classic" or the folder's name */
struct phrase describe_strategy(const char *name); /* "depth first" for "dfs" */
struct phrase
describe_monsters(const char *monsters); /* "2 guards, 1 hound" for "guard=2,hound=1" */

#endif

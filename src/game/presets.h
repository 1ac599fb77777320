/* The built-in levels that are carved from seeds are headings in assets/: the classic pack and the
 * dailies in campaign.ini, and an expedition's floors in expedition.ini. */
#ifndef MONKEYMAZE_GAME_PRESETS_H
#define MONKEYMAZE_GAME_PRESETS_H

#include "monkeymaze/level/recipe.h"

/* Sets what the player left open, if the recipe is of such a level. A floor needs its seed. */
void presets_apply(struct recipe *recipe);

#endif

/* Makes a level's maze and cast from a recipe. Either may come from files. */
#ifndef MONKEYMAZE_LEVEL_MAKE_H
#define MONKEYMAZE_LEVEL_MAKE_H

#include "monkeymaze/level/bundle.h"

/* Returns a level with nothing placed in it yet, or NO_LEVEL_BUNDLE after an error.
 * The caller must call level_bundle_free. */
struct level_bundle level_make_empty(const struct recipe *recipe, struct diagnostics *diagnostics);

/* Loads the level file that the recipe names. The level is complete except for its par. */
struct level_bundle level_make_drawn(const struct recipe *recipe, struct diagnostics *diagnostics);

#endif

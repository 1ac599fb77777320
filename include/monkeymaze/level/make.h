/* From a recipe to a level with its walls and its cast, which may both come from files. */
#ifndef MONKEYMAZE_LEVEL_MAKE_H
#define MONKEYMAZE_LEVEL_MAKE_H

#include "monkeymaze/level/recipe.h"

enum refusal { REFUSED_FILE, REFUSED_OPTION, REFUSED_INTERRUPTED };

/* Nothing stands in it yet. Warnings go to `complaints`, and so does the reason for a NULL.
 * The caller must level_free. */
struct level *level_make_empty(const struct recipe *recipe, FILE *complaints,
                               enum refusal *refusal);

/* The same for a recipe that is drawn, whose level has everything but a par. */
struct level *level_make_drawn(const struct recipe *recipe, FILE *complaints);

#endif

/* A level together with the recipe that made it and the metadata from its file. The simulation
 * needs only the level, so the other two are kept beside it. */
#ifndef MONKEYMAZE_LEVEL_BUNDLE_H
#define MONKEYMAZE_LEVEL_BUNDLE_H

#include "monkeymaze/level/metadata.h"
#include "monkeymaze/level/recipe.h"

/* A bundle is passed by value. A function that fails returns one whose pointers are all NULL. */
struct level_bundle {
    struct level *level;
    struct recipe *recipe;
    struct metadata *metadata;
};

#define NO_LEVEL_BUNDLE ((struct level_bundle){0})

/* The bundle owns the level, a copy of the recipe, and metadata that starts empty. The caller must
 * call level_bundle_free. */
struct level_bundle level_bundle_new(struct level *level, const struct recipe *recipe);

/* It also accepts NO_LEVEL_BUNDLE. */
void level_bundle_free(struct level_bundle bundle);

#endif

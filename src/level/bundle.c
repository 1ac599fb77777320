#include "monkeymaze/level/bundle.h"

#include <stdlib.h>

#include "monkeymaze/base/memory.h"

struct level_bundle level_bundle_new(struct level *level, const struct recipe *recipe)
{
    return (struct level_bundle){
        .level = level,
        .recipe = mem_copy(recipe, sizeof *recipe),
        .metadata = mem_alloc(1, sizeof(struct metadata)),
    };
}

void level_bundle_free(struct level_bundle bundle)
{
    level_free(bundle.level);
    free(bundle.recipe);
    free(bundle.metadata);
}

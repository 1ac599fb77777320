#include "monkeymaze/modes/modes.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "monkeymaze/base/hash.h"

enum { RANDOM_SEEDS = 1000000 };

static const struct mode *const modes[SOURCE_KIND_COUNT] = {
    [SOURCE_SEED] = &mode_single,
    [SOURCE_MAZE_FILE] = &mode_single,
    [SOURCE_LEVEL_FILE] = &mode_single,
    [SOURCE_CLASSIC] = &mode_pack,
    [SOURCE_PACK] = &mode_pack,
    [SOURCE_DAILY] = &mode_daily,
    [SOURCE_EXPEDITION] = &mode_expedition,
    [SOURCE_PUZZLE] = &mode_puzzle,
};

const struct mode *mode_of(const struct recipe *recipe)
{
    return recipe_has(recipe, OPTION_FLOOR) ? &mode_practice_floor : modes[recipe->source.kind];
}

/* A floor that has been cut out of its expedition's file can only be practised. */
struct game game_start(struct recording *run)
{
    const struct mode *mode = mode_of(run->recipe);
    return (struct game){.run = run, .mode = mode->series ? &mode_practice_floor : mode};
}

void recipe_complete(struct recipe *recipe)
{
    const struct mode *mode = mode_of(recipe);
    if (mode->complete)
        mode->complete(recipe);
}

struct recipe recipe_with_new_seed(const struct recipe *recipe)
{
    struct recipe varied = recipe_default();
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++) {
        if (option < OPTION_SIZE && option != OPTION_PUZZLE)
            continue;
        char value[RECIPE_TEXT_MAX];
        char usual[RECIPE_TEXT_MAX];
        struct error ignored; /* An option that is not in force has the invalid value "". */
        recipe_get(recipe, option, value);
        recipe_get(&varied, option, usual);
        if (recipe_has(recipe, option) || strcmp(value, usual) != 0)
            recipe_set(&varied, option, value, &ignored);
    }
    recipe_set_random_seed(&varied);
    return varied;
}

void recipe_set_random_seed(struct recipe *recipe)
{
    struct rng rng = {hash_number((uint64_t)clock_hardware_now(), (uint64_t)getpid())};
    struct error ignored;
    recipe_set(recipe, OPTION_SEED, phrase_format("%" PRIu32, rng_below(&rng, RANDOM_SEEDS)).text,
               &ignored);
}

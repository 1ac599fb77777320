#include "levels.h"

#include "meter.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/proof.h"

/* Every strategy carves this many rooms in well under half a second. */
enum { QUICK_ROOMS = 1024 * 1024 };

static bool set_option(struct recipe *recipe, enum level_option option, const char *value,
                       struct error *error)
{
    if (option == OPTION_DAILY && !value) {
        campaign_set_today(recipe);
        return true;
    }
    return recipe_set(recipe, option, value ? value : "yes", error);
}

enum status levels_recipe(const struct arguments *arguments, struct recipe *recipe)
{
    struct error error;
    *recipe = recipe_default();
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++)
        if (arguments_have(arguments, option) &&
            !set_option(recipe, option, arguments->values[option], &error))
            return fail(STATUS_USAGE, &error);
    if (!recipe_check(recipe, &error))
        return fail(STATUS_USAGE, &error);
    campaign_complete(recipe);
    return STATUS_OK;
}

enum status levels_maze(const struct arguments *arguments, struct recipe *recipe,
                        struct maze **maze)
{
    const enum status status = levels_recipe(arguments, recipe);
    if (status != STATUS_OK)
        return status;
    if (recipe_has(recipe, OPTION_SEED) && !arguments->values[OPTION_SEED])
        fprintf(stderr, "seed %s\n", recipe->seed);
    struct error error;
    struct meter meter;
    meter_start(&meter, "Carving");
    if (recipe->carving.width * recipe->carving.height > QUICK_ROOMS)
        meter_announce(&meter);
    *maze = recipe_make_maze(recipe, stderr, &error);
    meter_stop(&meter);
    return *maze ? STATUS_OK : fail(STATUS_FAILED, &error);
}

enum status levels_make(const struct recipe *recipe, struct level **level)
{
    struct meter meter;
    enum refusal refusal = REFUSED_FILE;
    *level = proof_level(recipe, meter_start(&meter, "Proving the level fair"), stderr, &refusal);
    meter_stop(&meter);
    if (*level)
        return STATUS_OK;
    return refusal == REFUSED_OPTION ? STATUS_USAGE : STATUS_FAILED;
}

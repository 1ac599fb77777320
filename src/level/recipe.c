/* What a recipe means, and which options go together. options.c has each option as text. */
#include "monkeymaze/level/recipe.h"

#include <string.h>

struct recipe recipe_default(void)
{
    return (struct recipe){
        .seed = "0",
        .carving = {.width = 19, .height = 10, .strategy = strategy_at(0), .braid = 50},
        .gems = GEMS_USUAL,
        .difficulty = NORMAL,
    };
}

bool recipe_has(const struct recipe *recipe, enum level_option option)
{
    return recipe->given & OPTION_BIT(option);
}

bool recipe_preset(struct recipe *recipe, enum level_option option, const char *value,
                   struct error *error)
{
    if (recipe_has(recipe, option))
        return true;
    const bool is_set = recipe_set(recipe, option, value, error);
    recipe->given &= ~OPTION_BIT(option);
    return is_set;
}

struct recipe recipe_choices(const struct recipe *recipe)
{
    struct recipe choices = recipe_default();
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++) {
        char value[RECIPE_TEXT_MAX];
        struct error error;
        if (recipe_has(recipe, option))
            recipe_set(&choices, option, recipe_get(recipe, option, value), &error);
    }
    return choices;
}

bool recipe_is_drawn(const struct recipe *recipe)
{
    const bool has_drawn_pack = recipe->pack[0] && strcmp(recipe->pack, PACK_CLASSIC) != 0;
    return recipe->level_file[0] || has_drawn_pack;
}

bool recipe_is_carved(const struct recipe *recipe)
{
    return !recipe->maze_file[0] && !recipe_is_drawn(recipe);
}

static bool go_together(enum level_option source, enum level_option other)
{
    return (source == OPTION_PACK && other == OPTION_LEVEL) ||
           (source == OPTION_MAZE && (other == OPTION_MARKS || other == OPTION_SEED));
}

/* Friends compare expeditions, so nothing may change one but its seed and difficulty. */
static bool check_expedition(const struct recipe *recipe, struct error *error)
{
    const uint64_t allowed = OPTION_BIT(OPTION_EXPEDITION) | OPTION_BIT(OPTION_SEED) |
                             OPTION_BIT(OPTION_FLOOR) | OPTION_BIT(OPTION_DIFFICULTY);
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++)
        if (recipe->given & ~allowed & OPTION_BIT(option))
            return error_set(error, "--expedition has floors of its own, so it cannot go with --%s",
                             recipe_option_name(option));
    return true;
}

bool recipe_check(const struct recipe *recipe, struct error *error)
{
    if (recipe->marks[0] && !recipe->maze_file[0])
        return error_set(error,
                         "--marks describes the characters of a maze file, so it needs --maze");
    if (recipe->is_expedition)
        return check_expedition(recipe, error);
    if (recipe->floor > 0)
        return error_set(error, "--floor is a floor of an expedition, so it needs --expedition");
    if (recipe->pack[0] && recipe->level_file[0])
        return error_set(error, "with --pack, --level is a number, not '%s'", recipe->level_file);
    /* Each option up to --maze settles the walls, and those up to --halls would change them. */
    for (enum level_option source = OPTION_PACK; source <= OPTION_MAZE; source++)
        for (enum level_option other = source + 1; other <= OPTION_HALLS; other++)
            if (recipe_has(recipe, source) && recipe_has(recipe, other) &&
                !go_together(source, other))
                return error_set(error, "--%s has a maze of its own, so it cannot go with --%s",
                                 recipe_option_name(source), recipe_option_name(other));
    for (enum level_option other = OPTION_MONSTERS; other <= OPTION_GEMS; other++)
        if (recipe_is_drawn(recipe) && recipe_has(recipe, other))
            return error_set(error,
                             "a level file has only what is drawn, so it cannot go with --%s",
                             recipe_option_name(other));
    return true;
}

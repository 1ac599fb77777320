#include "monkeymaze/level/recipe.h"

#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/level/options.h"

const char *const grade_names[] = {"gentle", "tricky", "fiendish"};

struct recipe recipe_default(void)
{
    return (struct recipe){
        .seed = "0",
        .carving = {.width = 19, .height = 10, .strategy = strategy_at(0), .braid = 50},
        .gems = GEMS_USUAL,
        .difficulty = NORMAL,
    };
}

bool recipe_set(struct recipe *recipe, enum level_option option, const char *value,
                struct error *error)
{
    struct recipe changed = *recipe;
    if (!level_options[option].set(&changed, value, error))
        return false;
    changed.given |= OPTION_BIT(option);
    *recipe = changed;
    return true;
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

const char *recipe_get(const struct recipe *recipe, enum level_option option,
                       char text[RECIPE_TEXT_MAX])
{
    text[0] = '\0';
    level_options[option].get(recipe, text);
    return text;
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
    return recipe->source.kind == SOURCE_LEVEL_FILE || recipe->source.kind == SOURCE_PACK;
}

bool recipe_is_carved(const struct recipe *recipe)
{
    return recipe->source.kind != SOURCE_MAZE_FILE && !recipe_is_drawn(recipe) &&
           !recipe_is_puzzle(recipe);
}

uint32_t recipe_floor(const struct recipe *recipe)
{
    return recipe->source.kind == SOURCE_EXPEDITION ? recipe->source.number : 0;
}

static bool check_exclusions(const struct recipe *recipe, enum level_option option,
                             struct error *error)
{
    const uint64_t clashes = recipe->given & level_options[option].excludes & ~OPTION_BIT(option);
    for (enum level_option other = 0; other < LEVEL_OPTION_COUNT; other++)
        if (recipe_has(recipe, option) && (clashes & OPTION_BIT(other)))
            return error_set(error, "--%s has %s of its own, so it cannot go with --%s",
                             level_options[option].name,
                             option == OPTION_EXPEDITION ? "floors"
                             : option == OPTION_PUZZLE   ? "a maze and rules"
                                                         : "a maze",
                             level_options[other].name);
    return true;
}

bool recipe_check(const struct recipe *recipe, struct error *error)
{
    if (recipe_has(recipe, OPTION_MARKS) && !recipe_has(recipe, OPTION_MAZE))
        return error_set(error,
                         "--marks describes the characters of a maze file, so it needs --maze");
    if (recipe_has(recipe, OPTION_FLOOR) && !recipe_has(recipe, OPTION_EXPEDITION))
        return error_set(error, "--floor is a floor of an expedition, so it needs --expedition");
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++)
        if (!check_exclusions(recipe, option, error))
            return false;
    for (enum level_option other = OPTION_MONSTERS; other <= OPTION_GEMS; other++)
        if (recipe_is_drawn(recipe) && recipe_has(recipe, other))
            return error_set(error,
                             "a level file has only what is drawn, so it cannot go with --%s",
                             level_options[other].name);
    return true;
}

void recipe_print(FILE *out, const struct recipe *recipe)
{
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++) {
        const struct option_row *row = &level_options[option];
        char value[RECIPE_TEXT_MAX];
        recipe_get(recipe, option, value);
        if (!recipe_has(recipe, option) || (!row->value && strcmp(value, "yes") != 0))
            continue;
        fprintf(out, " --%s", row->name);
        if (row->value) {
            fputc(row->value[0] == '[' ? '=' : ' ', out); /* An optional value needs the =. */
            quote_shell(out, value);
        }
    }
}

char *recipe_text(const struct recipe *recipe)
{
    struct mem_stream stream;
    recipe_print(mem_stream_open(&stream), recipe);
    char *text = mem_stream_close(&stream);
    if (stream.length > 0)
        memmove(text, text + 1, stream.length);
    return text;
}

#include "presets.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/ini.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/options.h"

/* One heading of a file that is being looked up. */
struct lookup {
    char section[32];
    struct preset_text text;
    struct recipe *recipe;
};

static bool read_obstacle(const char *name, enum floor_obstacle *obstacle, struct error *error)
{
    static const char *const names[OBSTACLE_COUNT] = {"none", "watchmen", "gates", "doormen"};
    for (*obstacle = NO_OBSTACLE; *obstacle < OBSTACLE_COUNT; (*obstacle)++)
        if (strcmp(name, names[*obstacle]) == 0)
            return true;
    return error_set(error, "there is no obstacle '%s'", name);
}

static bool read_generator_setting(struct generator_settings *generator,
                                   const struct ini_entry *entry, struct error *error)
{
    uint64_t number = 0;
    if (strcmp(entry->name, "tricks") == 0)
        return aids_parse(span_of(entry->value), &generator->tricks, error);
    if (strcmp(entry->name, "obstacle") == 0)
        return read_obstacle(entry->value, &generator->obstacle, error);
    if (strcmp(entry->name, "vault") == 0)
        generator->has_vault = strcmp(entry->value, "yes") == 0;
    else if (strcmp(entry->name, "placement") == 0 &&
             span_to_number(span_of(entry->value), 1, UINT32_MAX, &number))
        generator->placement = (uint32_t)number;
    else
        return error_set(error, "a level cannot have '%s = %s'", entry->name, entry->value);
    return true;
}

/* If the value has several choices, as in "dfs | prim", the seed picks one. */
static bool preset_choice(struct recipe *recipe, enum level_option option, const char *value,
                          struct error *error)
{
    uint32_t count = 1;
    for (const char *bar = strchr(value, '|'); bar; bar = strchr(bar + 1, '|'))
        count++;
    struct rng rng =
        rng_seeded(recipe->carving.seed, RNG_CHOICES,
                   (uint32_t)hash_text(HASH_START, span_of(level_options[option].name)));
    const uint32_t skipped = rng_below(&rng, count);
    struct span rest = span_of(value);
    for (uint32_t i = 0; i < skipped; i++)
        span_cut(&rest, '|');
    const struct span choice = span_trim(span_cut(&rest, '|'));
    char text[RECIPE_TEXT_MAX];
    snprintf(text, sizeof text, "%.*s", (int)choice.length, choice.start);
    return recipe_preset(recipe, option, text, error);
}

static bool accept_entry(void *context, const struct ini_entry *entry, struct error *error)
{
    struct lookup *lookup = context;
    if (!entry->name || strcmp(entry->section, lookup->section) != 0)
        return true;
    const enum level_option option = level_option_find(span_of(entry->name));
    if (strcmp(entry->name, "title") == 0)
        snprintf(lookup->text.title, sizeof lookup->text.title, "%s", entry->value);
    else if (strcmp(entry->name, "lesson") == 0)
        snprintf(lookup->text.lesson, sizeof lookup->text.lesson, "%s", entry->value);
    else if (option != LEVEL_OPTION_COUNT)
        return preset_choice(lookup->recipe, option, entry->value, error);
    else
        return read_generator_setting(&lookup->recipe->generator, entry, error);
    return true;
}

struct preset_text presets_apply(const char *file, const char *heading, uint32_t number,
                                 struct recipe *recipe)
{
    struct lookup lookup = {.recipe = recipe};
    snprintf(lookup.section, sizeof lookup.section, "%s %" PRIu32, heading, number);
    const struct ini_client client = {accept_entry, &lookup};
    ini_read_asset(file, &client);
    return lookup.text;
}

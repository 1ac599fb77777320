#include "floor_words.h"

#include <string.h>

enum feature { BRUTE, SENTRY, HOUND, WATCHMAN, VAULT, RAIN, FOG, ROUND_TRIP, FEATURE_COUNT };

static const struct {
    const char *kind; /* of monster; or NULL */
    const char *name; /* of any other */
    const char *news;
} features[FEATURE_COUNT] = {
    [BRUTE] = {"brute", NULL, "A brute sees far, but only straight ahead."},
    [SENTRY] = {"sentry", NULL, "A sentry turns on the spot: pass behind it."},
    [HOUND] = {"hound", NULL, "A hound sees little, but hears you run."},
    [WATCHMAN] = {"watchman", NULL, "Whistle ({whistle}) to draw a watchman off, then go round."},
    [VAULT] = {NULL, "perhaps a gate", "For the gem behind the gate, leave an echo on the plate."},
    [RAIN] = {NULL, "rain", "They can hardly see while it rains."},
    [FOG] = {NULL, "fog", "Fog: you see only what is near."},
    [ROUND_TRIP] = {NULL, "a round trip", "You leave where you came in."},
};

static bool is_round_trip(const struct recipe *recipe)
{
    struct error ignored;
    struct maze *maze = recipe_make_maze(recipe, NULL, &ignored);
    const bool is_round = maze_is_exit(maze, maze->start);
    maze_free(maze);
    return is_round;
}

static bool has(const struct recipe *recipe, enum feature feature)
{
    if (features[feature].kind)
        return strstr(recipe->monsters, features[feature].kind) != NULL;
    if (feature == VAULT)
        return recipe->staging.has_vault;
    if (feature == ROUND_TRIP)
        return is_round_trip(recipe);
    return feature == RAIN ? recipe->rain : recipe->fog;
}

struct words floor_forecast(const struct expedition *expedition)
{
    const struct recipe recipe = expedition_recipe(expedition);
    char size[RECIPE_TEXT_MAX];
    struct words words = words_printed("%s, %s", recipe_get(&recipe, OPTION_SIZE, size),
                                       monster_words(recipe.monsters).text);
    for (enum feature feature = 0; feature < FEATURE_COUNT; feature++)
        if (features[feature].name && has(&recipe, feature))
            words_add(&words, "%s", features[feature].name);
    return words;
}

/* A bit for each feature of a floor below this one. */
static uint32_t met_before(const struct recipe *recipe)
{
    struct expedition expedition = expedition_start(recipe);
    uint32_t met = 0;
    for (; expedition.floor_count + 1 < recipe->floor; expedition.floor_count++) {
        const struct recipe earlier = expedition_recipe(&expedition);
        for (enum feature feature = 0; feature < ROUND_TRIP; feature++)
            if (has(&earlier, feature))
                met |= 1u << feature;
    }
    return met;
}

/* A round trip is news every time. */
struct words floor_news(const struct level *level)
{
    const struct recipe *recipe = level->recipe;
    if (recipe->floor == 1)
        return words_printed("Take the monkey's key to the exit. Gems buy help for later floors.");
    const uint32_t met = met_before(recipe);
    struct words words = {""};
    for (enum feature feature = 0; feature < FEATURE_COUNT; feature++) {
        const bool is_here = feature == VAULT ? level->gate_count > 0 : has(recipe, feature);
        if (is_here && !(met & (1u << feature)))
            words_append(&words, "%s%s", words.text[0] ? " " : "", features[feature].news);
    }
    if (words.text[0])
        return words;
    if (recipe->floor == FLOOR_COUNT)
        return words_printed("The last floor. Every life that you bring out adds to your score.");
    return words_printed("You have met them all before: %s.", monster_words(recipe->monsters).text);
}

struct words floor_purchase(const struct floor_result *floor)
{
    const struct offers offers = offers_load();
    const struct offer *offer = offers_find(&offers, floor->bought);
    return words_printed("%s", offer ? offer->title : floor->bought);
}

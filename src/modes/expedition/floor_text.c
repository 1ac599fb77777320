#include "monkeymaze/modes/expedition/floor_text.h"
#include "monkeymaze/modes/describe.h"
#include "monkeymaze/puzzle/floor.h"

#include <string.h>

enum feature { BRUTE, SENTRY, HOUND, WATCHMAN, VAULT, RAIN, FOG, ROUND_TRIP, FEATURE_COUNT };

static const struct {
    const char *kind; /* the kind of monster, or NULL */
    const char *name; /* the name of any other feature */
    const char *news;
} features[FEATURE_COUNT] = {
    [BRUTE] = {"brute", NULL, "A brute sees far, but only straight ahead."},
    [SENTRY] = {"sentry", NULL, "A sentry turns on the spot: pass behind it."},
    [HOUND] = {"hound", NULL, "A hound sees little, but hears you run."},
    [WATCHMAN] = {"watchman", NULL, "Whistle ({whistle}) to draw a watchman off, then go round."},
    [VAULT] = {NULL, "perhaps a gem behind a gate",
               "For the gem behind gate A, leave an echo on plate a."},
    [RAIN] = {NULL, "rain", "They can hardly see while it rains."},
    [FOG] = {NULL, "fog", "Fog: you see only what is near."},
    [ROUND_TRIP] = {NULL, "a round trip", "You leave where you came in."},
};

static const char *const obstacle_news[OBSTACLE_COUNT] = {
    [NO_OBSTACLE] = "",
    [OBSTACLE_WATCHMEN] = "Every way to the exit has a watchman. Let one catch an echo.",
    [OBSTACLE_GATES] = "Every way on has a gate B. Leave an echo on plate b.",
    [OBSTACLE_DOORMEN] = "Gate B has no plate. It opens for a watchman who chases an echo.",
};

static bool has_vault(const struct level *level)
{
    for (uint32_t i = 0; i < level->gate_count; i++)
        if (level->gates[i].letter == 0)
            return true;
    return false;
}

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
        return recipe->generator.has_vault;
    if (feature == ROUND_TRIP)
        return is_round_trip(recipe);
    return feature == RAIN ? recipe->rain : recipe->fog;
}

struct phrase floor_forecast(const struct expedition *expedition)
{
    const struct recipe recipe = expedition_recipe(expedition);
    char size[RECIPE_TEXT_MAX];
    struct phrase phrase = phrase_format("%s, %s", recipe_get(&recipe, OPTION_SIZE, size),
                                         describe_monsters(recipe.monsters).text);
    for (enum feature feature = 0; feature < FEATURE_COUNT; feature++)
        if (features[feature].name && has(&recipe, feature))
            phrase_add_item(&phrase, "%s", features[feature].name);
    if (recipe.generator.obstacle != NO_OBSTACLE)
        phrase_add_item(&phrase, "an obstacle that needs an echo");
    return phrase;
}

/* Returns a bit for each feature that an earlier floor had.  */
static uint32_t met_before(const struct recipe *recipe)
{
    struct expedition expedition = expedition_start(recipe);
    uint32_t met = 0;
    for (; expedition.floor_count + 1 < recipe->source.number; expedition.floor_count++) {
        const struct recipe earlier = expedition_recipe(&expedition);
        for (enum feature feature = 0; feature < ROUND_TRIP; feature++)
            if (has(&earlier, feature))
                met |= 1u << feature;
    }
    return met;
}

/* An obstacle and a round trip are mentioned every time, even if an earlier floor had one. */
struct phrase floor_news(const struct recording *run)
{
    const struct level *level = run->level;
    const struct recipe *recipe = run->recipe;
    if (recipe->source.number == 1)
        return phrase_format("Take the monkey's key to the exit. Gems buy help for later floors.");
    const uint32_t met = met_before(recipe);
    struct phrase phrase = phrase_format("%s", obstacle_news[puzzle_find_obstacle(level)]);
    for (enum feature feature = 0; feature < FEATURE_COUNT; feature++) {
        const bool is_here = feature == VAULT ? has_vault(level) : has(recipe, feature);
        if (is_here && !(met & (1u << feature)))
            phrase_append(&phrase, "%s%s", phrase.text[0] ? " " : "", features[feature].news);
    }
    if (phrase.text[0])
        return phrase;
    if (recipe->source.number == FLOOR_COUNT)
        return phrase_format("The last floor. Every life that you bring out adds to your score.");
    return phrase_format("You have met them all before: %s.",
                         describe_monsters(recipe->monsters).text);
}

struct phrase floor_purchase(const struct floor_result *floor)
{
    const struct offers offers = offers_load();
    const struct offer *offer = offers_find(&offers, floor->bought);
    return phrase_format("%s", offer ? offer->title : floor->bought);
}

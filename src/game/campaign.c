#include "monkeymaze/game/campaign.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/date.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/ini.h"
#include "monkeymaze/clock/clock.h"

#define CAMPAIGN_FILE "campaign.ini"

enum { DAILY_STYLES = 7, RANDOM_SEEDS = 1000000 };

struct lookup {
    char section[32];
    struct level_text text;
    struct recipe *recipe; /* NULL if only the text is wanted */
};

static bool accept_entry(void *context, const struct ini_entry *entry, struct error *error)
{
    struct lookup *lookup = context;
    if (!entry->name || strcmp(entry->section, lookup->section) != 0)
        return true;
    const enum level_option option = recipe_find_option(span_of(entry->name));
    if (option != LEVEL_OPTION_COUNT)
        return !lookup->recipe || recipe_preset(lookup->recipe, option, entry->value, error);
    if (strcmp(entry->name, "title") == 0)
        snprintf(lookup->text.title, sizeof lookup->text.title, "%s", entry->value);
    else if (strcmp(entry->name, "lesson") == 0)
        snprintf(lookup->text.lesson, sizeof lookup->text.lesson, "%s", entry->value);
    else
        return error_set(error, "a level has no '%s'", entry->name);
    return true;
}

static struct level_text look_up(const char *heading, uint32_t number, struct recipe *recipe)
{
    struct lookup lookup = {.recipe = recipe};
    snprintf(lookup.section, sizeof lookup.section, "%s %" PRIu32, heading, number);
    const struct ini_client client = {accept_entry, &lookup, ini_print_complaint, stderr};
    ini_read(CAMPAIGN_FILE, asset_find(CAMPAIGN_FILE)->text, &client);
    return lookup.text;
}

struct level_text campaign_text(uint32_t level)
{
    return look_up("level", level, NULL);
}

struct level_text campaign_text_of(const struct level *level)
{
    if (!recipe_is_drawn(level->recipe))
        return campaign_text(level->recipe->level);
    const struct lesson *lesson = notes_lesson(level_notes(level), AT_START, NO_ROOM);
    struct level_text text;
    snprintf(text.title, sizeof text.title, "%s", level->recipe->title);
    snprintf(text.lesson, sizeof text.lesson, "%s", lesson ? lesson->text : "");
    return text;
}

static void preset_daily(struct recipe *recipe)
{
    struct error error;
    recipe_preset(recipe, OPTION_SEED, recipe->daily, &error);
    struct rng rng = rng_seeded(recipe->carving.seed, RNG_DAILY, 0);
    look_up("daily", 1 + rng_below(&rng, DAILY_STYLES), recipe);
}

/* Its progress is kept under its path, and a save may be continued from any folder. */
static void make_pack_path_full(struct recipe *recipe)
{
    char path[FILE_PATH_MAX];
    if (strcmp(recipe->pack, PACK_HEIST) != 0 && realpath(recipe->pack, path))
        memcpy(recipe->pack, path, strlen(path) + 1);
}

void campaign_complete(struct recipe *recipe)
{
    if (recipe->pack[0] && recipe->level == 0)
        campaign_set_level(recipe, 1);
    if (recipe_is_drawn(recipe))
        make_pack_path_full(recipe);
    else if (recipe->level > 0)
        look_up("level", recipe->level, recipe);
    else if (recipe->daily[0])
        preset_daily(recipe);
    else if (!recipe->maze_file[0] && !recipe_has(recipe, OPTION_SEED))
        campaign_set_random_seed(recipe);
}

bool campaign_counts(const struct recipe *recipe)
{
    const uint64_t allowed =
        OPTION_BIT(OPTION_PACK) | OPTION_BIT(OPTION_LEVEL) | OPTION_BIT(OPTION_DIFFICULTY);
    return recipe->level > 0 && !recipe_is_drawn(recipe) && (recipe->given & ~allowed) == 0;
}

static void copy_option(struct recipe *to, const struct recipe *from, enum level_option option)
{
    char value[RECIPE_TEXT_MAX];
    struct error error;
    recipe_set(to, option, recipe_get(from, option, value), &error);
}

struct recipe campaign_vary(const struct recipe *recipe)
{
    struct recipe varied = recipe_default();
    for (enum level_option option = OPTION_SEED; option < LEVEL_OPTION_COUNT; option++) {
        char value[RECIPE_TEXT_MAX];
        char usual[RECIPE_TEXT_MAX];
        if (recipe_has(recipe, option) ||
            strcmp(recipe_get(recipe, option, value), recipe_get(&varied, option, usual)) != 0)
            copy_option(&varied, recipe, option);
    }
    campaign_set_random_seed(&varied);
    return varied;
}

struct recipe campaign_next(const struct recipe *recipe)
{
    struct recipe next = recipe_choices(recipe);
    campaign_set_level(&next, recipe->level + 1);
    return next;
}

static void set_number(struct recipe *recipe, enum level_option option, uint32_t number)
{
    char text[16];
    struct error error;
    snprintf(text, sizeof text, "%" PRIu32, number);
    recipe_set(recipe, option, text, &error);
}

void campaign_set_level(struct recipe *recipe, uint32_t level)
{
    set_number(recipe, OPTION_LEVEL, level);
}

void campaign_set_today(struct recipe *recipe)
{
    const struct date today = date_at(time(NULL));
    struct error error;
    recipe_set(recipe, OPTION_DAILY, today.text, &error);
}

void campaign_set_random_seed(struct recipe *recipe)
{
    struct rng rng = {hash_number((uint64_t)clock_hardware_now(), (uint64_t)getpid())};
    set_number(recipe, OPTION_SEED, rng_below(&rng, RANDOM_SEEDS));
}

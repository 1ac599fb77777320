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
#include "monkeymaze/game/offers.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/pack.h"

#define CAMPAIGN_FILE "campaign.ini"

enum { DAILY_STYLES = 7, RANDOM_SEEDS = 1000000 };

struct lookup {
    char section[32];
    struct level_text text;
    struct recipe *recipe; /* NULL if only the text is wanted */
};

static bool read_staging(struct staging *staging, const struct ini_entry *entry,
                         struct error *error)
{
    uint64_t number = 0;
    if (strcmp(entry->name, "tricks") == 0)
        return aids_parse(span_of(entry->value), &staging->tricks, error);
    if (strcmp(entry->name, "blockade") == 0)
        staging->has_blockade = strcmp(entry->value, "yes") == 0;
    else if (strcmp(entry->name, "vault") == 0)
        staging->has_vault = strcmp(entry->value, "yes") == 0;
    else if (strcmp(entry->name, "placement") == 0 &&
             span_to_number(span_of(entry->value), 1, UINT32_MAX, &number))
        staging->placement = (uint32_t)number;
    else
        return error_set(error, "a level cannot have '%s = %s'", entry->name, entry->value);
    return true;
}

/* Of a value with several choices, as in "dfs | prim", the seed picks one. */
static bool preset_choice(struct recipe *recipe, enum level_option option, const char *value,
                          struct error *error)
{
    uint32_t count = 1;
    for (const char *bar = strchr(value, '|'); bar; bar = strchr(bar + 1, '|'))
        count++;
    struct rng rng =
        rng_seeded(recipe->carving.seed, RNG_CHOICES,
                   (uint32_t)hash_text(HASH_START, span_of(recipe_option_name(option))));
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
    const enum level_option option = recipe_find_option(span_of(entry->name));
    if (strcmp(entry->name, "title") == 0)
        snprintf(lookup->text.title, sizeof lookup->text.title, "%s", entry->value);
    else if (strcmp(entry->name, "lesson") == 0)
        snprintf(lookup->text.lesson, sizeof lookup->text.lesson, "%s", entry->value);
    else if (lookup->recipe && option != LEVEL_OPTION_COUNT)
        return preset_choice(lookup->recipe, option, entry->value, error);
    else if (lookup->recipe)
        return read_staging(&lookup->recipe->staging, entry, error);
    return true;
}

static struct level_text look_up(const char *file, const char *heading, uint32_t number,
                                 struct recipe *recipe)
{
    struct lookup lookup = {.recipe = recipe};
    snprintf(lookup.section, sizeof lookup.section, "%s %" PRIu32, heading, number);
    const struct ini_client client = {accept_entry, &lookup, ini_print_complaint, stderr};
    ini_read(file, asset_find(file)->text, &client);
    return lookup.text;
}

struct level_text campaign_text(uint32_t level)
{
    return look_up(CAMPAIGN_FILE, "level", level, NULL);
}

struct level_text campaign_text_of(const struct level *level)
{
    if (!recipe_is_drawn(level->recipe))
        return campaign_text(level->recipe->level);
    const struct lesson *lesson = notes_lesson(level->notes, AT_START, NO_ROOM);
    struct level_text text;
    snprintf(text.title, sizeof text.title, "%s",
             level->recipe->title[0] ? level->recipe->title : level->recipe->name);
    snprintf(text.lesson, sizeof text.lesson, "%s", lesson ? lesson->text : "");
    return text;
}

struct recipe campaign_recipe(const char *pack, uint32_t level)
{
    struct recipe recipe = recipe_default();
    struct error ignored;
    if (strcmp(pack, PACK_CLASSIC) != 0)
        recipe_set(&recipe, OPTION_PACK, pack, &ignored);
    campaign_set_level(&recipe, level);
    return recipe;
}

const char *campaign_pack(const struct recipe *recipe)
{
    return recipe->pack[0] ? recipe->pack : PACK_CLASSIC;
}

bool campaign_is_last(const struct recipe *recipe)
{
    if (recipe->level == 0 || !recipe_is_drawn(recipe))
        return recipe->level == CAMPAIGN_LENGTH;
    struct file_list paths;
    struct error ignored;
    if (!pack_list(recipe->pack, &paths, &ignored))
        return false;
    const bool is_last = recipe->level >= paths.count;
    file_list_release(&paths);
    return is_last;
}

static void preset_daily(struct recipe *recipe)
{
    struct error error;
    recipe_preset(recipe, OPTION_SEED, recipe->daily, &error);
    struct rng rng = rng_seeded(recipe->carving.seed, RNG_DAILY, 0);
    look_up(CAMPAIGN_FILE, "daily", 1 + rng_below(&rng, DAILY_STYLES), recipe);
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
        look_up(CAMPAIGN_FILE, "level", recipe->level, recipe);
    else if (recipe->daily[0])
        preset_daily(recipe);
    else if (!recipe->maze_file[0] && !recipe_has(recipe, OPTION_SEED))
        campaign_set_random_seed(recipe);
    if (recipe->floor > 0)
        look_up(EXPEDITION_FILE, "floor", recipe->floor, recipe);
}

bool campaign_counts(const struct recipe *recipe)
{
    const uint64_t allowed =
        OPTION_BIT(OPTION_PACK) | OPTION_BIT(OPTION_LEVEL) | OPTION_BIT(OPTION_DIFFICULTY);
    return recipe->level > 0 && (recipe->given & ~allowed) == 0;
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
        if (option == OPTION_FLOOR)
            continue;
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

#include "monkeymaze/game/campaign.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "monkeymaze/base/date.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/words.h"
#include "monkeymaze/clock/clock.h"
#include "monkeymaze/level/pack.h"
#include "presets.h"

enum { RANDOM_SEEDS = 1000000 };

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
    if (recipe_is_drawn(recipe)) {
        make_pack_path_full(recipe);
        return;
    }
    const bool has_own_seed = recipe->level > 0 || recipe->daily[0] || recipe->maze_file[0];
    if (!has_own_seed && !recipe_has(recipe, OPTION_SEED))
        campaign_set_random_seed(recipe);
    presets_apply(recipe);
}

bool campaign_counts(const struct recipe *recipe)
{
    const uint64_t allowed =
        OPTION_BIT(OPTION_PACK) | OPTION_BIT(OPTION_LEVEL) | OPTION_BIT(OPTION_DIFFICULTY);
    return recipe->level > 0 && (recipe->given & ~allowed) == 0;
}

struct recipe campaign_vary(const struct recipe *recipe)
{
    struct recipe varied = recipe_default();
    for (enum level_option option = OPTION_SEED; option < LEVEL_OPTION_COUNT; option++) {
        char value[RECIPE_TEXT_MAX];
        char usual[RECIPE_TEXT_MAX];
        struct error ignored; /* of an option that is not in force */
        recipe_get(recipe, option, value);
        recipe_get(&varied, option, usual);
        if (option != OPTION_FLOOR && (recipe_has(recipe, option) || strcmp(value, usual) != 0))
            recipe_set(&varied, option, value, &ignored);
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
    struct error ignored;
    recipe_set(recipe, option, words_printed("%" PRIu32, number).text, &ignored);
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

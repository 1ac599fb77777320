/* Tests the options that each mode gives its levels. */
#include <stdlib.h>
#include <time.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "support/test.h"

static struct recipe with(struct recipe recipe, enum level_option option, const char *value)
{
    struct error error;
    ck_assert_msg(recipe_set(&recipe, option, value, &error), "%s", error.message);
    return recipe;
}

static struct recipe completed(struct recipe recipe)
{
    recipe_complete(&recipe);
    return recipe;
}

/* Returns the options that were given. With `in_force`, it includes the presets. */
static const char *options_of(struct recipe recipe, bool in_force)
{
    struct mem_stream text;
    recipe.given |= in_force ? UINT32_MAX : 0;
    recipe_print(mem_stream_open(&text), &recipe);
    return test_keep(mem_stream_close(&text));
}

/* An error in the pack's file is printed on standard error. */
TEST(every_level_is_there_whole)
{
    const struct span asset = asset_find("campaign.ini")->text;
    const char *file = test_keep(mem_copy(asset.start, asset.length));
    for (uint32_t level = 1; level <= CLASSIC_LENGTH; level++) {
        const struct level_summary text = level_summary_of(PACK_CLASSIC, level);
        ck_assert(text.title[0] && text.lesson[0] && strlen(text.lesson) <= 78);
        ASSERT_CONTAINS(file, test_format("\ntitle = %s\n", text.title));
        ASSERT_CONTAINS(file, test_format("\nlesson = %s\n", text.lesson));
        struct recipe recipe = pack_recipe(PACK_CLASSIC, level);
        recipe_complete(&recipe);
        ck_assert(recipe.monsters[0] && mode_of(&recipe) == &mode_pack);
        ck_assert_str_eq(options_of(recipe, false), test_format(" --level %u", (unsigned)level));
    }
    ck_assert_ptr_null(strstr(file, test_format("[level %d]", CLASSIC_LENGTH + 1)));
}

TEST(a_players_choice_wins_over_a_preset_and_goes_on_to_the_next_level)
{
    const struct recipe hard =
        with(with(recipe_default(), OPTION_LEVEL, "4"), OPTION_DIFFICULTY, "hard");
    const struct recipe crowded = completed(with(hard, OPTION_MONSTERS, "77"));
    ck_assert_str_eq(crowded.monsters, "77");
    ck_assert_str_eq(
        options_of(completed(pack_next_recipe(&crowded)), true),
        options_of(completed(with(with(hard, OPTION_LEVEL, "5"), OPTION_MONSTERS, "77")), true));
}

TEST(a_new_maze_is_of_the_same_kind_and_no_longer_the_campaigns)
{
    const struct recipe level = completed(with(recipe_default(), OPTION_LEVEL, "16"));
    struct recipe varied = recipe_with_new_seed(&level);
    ck_assert(mode_of(&varied) == &mode_single && recipe_has(&varied, OPTION_SEED));
    ck_assert(recipe_has(&varied, OPTION_MONSTERS));
    varied = with(with(varied, OPTION_LEVEL, "16"), OPTION_SEED, level.seed);
    ck_assert_str_eq(options_of(varied, true), options_of(level, true));
}

TEST(a_seed_is_drawn_only_for_a_carved_maze_that_has_none)
{
    const struct recipe open = completed(recipe_default());
    ck_assert(recipe_has(&open, OPTION_SEED) && strlen(open.seed) <= 6);
    ck_assert_uint_eq(completed(with(recipe_default(), OPTION_SEED, "42")).carving.seed, 42);
    ck_assert_str_eq(options_of(completed(with(recipe_default(), OPTION_MAZE, "a")), false),
                     " --maze a");
}

TEST(the_date_alone_chooses_the_daily_level_and_every_style_turns_up)
{
    const char *styles = "";
    for (unsigned day = 0; day < 12 * 28; day++) {
        const char *date = test_format("2026-%02u-%02u", 1 + day / 28, 1 + day % 28);
        const struct recipe asked = with(recipe_default(), OPTION_DAILY, date);
        const struct recipe daily = completed(asked);
        ck_assert(strcmp(daily.seed, date) == 0 && daily.monsters[0] &&
                  mode_of(&daily) == &mode_daily);
        ck_assert_str_eq(options_of(daily, false), test_format(" --daily=%s", date));
        ck_assert_str_eq(options_of(completed(asked), true), options_of(daily, true));
        const char *style = test_format("%s\n", strstr(options_of(daily, true), " --size"));
        styles = strstr(styles, style) ? styles : test_format("%s%s", styles, style);
    }
    struct span file = asset_find("campaign.ini")->text;
    struct span met = span_of(styles);
    for (struct span line; span_next_line(&file, &line);)
        ck_assert(!span_skip(&line, "[daily ") || span_next_line(&met, &line));
}

static const char *today_in_utc(void)
{
    char date[sizeof "2000-01-01"];
    strftime(date, sizeof date, "%Y-%m-%d", gmtime(&(time_t){time(NULL)}));
    return test_format("%s", date);
}

/* At any hour, one of these zones has another date than UTC. */
TEST_EACH(today_is_the_same_in_every_time_zone, 2)
{
    setenv("TZ", _i == 0 ? "EAST-14" : "WEST+12", 1);
    tzset();
    const char *before = today_in_utc();
    const struct date today = date_at(time(NULL));
    ck_assert(strcmp(today.text, before) == 0 || strcmp(today.text, today_in_utc()) == 0);
}

#include <stdlib.h>

#include "level_file.h"
#include "monkeymaze/level/hash.h"
#include "monkeymaze/level/make.h"
#include "monkeymaze/level/placing.h"
#include "monkeymaze/world/fields.h"
#include "support/soak.h"

static void set(struct recipe *recipe, enum level_option option, const char *value)
{
    struct error error;
    ck_assert_msg(recipe_set(recipe, option, value, &error), "%s", error.message);
}

/* NULL if its monsters do not fit. */
static struct level_bundle generate(const struct recipe *recipe)
{
    struct error error;
    struct level_bundle bundle = level_make_empty(recipe, NULL);
    ck_assert_ptr_nonnull(bundle.level);
    struct placer *placer = placer_new(bundle.level, recipe, &error);
    if (!placer) {
        level_bundle_free(bundle);
        return NO_LEVEL_BUNDLE;
    }
    placer_free(placer);
    return bundle;
}

static const char *file_of(struct level_bundle bundle)
{
    struct mem_stream text;
    level_file_write(mem_stream_open(&text), bundle);
    return test_keep(mem_stream_close(&text));
}

static void assert_play_alike(const struct level *level, const struct level *drawn)
{
    ck_assert_ptr_nonnull(level);
    struct rng rng = {level->conditions.seed};
    struct world *world = world_new(level);
    struct world *other = world_new(drawn);
    for (uint32_t tick = 0; tick < 400; tick++) {
        const enum command command = soak_command(level, world, &rng);
        soak_plain_tick(level, world, command);
        soak_plain_tick(drawn, other, command);
    }
    ck_assert(world_hash(world) == world_hash(other));
    free(world);
    free(other);
}

/* Returns its file, and frees the level. */
static const char *assert_is_written_whole(struct level_bundle bundle)
{
    ck_assert_ptr_nonnull(bundle.level);
    const char *text = file_of(bundle);
    struct level_bundle drawn = level_from(text);
    ck_assert_msg(level_hash(drawn.level) == level_hash(bundle.level), "%.1500s", text);
    assert_play_alike(bundle.level, drawn.level);
    level_bundle_free(drawn);
    level_bundle_free(bundle);
    return text;
}

static struct recipe random_recipe(struct rng *rng)
{
    static const char *const casts[] = {"0", "2", "guard=2,brute=1,sentry=1,hound=1,watchman=1"};
    struct recipe recipe = recipe_default();
    set(&recipe, OPTION_SEED, test_format("word%u", (unsigned)rng_below(rng, 1000000)));
    recipe.carving.width = 3 + rng_below(rng, 24);
    recipe.carving.height = 1 + rng_below(rng, 16);
    recipe.carving.strategy = strategy_at(rng_below(rng, (uint32_t)strategy_count()));
    recipe.carving.braid = 50 * rng_below(rng, 3);
    recipe.carving.halls = rng_below(rng, 4);
    recipe.difficulty = (enum difficulty)rng_below(rng, DIFFICULTY_COUNT);
    recipe.rain = rng_below(rng, 2) == 0;
    recipe.fog = rng_below(rng, 2) == 0;
    set(&recipe, OPTION_MONSTERS, casts[rng_below(rng, COUNT_OF(casts))]);
    return recipe;
}

TEST(any_generated_level_plays_the_same_from_its_file)
{
    struct rng rng = {14};
    uint32_t written = 0;
    uint32_t with_via = 0;
    for (uint32_t i = 0; i < 300; i++) {
        const struct recipe recipe = random_recipe(&rng);
        struct level_bundle bundle = generate(&recipe);
        if (!bundle.level)
            continue;
        written++;
        if (strstr(assert_is_written_whole(bundle), " via "))
            with_via++;
    }
    ck_assert(written > 150 && with_via > 0);
}

TEST(points_past_the_last_number_are_written_as_places)
{
    struct recipe recipe = recipe_default();
    set(&recipe, OPTION_SIZE, "64x64");
    set(&recipe, OPTION_MONSTERS, "200");
    const char *text = assert_is_written_whole(generate(&recipe));
    ck_assert(strstr(text, " 99") && strstr(text, "guard = ("));
}

TEST(gates_and_a_room_that_is_too_full_for_a_number_are_written_too)
{
    const char *text = assert_is_written_whole(level_from("+---+---+---+\n"
                                                          "|SmG| a\"  1 |\n"
                                                          "+ B +   +   +\n"
                                                          "|   A     $2|\n"
                                                          "+---+---+---+\n"
                                                          "guard = (0,0) 1 2 west\n"));
    ASSERT_CONTAINS(text, "guard = (0,0) 1 2 west\n");
}

TEST(a_monster_that_never_pauses_at_its_post_is_written_too)
{
    const char *text = assert_is_written_whole(level_from("+---+---+---+---+---+\n"
                                                          "| S   m   1   2   G |\n"
                                                          "+---+---+---+---+---+\n"
                                                          "guard = 1 via 1 2\n"));
    ASSERT_CONTAINS(text, "guard = 1 via 1 2\n");
}

TEST(a_mod_is_named_by_its_full_path_whatever_its_kinds_are_called)
{
    test_write("a #mod/rules.ini", "[monster fog]\n");
    test_write("a #mod/fog.sm", test_read(test_source("assets/cast/guard.sm")));
    struct recipe recipe = recipe_default();
    set(&recipe, OPTION_MOD, test_scratch("a #mod"));
    set(&recipe, OPTION_MONSTERS, "fog=1");
    ASSERT_CONTAINS(assert_is_written_whole(generate(&recipe)), "\nmonster fog = 1 ");
}

TEST(an_exit_of_a_maze_file_that_cannot_be_reached_is_left_out)
{
    struct recipe recipe = recipe_default();
    set(&recipe, OPTION_MAZE,
        test_write("maze", "+---+---+---+---+\n| S       G | G |\n+---+---+---+---+\n"));
    struct level_bundle bundle = generate(&recipe);
    struct level_bundle drawn = level_from(file_of(bundle));
    assert_play_alike(bundle.level, drawn.level);
    level_bundle_free(bundle);
    level_bundle_free(drawn);
}

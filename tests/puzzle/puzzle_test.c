/* The puzzle generator, judged by players that take no part in generating. */
#include <stdlib.h>
#include <string.h>

#include "cli/follower.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/hash.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/puzzle/puzzle.h"
#include "puzzle_judges.h"
#include "support/test.h"

enum { SEEDS = 4, SHAPE_SEEDS = 12 };

static struct recipe recipe_of(enum grade grade, uint32_t seed)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_PUZZLE, grade_names[grade], &error));
    ck_assert(recipe_set(&recipe, OPTION_SEED, test_format("%u", (unsigned)seed), &error));
    return recipe;
}

static struct level_bundle puzzle_of(enum grade grade, uint32_t seed)
{
    const struct recipe recipe = recipe_of(grade, seed);
    return puzzle_make(&recipe);
}

static struct level_bundle puzzle_for_case(int number)
{
    return puzzle_of((enum grade)(number % GRADE_COUNT), (uint32_t)number / GRADE_COUNT);
}

static struct level_bundle level_in(const char *text)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_LEVEL, "f", &error));
    const struct level_bundle bundle = level_file_read("f", span_of(text), &recipe, NULL);
    ck_assert_ptr_nonnull(bundle.level);
    return bundle;
}

static void assert_same_puzzle(struct level_bundle a, struct level_bundle b)
{
    ck_assert_uint_eq(level_hash(a.level), level_hash(b.level));
    ck_assert_uint_eq(a.metadata->echo_par, b.metadata->echo_par);
    ck_assert_str_eq(a.metadata->ideas, b.metadata->ideas);
    ck_assert_uint_eq(a.metadata->step_count, b.metadata->step_count);
    ck_assert_uint_eq(a.metadata->solution_ticks, b.metadata->solution_ticks);
    ck_assert_uint_eq(a.metadata->hint_count, b.metadata->hint_count);
    for (uint32_t i = 0; i < a.metadata->hint_count; i++) {
        ck_assert_str_eq(a.metadata->hints[i].text, b.metadata->hints[i].text);
        ck_assert_uint_eq(a.metadata->hints[i].room, b.metadata->hints[i].room);
    }
}

TEST_EACH(the_solution_wins_with_every_echo_and_survives_a_slip, GRADE_COUNT *SEEDS)
{
    struct game game = game_start(recording_new(puzzle_for_case(_i)));
    const struct recording *run = game.run;
    struct error error = {""};
    ck_assert(game_hand_to_pilot(&game, (struct solve_request){0}, &(struct progress){0}));
    const struct world *world = recording_world(run);
    ck_assert_uint_eq(world->echo_count, run->metadata->echo_par);
    ck_assert_uint_eq(world_echoes_left(run->level, world), 0);
    ck_assert_uint_ge(world->tick, PUZZLE_TICKS_MIN);
    ck_assert_uint_gt(run->level->par, world->tick);
    ck_assert_uint_le(proof_longest_wait(run->history), PUZZLE_WAIT_MAX);
    ck_assert_msg(follower_wins(&game, &error), "%s", error.message);
    game_release(&game);
}

TEST_EACH(a_puzzle_cannot_be_won_on_foot_until_its_obstacles_are_removed, GRADE_COUNT *SEEDS)
{
    const struct level_bundle bundle = puzzle_for_case(_i);
    ck_assert_int_eq(judge_search_on_foot(bundle.level), SEARCH_IMPOSSIBLE);
    level_clear_posts(bundle.level);
    bundle.level->gate_count = 0;
    ck_assert_int_eq(judge_search_on_foot(bundle.level), SEARCH_WON);
    level_bundle_free(bundle);
}

TEST(the_complete_search_finds_a_win_that_needs_timing)
{
    const struct level_bundle bundle = level_in("+---+---+---+---+---+---+---+---+\n"
                                                "| S           1     A     2   m |\n"
                                                "+---+---+---+---+---+   +---+   +\n"
                                                "|                   | G         |\n"
                                                "+---+---+---+---+---+---+---+---+\n"
                                                "guard = 1 2\n"
                                                "[monkey]\nstamina = 1\n");
    ck_assert_int_eq(judge_search_on_foot(bundle.level), SEARCH_WON);
    level_bundle_free(bundle);
}

TEST_EACH(a_puzzle_has_its_rules_and_two_hints, GRADE_COUNT *SEEDS)
{
    const struct level_bundle bundle = puzzle_for_case(_i);
    const struct level *level = bundle.level;
    const struct rules *rules = level_rules(level);
    ck_assert(level->maze->width <= PUZZLE_WIDTH_MAX && level->maze->height <= PUZZLE_HEIGHT_MAX);
    ck_assert(rules->level.must_be_unseen);
    ck_assert_uint_eq(rules->player.bananas + rules->player.whistle + level->gem_count, 0);
    ck_assert_uint_eq(level_difficulty(level)->lives, 0);
    ck_assert_mem_eq(&rules->difficulties[EASY], &rules->difficulties[NORMAL],
                     sizeof(struct difficulty_rules));
    ck_assert_mem_eq(&rules->difficulties[HARD], &rules->difficulties[NORMAL],
                     sizeof(struct difficulty_rules));
    ck_assert_uint_eq(bundle.metadata->hint_count, 2);
    ck_assert_uint_lt(bundle.metadata->hints[1].room, maze_room_count(level->maze));
    level_bundle_free(bundle);
}

TEST_EACH(a_gentle_puzzle_has_one_obstacle, SHAPE_SEEDS)
{
    const struct level_bundle bundle = puzzle_of(GRADE_GENTLE, (uint32_t)_i);
    ck_assert_uint_eq(bundle.metadata->echo_par, 1);
    ck_assert_uint_eq(bundle.level->monster_count + bundle.level->plate_count, 1);
    level_bundle_free(bundle);
}

TEST_EACH(a_tricky_puzzle_is_one_idea_with_several_parts, SHAPE_SEEDS)
{
    const struct level_bundle bundle = puzzle_of(GRADE_TRICKY, (uint32_t)_i);
    const char *ideas = bundle.metadata->ideas;
    ck_assert_ptr_null(strchr(ideas, ','));
    if (strcmp(ideas, "lure") != 0) /* Its second part is a dead end. */
        ck_assert_uint_ge(bundle.level->monster_count + bundle.level->plate_count, 2);
    level_bundle_free(bundle);
}

TEST_EACH(a_fiendish_puzzle_has_a_monster_and_an_echo_too_few, SHAPE_SEEDS)
{
    const struct level_bundle bundle = puzzle_of(GRADE_FIENDISH, (uint32_t)_i);
    const struct level *level = bundle.level;
    ck_assert_uint_gt(level->monster_count, 0);
    ck_assert_uint_gt(level->monster_count + level->plate_count, bundle.metadata->echo_par);
    level_bundle_free(bundle);
}

/* Each hash covers the levels and the solutions of seeds 1 to SEEDS. Players share puzzles by their
 * seeds, so a change to these numbers needs an entry in the changelog. */
TEST_EACH(puzzles_are_the_same_on_every_machine, GRADE_COUNT)
{
    static const uint64_t expected[GRADE_COUNT] = {14439131179529809724u, 1105857743272577737u,
                                                   11998218283492760784u};
    uint64_t hash = HASH_START;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        const struct level_bundle bundle = puzzle_of((enum grade)_i, seed);
        hash = hash_number(hash, level_hash(bundle.level));
        hash = hash_number(hash, bundle.metadata->step_count);
        hash = hash_number(hash, bundle.metadata->solution_ticks);
        level_bundle_free(bundle);
    }
    ck_assert_uint_eq(hash, expected[_i]);
}

TEST_EACH(its_level_file_is_the_same_puzzle, GRADE_COUNT *SEEDS)
{
    const struct level_bundle made = puzzle_for_case(_i);
    struct mem_stream text;
    level_file_write(mem_stream_open(&text), made);
    const struct level_bundle read = level_in(test_keep(mem_stream_close(&text)));
    assert_same_puzzle(made, read);
    ck_assert_uint_eq(proof_make(read, &(struct progress){0}).wrong_step.number, 0);
    level_bundle_free(made);
    level_bundle_free(read);
}

/* Another grade in the recording stands for another generator. */
TEST(a_recording_holds_its_own_puzzle)
{
    struct recording *run = recording_new(puzzle_of(GRADE_FIENDISH, 1));
    struct mem_stream text;
    struct error error = {""};
    recording_write(mem_stream_open(&text), run);
    const char *written = test_keep(mem_stream_close(&text));
    ASSERT_CONTAINS(written, "option puzzle fiendish\n");
    ASSERT_CONTAINS(written, "\nwalls\n");
    struct recording *read =
        recording_read("f", span_of(test_replace(written, "puzzle fiendish", "puzzle gentle")),
                       &(struct progress){0}, &error);
    ck_assert_msg(read, "%s", error.message);
    assert_same_puzzle(recording_bundle(run), recording_bundle(read));
    recording_free(run);
    recording_free(read);
}

TEST(a_seed_and_a_grade_decide_the_puzzle)
{
    struct recipe recipe = recipe_of(GRADE_TRICKY, 7);
    ck_assert(recipe_set(&recipe, OPTION_DIFFICULTY, "hard", &(struct error){""}));
    const struct level_bundle bundles[] = {puzzle_of(GRADE_TRICKY, 7), puzzle_make(&recipe),
                                           puzzle_of(GRADE_TRICKY, 8)};
    assert_same_puzzle(bundles[0], bundles[1]);
    ck_assert_uint_ne(level_hash(bundles[0].level), level_hash(bundles[2].level));
    for (size_t i = 0; i < COUNT_OF(bundles); i++)
        level_bundle_free(bundles[i]);
}

TEST(a_new_seed_keeps_the_grade)
{
    const struct recipe recipe = recipe_of(GRADE_FIENDISH, 1);
    const struct recipe next = recipe_with_new_seed(&recipe);
    ck_assert(recipe_is_puzzle(&next) && recipe_check(&next, &(struct error){""}));
    ck_assert_int_eq(next.source.grade, GRADE_FIENDISH);
}

TEST(a_puzzle_refuses_options_that_would_change_it)
{
    struct recipe recipe = recipe_of(GRADE_GENTLE, 1);
    struct error error;
    ck_assert(!recipe_set(&recipe, OPTION_PUZZLE, "hard", &error));
    ASSERT_CONTAINS(error.message, "gentle, tricky or fiendish");
    ck_assert(recipe_set(&recipe, OPTION_MONSTERS, "3", &error));
    ck_assert(!recipe_check(&recipe, &error));
    ASSERT_CONTAINS(error.message, "cannot go with --monsters");
}

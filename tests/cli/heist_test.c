/* The levels in assets/heist, however many there are. */
#include <stdlib.h>

#include "follower.h"
#include "heist_figures.h"
#include "monkeymaze/game/decoy.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "script.h"

enum {
    SHARES = 24, /* of the levels, so that no case takes long */
    LONGEST_WAIT = 4 * TICKS_PER_SECOND,
};

static struct file_list heist_files(void)
{
    struct file_list list;
    struct error error;
    ck_assert(file_list(test_source("assets/heist"), ".level", &list, &error) && list.count > 0);
    return list;
}

TEST_EACH(every_level_of_the_heist_is_proved_on_each_difficulty, SHARES *DIFFICULTY_COUNT)
{
    struct file_list list = heist_files();
    for (size_t i = (size_t)_i % SHARES; i < list.count; i += SHARES)
        script_output(
            test_format("monkeymaze level check --difficulty %s \"$SOURCE\"/assets/heist/%s",
                        difficulty_names[_i / SHARES], list.names[i]));
    file_list_release(&list);
}

TEST(every_level_of_the_heist_is_built_in)
{
    struct file_list list = heist_files();
    for (size_t i = 0; i < list.count; i++)
        script_output(test_format("monkeymaze level init --pack heist --level %zu | "
                                  "cmp - \"$SOURCE\"/assets/heist/%s",
                                  i + 1, list.names[i]));
    file_list_release(&list);
}

static struct level_bundle level_in(const char *path)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_LEVEL, path, &error));
    struct level_bundle bundle = level_make_drawn(&recipe, NULL);
    ck_assert_ptr_nonnull(bundle.level);
    return bundle;
}

static struct level_bundle heist_level(const char *name)
{
    return level_in(test_source(test_format("assets/heist/%s", name)));
}

/* At the end of the win that `level check` calls greedy. The game owns the level. */
static struct game greedy_win(struct level_bundle bundle)
{
    struct game game = game_start(recording_new(bundle));
    ck_assert(heist_play_greedy_win(&game));
    return game;
}

TEST_EACH(no_level_of_the_heist_needs_a_long_wait_or_a_machines_timing, SHARES)
{
    struct file_list list = heist_files();
    for (size_t i = (size_t)_i; i < list.count; i += SHARES) {
        struct game game = greedy_win(heist_level(list.names[i]));
        const uint32_t wait = proof_longest_wait(game.run->history);
        ck_assert_msg(wait <= LONGEST_WAIT, "%s has a wait of %u ticks", list.names[i], wait);
        struct error error;
        ck_assert_msg(follower_wins(&game, &error), "%s: %s", list.names[i], error.message);
        game_release(&game);
    }
    file_list_release(&list);
}

/* The sentry faces the way to the exit from tick 40 to 79, and again every 160. */
#define CROSSING                      \
    "+---+---+---+---+---+---+---+\n" \
    "| S   m                   G |\n" \
    "+---+---+---+---+   +---+---+\n" \
    "|               | 1 |       |\n" \
    "+---+---+---+---+---+---+---+\n" \
    "sentry = 1 west\n"

static const struct {
    const char *solution, *errors;
} crossings[] = {
    {"east 20, stop 60, east 40", ""},
    {"east 20, stop 49, east 40", "east early"},
    {"east 20, stop 166, east 40", "east late"},
    {"stop 20, east 30, stop 50, east 30", "stop late"},
};

TEST_EACH(the_follower_finds_the_key_that_must_not_slip, COUNT_OF(crossings))
{
    const char *text = test_format(CROSSING "solution = %s\n", crossings[_i].solution);
    struct game game = greedy_win(level_in(test_write("crossing.level", text)));
    ck_assert_uint_eq(recording_world(game.run)->sightings, 0);
    struct error error = {0};
    ck_assert_msg(follower_wins(&game, &error) == !*crossings[_i].errors, "%s", error.message);
    ASSERT_CONTAINS(error.message, crossings[_i].errors);
    game_release(&game);
}

/* The player runs from (0,0) to (11,0), and (2,1) is three rooms from the start. */
#define LONG_WAY                                          \
    "+---+---+---+---+---+---+---+---+---+---+---+---+\n" \
    "| S   m                                       G |\n" \
    "+---+---+   +---+---+---+---+---+---+---+---+---+\n" \
    "|         1                                     |\n" \
    "+---+---+---+---+---+---+---+---+---+---+---+---+\n" \
    "solution = east 110\n"

static struct heist_figures figures_of(const char *text)
{
    struct game game = greedy_win(level_in(test_write("measured.level", text)));
    const struct heist_figures figures = heist_measure(&game);
    game_release(&game);
    return figures;
}

TEST(a_run_is_empty_where_no_monster_or_gate_is_within_six_rooms)
{
    const struct heist_figures alone = figures_of(LONG_WAY);
    ck_assert_uint_gt(alone.ticks, 100);
    ck_assert_uint_eq(alone.empty_ticks, alone.ticks);
    ck_assert(alone.is_small && alone.is_won_carelessly && !alone.needs_echo);
    /* Both are six rooms from (7,0), which the player leaves at about tick 75. */
    const char *const levels[] = {LONG_WAY "watchman = 1 east\n",
                                  test_replace(LONG_WAY, "1  ", "1 A")};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const struct heist_figures figures = figures_of(levels[i]);
        ck_assert_uint_ge(figures.ticks - figures.empty_ticks, 70);
        ck_assert_uint_le(figures.ticks - figures.empty_ticks, 80);
    }
}

TEST(the_heist_is_short_and_dense_and_needs_its_echoes)
{
    struct file_list list = heist_files();
    struct heist_totals totals = {0};
    for (size_t i = 0; i < list.count; i++) {
        struct game game = greedy_win(heist_level(list.names[i]));
        const struct heist_figures figures = heist_measure(&game);
        game_release(&game);
        heist_add(&totals, figures);
        if (getenv("MONKEYMAZE_PRINT_HEIST"))
            fprintf(stderr, "%-32s %s\n", list.names[i], heist_describe(figures).text);
    }
    file_list_release(&list);
    ck_assert_uint_eq(totals.levels, HEIST_LEVELS);
    const char *missed = "";
    for (enum heist_measure measure = 0; measure < HEIST_MEASURE_COUNT; measure++) {
        const struct heist_row row = heist_row_of(&totals, measure);
        const char *text =
            test_format("%s: %s; the target is %s\n", row.name, row.result.text, row.target.text);
        if (getenv("MONKEYMAZE_PRINT_HEIST"))
            fputs(text, stderr);
        if (!row.is_met)
            missed = test_format("%s%s", missed, text);
    }
    ck_assert_msg(!*missed, "%s", missed);
}

static void play_move(struct game *game, const char *text)
{
    struct move move;
    struct error error;
    ck_assert_msg(move_parse(span_of(text), &move, &error) && game_move(game, move, &error), "%s",
                  error.message);
}

static void run_after(struct game *game, uint32_t ticks)
{
    play_move(game, test_format("stop %u", ticks + 1));
    play_move(game, "east 1000");
}

/* These are the moves that the first level's lessons ask for. The player may hesitate before each
 * of the two runs. */
TEST_EACH(a_player_who_follows_the_first_levels_lessons_wins_with_a_decoy, DIFFICULTY_COUNT * 3)
{
    const uint32_t hesitation = (uint32_t)_i / DIFFICULTY_COUNT * TICKS_PER_SECOND * 3 / 4;
    struct recipe recipe = pack_recipe(PACK_HEIST, 1);
    struct error error;
    ck_assert(
        recipe_set(&recipe, OPTION_DIFFICULTY, difficulty_names[_i % DIFFICULTY_COUNT], &error));
    struct game game = game_start(recording_new(level_make_drawn(&recipe, NULL)));
    const struct world *world = recording_world(game.run);
    run_after(&game, hesitation);
    ck_assert_int_eq(world->status, WORLD_CAUGHT);
    const struct rewind_plan plan = decoy_plan_rewind(&game);
    ck_assert_int_eq(plan.forecast.effect, ECHO_CLEARS_WAY);
    play_move(&game, test_format("rewind %u", plan.ticks));
    play_move(&game, "echo");
    run_after(&game, plan.forecast.held_at - world->tick + hesitation);
    ck_assert_int_eq(world->status, WORLD_WON);
    ck_assert_uint_eq(world->sightings, 0);
    game_release(&game);
}

/* Tests the count of solved puzzles, and the daily puzzle beside the results of release 2.0.
 * Release 2.0 wrote the files in tests/data/daily-2.0, for its maze of 2027-01-01. */
#include "monkeymaze/store/puzzles.h"

#include <sys/stat.h>
#include <unistd.h>

#include "monkeymaze/game/proof.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/modes/daily.h"
#include "monkeymaze/modes/open.h"
#include "player.h"

#define OLD_RECORDING "daily-2027-01-01.rec"

enum { OLD_TICKS = 1590, ALL_STARS = STAR_WON | STAR_UNSEEN | STAR_PAR | STAR_GEMS };

static struct recipe with(struct recipe recipe, enum level_option option, const char *value)
{
    struct error error;
    ck_assert_msg(recipe_set(&recipe, option, value, &error), "%s", error.message);
    return recipe;
}

static struct recipe daily(const char *date)
{
    return with(recipe_default(), OPTION_DAILY, date);
}

static struct recipe puzzle(const char *grade, const char *seed)
{
    return with(with(recipe_default(), OPTION_PUZZLE, grade), OPTION_SEED, seed);
}

static struct recipe completed(struct recipe recipe)
{
    recipe_complete(&recipe);
    return recipe;
}

/* Plays the solution, and finishes the game with these assists. */
static struct game_result solve(struct recipe recipe, struct assists assists)
{
    struct progress progress = {0};
    recipe_complete(&recipe);
    struct game game = game_start(recording_new(proof_level(&recipe, &progress, NULL)));
    ck_assert(game_hand_to_pilot(&game, (struct solve_request){0}, &progress));
    game.run->assists = assists;
    game.has_unsaved_play = true;
    const struct game_result result = game_finish(&game, &progress);
    game_release(&game);
    return result;
}

static const struct assists unaided = {.slowest = SPEED_NORMAL};

static uint32_t solved(enum grade grade)
{
    struct solved_puzzles counts;
    struct error error;
    ck_assert_msg(puzzles_count_solved(&counts, &error), "%s", error.message);
    return counts.of_grade[grade];
}

TEST(a_puzzle_counts_once_in_its_own_grade_and_practice_does_not_count)
{
    use_scratch_store();
    ck_assert_uint_eq(solve(puzzle("gentle", "1"), unaided).solved, 1);
    ck_assert_uint_eq(solve(puzzle("gentle", "1"), unaided).solved, 1);
    ck_assert_uint_eq(solve(puzzle("gentle", "2"), unaided).solved, 2);
    ck_assert_uint_eq(solve(puzzle("tricky", "1"), unaided).solved, 1);
    solve(puzzle("gentle", "3"), (struct assists){.is_practice = true});
    ck_assert_uint_eq(solved(GRADE_GENTLE), 2);
    ck_assert_uint_eq(solved(GRADE_FIENDISH), 0);
}

TEST_EACH(a_win_that_cannot_be_counted_now_is_counted_once_at_the_next_start, 2)
{
    use_scratch_store();
    store_text("lock", "");
    ck_assert_int_eq(mkdir(stored("puzzles"), 0700), 0);
    const struct game_result result =
        solve(_i ? daily("2027-01-04") : puzzle("gentle", "1"), unaided);
    ASSERT_CONTAINS(result.errors.message, "could not save the puzzles");
    ck_assert_uint_eq(count_in(FOLDER_PENDING), 1);
    ck_assert_int_eq(rmdir(stored("puzzles")), 0);
    struct error errors = {""};
    ck_assert_uint_eq(games_enter_pending(&errors), 1);
    ck_assert_uint_eq(solved(GRADE_GENTLE), 1);
    if (_i)
        ASSERT_CONTAINS(test_read(stored("dailies")), " attempts=1 puzzle=yes\n");
}

TEST(the_line_to_share_has_the_echoes_and_the_hints_and_fits_80_columns)
{
    use_scratch_store();
    const struct assists helped = {.rewinds = 12, .slowest = SPEED_NORMAL, .hints = 2};
    const struct share own = solve(puzzle("gentle", "999999"), helped).share;
    ASSERT_CONTAINS(own.line, "monkeymaze gentle puzzle 999999  0:");
    ASSERT_CONTAINS(own.line, "  ***  echoes 1/1, rewinds 12, 2 hints");
    ck_assert_uint_le(strlen(own.line), 78);
    const struct share share = solve(daily("2027-01-04"), helped).share;
    struct dailies dailies;
    struct error error;
    ck_assert_msg(dailies_load(&dailies, &error), "%s", error.message);
    ASSERT_CONTAINS(share.line, "  ***  echoes 1/1, rewinds 12, 2 hints");
    ASSERT_TEXT(daily_share(&dailies.days[0], &dailies.days[0].best).line, share.line);
    dailies_release(&dailies);
}

TEST(the_daily_is_a_puzzle_from_2027_and_gets_harder_through_the_week)
{
    static const char *const grades[DAYS_PER_WEEK] = {"gentle", "gentle",   "tricky",  "tricky",
                                                      "tricky", "fiendish", "fiendish"};
    for (int day = 0; day < DAYS_PER_WEEK; day++) {
        const struct date monday = {"2027-01-04"};
        const struct recipe recipe = completed(daily(date_after(monday, day).text));
        ck_assert(recipe_is_puzzle(&recipe) && mode_of(&recipe) == &mode_daily);
        ck_assert_str_eq(grade_names[recipe.source.grade], grades[day]);
        const struct recipe next = recipe_with_new_seed(&recipe);
        ck_assert(mode_of(&next) == &mode_puzzle && next.source.grade == recipe.source.grade);
    }
    const struct recipe first = completed(with(daily("2027-01-01"), OPTION_DIFFICULTY, "hard"));
    ck_assert(recipe_is_puzzle(&first));
    ck_assert_str_eq(test_keep(recipe_text(&first)), "--daily=2027-01-01");
    const struct recipe earlier = completed(daily("2026-12-31"));
    const struct recipe foggy = completed(with(daily("2027-01-01"), OPTION_FOG, "yes"));
    ck_assert(recipe_is_carved(&earlier) && recipe_is_carved(&foggy) && foggy.fog);
}

static const char *old_file(const char *name)
{
    return test_read(test_source(test_format("tests/data/daily-2.0/%s", name)));
}

/* Checks that the day has one attempt at the maze of 2.0, and one at the puzzle. */
static void assert_both_results_are_kept(void)
{
    struct dailies dailies;
    struct error error;
    ck_assert_msg(dailies_load(&dailies, &error), "%s", error.message);
    const struct day *maze = dailies_find_level(&dailies, FIRST_PUZZLE_DAY, false);
    const struct day *fresh = dailies_find(&dailies, FIRST_PUZZLE_DAY);
    ck_assert(maze && fresh && fresh->is_puzzle);
    ck_assert_uint_eq(maze->best.score.stars, ALL_STARS);
    ck_assert_uint_eq(maze->best.score.ticks, OLD_TICKS);
    ck_assert_uint_eq(maze->attempts, 1);
    ck_assert_uint_eq(fresh->attempts, 1);
    for (size_t i = 0; i < dailies.count; i++) {
        const struct day *day = &dailies.days[i];
        struct recording *run =
            recording_load(daily_share(day, &day->best).recording, &(struct progress){0}, &error);
        ck_assert_msg(run, "%s", error.message);
        ck_assert(recipe_is_puzzle(run->recipe) == day->is_puzzle);
        ck_assert_uint_eq(recording_world(run)->tick, day->best.score.ticks);
        recording_free(run);
    }
    dailies_release(&dailies);
}

TEST(a_result_of_release_2_keeps_its_stars_and_its_recording_beside_the_puzzle)
{
    use_scratch_store();
    store_text("dailies", old_file("dailies"));
    store_text("daily/" OLD_RECORDING, old_file(OLD_RECORDING));
    const struct game_result result = solve(daily("2027-01-01"), unaided);
    ck_assert_str_eq(result.errors.message, "");
    ck_assert(!result.record.has_best && !strstr(result.share.line, "try"));
    ASSERT_CONTAINS(result.share.line, "  ***  echoes ");
    assert_both_results_are_kept();
    ck_assert(strcmp(test_read(stored("daily/" OLD_RECORDING)), old_file(OLD_RECORDING)) == 0);
}

TEST(a_save_of_release_2_is_finished_as_its_own_maze)
{
    use_scratch_store();
    solve(daily("2027-01-01"), unaided);
    store_text("saves/old.rec", old_file("save.rec"));
    struct game game;
    struct error error;
    ck_assert_msg(game_continue(&game, NULL, &(struct progress){0}, &error), "%s", error.message);
    game_play(&game, COMMAND_NONE);
    const struct game_result result = game_finish(&game, &(struct progress){0});
    game_release(&game);
    ck_assert_str_eq(result.share.line,
                     "monkeymaze daily 2027-01-01 (maze of 2.0)  0:31.8  ****  seen 0, rewinds 0");
    assert_both_results_are_kept();
    ck_assert_uint_eq(solved(GRADE_TRICKY), 1);
}

TEST(a_streak_runs_from_mazes_into_puzzles_and_counts_a_date_once)
{
    struct day days[] = {
        {.date = {"2026-12-31"}, .is_on_time = true},
        {.date = {"2027-01-01"}, .is_on_time = true},
        {.date = {"2027-01-01"}, .is_on_time = true, .is_puzzle = true},
        {.date = {"2027-01-02"}, .is_on_time = true},
        {.date = {"2027-01-02"}, .is_puzzle = true},
        {.date = {"2027-01-03"}, .is_on_time = true, .is_puzzle = true},
    };
    const struct dailies dailies = {.days = days, .count = COUNT_OF(days)};
    ck_assert_uint_eq(dailies_streak(&dailies, (struct date){"2027-01-03"}).current, 4);
}

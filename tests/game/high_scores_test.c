/* Tests what an expedition stores: its save, its high score and its recording. */
#include "expedition_fixture.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/modes/expedition/game.h"
#include "monkeymaze/modes/expedition/high_scores.h"
#include "monkeymaze/modes/open.h"
#include "player.h"

static struct game_result finish(struct game *game)
{
    return game_finish(game, &(struct progress){0});
}

/* Clears the floors, idles on the next, and gives up there. It releases the game. */
static struct game_result give_up_after(struct game game, uint32_t floors, uint32_t idle_ticks)
{
    clear_floors(&game, floors);
    if (!expedition_log_is_on_floor(game_expedition(&game)))
        enter_next_floor(&game);
    play_for(&game, COMMAND_NONE, idle_ticks);
    game_give_up(&game);
    const struct game_result summary = finish(&game);
    game_release(&game);
    return summary;
}

/* Returns the high scores as "SEED/TRY", with the best first. */
static const char *places(enum difficulty difficulty)
{
    struct high_scores scores;
    struct error error;
    ck_assert_msg(high_scores_load(&scores, &error), "%s", error.message);
    const char *text = "";
    const struct high_score *high_score = high_scores_at(&scores, difficulty, 1);
    for (uint32_t place = 1; high_score;
         high_score = high_scores_at(&scores, difficulty, ++place)) {
        ck_assert_uint_eq(high_scores_place(&scores, high_score), place);
        text = test_format("%s%s/%u ", text, high_score->seed, high_score->attempt);
    }
    high_scores_release(&scores);
    return text;
}

static struct game continued(const char *path)
{
    struct game game;
    struct error error;
    ck_assert_msg(game_continue(&game, path, &(struct progress){0}, &error), "%s", error.message);
    return game;
}

static void save(struct game *game)
{
    struct error error;
    ck_assert_msg(game_save(game, &error), "%s", error.message);
}

TEST(expeditions_are_placed_by_points_and_then_by_time_on_each_difficulty)
{
    use_scratch_store();
    give_up_after(start_expedition("42", NORMAL), 1, 20);
    give_up_after(start_expedition("42", NORMAL), 1, 10);
    give_up_after(start_expedition("7", NORMAL), 2, 0);
    give_up_after(start_expedition("42", EASY), 1, 0);
    ck_assert_str_eq(places(NORMAL), "7/1 42/2 42/1 ");
    ck_assert_str_eq(places(EASY), "42/1 ");
    ck_assert(file_exists(stored("expedition/expedition-42.try-2.rec")));
    ck_assert(file_exists(stored("expedition/expedition-42.easy.rec")));
    ck_assert_uint_eq(count_in(FOLDER_SAVES), 0);
}

TEST(a_lost_expedition_has_a_line_to_paste_and_a_recording_that_loads)
{
    use_scratch_store();
    struct game game = start_expedition("../a b", HARD);
    clear_floors(&game, 1);
    const uint32_t points = expedition_score(&game_expedition(&game)->expedition);
    enter_next_floor(&game);
    run_into_monster(&game);
    game_play(&game, COMMAND_RESPAWN);
    const struct game_result summary = finish(&game);
    ASSERT_CONTAINS(summary.share.line,
                    test_format("expedition ../a b (hard)  %u points  *x--------  seen ", points));
    ck_assert_uint_eq(count_in(FOLDER_EXPEDITION), 1);
    ck_assert_str_eq(test_read(summary.share.recording), expedition_file_text(&game));
    game_release(&game);
    struct error error;
    ck_assert(!game_continue(&game, summary.share.recording, &(struct progress){0}, &error));
    ASSERT_CONTAINS(error.message, "this game is over");
}

TEST(a_cleared_floor_is_saved_at_once_and_sets_no_record)
{
    use_scratch_store();
    struct game game = start_expedition("42", NORMAL);
    enter_next_floor(&game);
    win_floor(&game);
    finish(&game);
    game_release(&game);
    game = continued(NULL);
    ck_assert_uint_eq(expedition_cleared(&game_expedition(&game)->expedition), 1);
    ck_assert(!expedition_log_is_practice(game_expedition(&game)));
    ck_assert(!file_exists(stored("records")));
    ck_assert_str_eq(places(NORMAL), "");
    game_release(&game);
}

TEST(an_ending_that_was_cut_short_is_ranked_once_on_continuing)
{
    use_scratch_store();
    struct game game = start_expedition("42", NORMAL);
    clear_floors(&game, 1);
    enter_next_floor(&game);
    game_give_up(&game);
    const char *text = expedition_file_text(&game);
    game_release(&game);
    for (int kills = 0; kills < 2; kills++) {
        store_text("saves/killed.rec", text);
        game = continued(NULL);
        finish(&game);
        game_release(&game);
        ck_assert_str_eq(places(NORMAL), "42/1 ");
        ck_assert_uint_eq(count_in(FOLDER_SAVES), 0);
    }
}

TEST(an_expedition_that_was_taken_over_stays_practice_and_has_no_place)
{
    use_scratch_store();
    struct game game = start_expedition("42", NORMAL);
    clear_floors(&game, 2);
    game.run = game_expedition(&game)->runs[0];
    recording_seek(game.run, 0);
    game_take_over(&game);
    ck_assert_uint_eq(game_expedition(&game)->run_count, 1);
    win_floor(&game);
    expedition_log_end_floor(game_expedition(&game));
    ASSERT_TEXT(give_up_after(game, 1, 0).share.line, "");
    ck_assert_str_eq(places(NORMAL), "");
    ck_assert_uint_eq(count_in(FOLDER_RECENT), 1);
}

TEST_EACH(a_copy_counts_only_while_it_is_the_latest_save, 2)
{
    const bool is_stale = _i == 1;
    use_scratch_store();
    struct game game = start_expedition("42", NORMAL);
    game_copy_to(&game, test_scratch("copy.rec"));
    clear_floors(&game, 1);
    enter_next_floor(&game);
    save(&game);
    game_copy_to(&game, NULL);
    if (is_stale) {
        run_into_monster(&game);
        save(&game);
    }
    game_release(&game);
    give_up_after(continued(test_scratch("copy.rec")), 0, 1);
    ck_assert_str_eq(places(NORMAL), is_stale ? "" : "42/1 ");
    ck_assert_uint_eq(count_in(FOLDER_SAVES), is_stale);
}

TEST(continuing_one_save_twice_does_not_give_a_second_try)
{
    use_scratch_store();
    struct game first = start_expedition("42", NORMAL);
    clear_floors(&first, 1);
    enter_next_floor(&first);
    save(&first);
    struct game second = continued(NULL);
    run_into_monster(&first);
    save(&first);
    win_floor(&second);
    finish(&second);
    give_up_after(second, 0, 0);
    ck_assert_str_eq(places(NORMAL), "");
    give_up_after(first, 0, 0);
    ck_assert_str_eq(places(NORMAL), "42/1 ");
}

TEST(only_the_best_and_the_latest_keep_their_recordings_apart)
{
    use_scratch_store();
    for (uint32_t ticks = 1; ticks <= PLACES_SHOWN + 2; ticks++)
        give_up_after(start_expedition("42", NORMAL), 0, ticks);
    ck_assert_uint_eq(count_in(FOLDER_EXPEDITION), PLACES_SHOWN + 1);
    ck_assert(file_exists(stored("expedition/expedition-42.try-12.rec")));
    ck_assert(file_exists(stored("recent/expedition-42.try-11.rec")));
}

#define TITLE "monkeymaze expeditions\nformat 1\n"
#define FIGURES " ticks=900 lives-lost=1 seen=2 rewinds=3 slowest=1x\n"
#define ENTRY "expedition 0123456789abcdef difficulty=normal try=1 score=9000 floors=10" FIGURES

TEST_EACH(a_damaged_ranking_is_named_and_keeps_what_can_be_read, 4)
{
    static const char *const damage[][3] = {{"floors=10", "floors=11", "expeditions:3: "},
                                            {"normal", "brutal", "expeditions:3: "},
                                            {"try=1", "try=0", "tries count from 1"},
                                            {"seed lost", "", "expected 'seed'"}};
    use_scratch_store();
    const char *broken = test_replace(ENTRY "seed lost\n", damage[_i][0], damage[_i][1]);
    store_text("expeditions", test_format(TITLE "%s" ENTRY "seed kept\nend\n", broken));
    const struct game_result summary = give_up_after(start_expedition("42", NORMAL), 0, 1);
    ASSERT_CONTAINS(summary.errors.message, damage[_i][2]);
    ck_assert_str_eq(places(NORMAL), "kept/1 42/1 ");
    ASSERT_CONTAINS(test_read(stored("expeditions.damaged-1")), broken);
}

TEST(a_newer_ranking_is_left_alone_and_the_recording_is_kept)
{
    use_scratch_store();
    const char *newer = "monkeymaze expeditions\nformat 2\nend\n";
    store_text("expeditions", newer);
    ASSERT_CONTAINS(give_up_after(start_expedition("42", NORMAL), 0, 1).errors.message, "newer");
    ck_assert_str_eq(test_read(stored("expeditions")), newer);
    ck_assert_uint_eq(count_in(FOLDER_PENDING), 1);
}

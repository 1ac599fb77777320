/* Tests that every failure of the store is reported, and that none loses stored data. */
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "monkeymaze/game/saves.h"
#include "monkeymaze/modes/open.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/score.h"
#include "player.h"

/* Simulates a full disk. Check also writes a file, so do not assert anything while the limit is
 * set. */
static void limit_files_to(rlim_t bytes)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes == RLIM_INFINITY ? limit.rlim_max : bytes;
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_full_disk_leaves_the_save_whole_and_the_game_playable)
{
    use_scratch_store();
    struct game game = easy_game(1);
    struct error error;
    ck_assert(game_save(&game, &error));
    const char *old = test_read(game.files.save_path);
    play_for(&game, COMMAND_NONE, 10);
    limit_files_to(1000);
    const bool is_saved = game_save(&game, &error);
    const struct game_result summary = run_to_the_end(&game, 0);
    limit_files_to(RLIM_INFINITY);
    ck_assert(!is_saved && (summary.score.stars & STAR_WON) && !summary.record.is_record);
    ASSERT_CONTAINS(error.message,
                    test_format("could not save the game: %s: ", game.files.save_path));
    ASSERT_CONTAINS(summary.errors.message, "could not save the game: ");
    ck_assert(strcmp(test_read(game.files.save_path), old) == 0);
    game_release(&game);
}

/* Fills the records to just under `size` bytes, and returns their text. */
static const char *fill_records(size_t size)
{
    const char *text = test_format(
        "monkeymaze records\nformat 1\nrecord %016d 1 0 0 0 1x\nrecording a\noptions %0*d\nend\n",
        0, (int)size - 100, 0);
    store_text("records", text);
    return text;
}

TEST_EACH(records_that_cannot_grow_stay_whole_and_the_win_stays_pending, 2)
{
    use_scratch_store();
    const size_t size = _i == 0 ? 64 * 1024 : 16 * MEGABYTE;
    const char *old = fill_records(size);
    struct game game = easy_game(1);
    limit_files_to(_i == 0 ? size : RLIM_INFINITY);
    const struct game_result summary = run_to_the_end(&game, 0);
    limit_files_to(RLIM_INFINITY);
    ASSERT_CONTAINS(summary.errors.message, "could not save the records: ");
    ASSERT_CONTAINS(summary.errors.message, _i == 0 ? "too large" : "the limit of 16 MB");
    ck_assert(!summary.record.is_record && strcmp(test_read(stored("records")), old) == 0);
    ck_assert(count_in(FOLDER_BEST) == 0 && count_in(FOLDER_PENDING) == 1);
    game_release(&game);
}

TEST_EACH(without_a_store_the_players_own_file_is_still_written, 2)
{
    unsetenv("HOME");
    setenv("XDG_DATA_HOME", _i == 0 ? test_write("not-a-folder", "") : "", 1);
    struct game game = easy_game(1);
    struct error error;
    game_copy_to(&game, test_scratch("mine.rec"));
    ck_assert(!game_save(&game, &error) && file_exists(game.files.copy_path));
    ASSERT_CONTAINS(error.message, "could not save the game: ");
    ASSERT_CONTAINS(error.message, _i == 0 ? "Not a directory" : "nowhere to keep files");
    const struct game_result summary = win_campaign_level(1);
    ASSERT_CONTAINS(summary.errors.message, "could not save the score: ");
    game_release(&game);
}

TEST(without_the_players_own_file_the_store_is_still_written)
{
    use_scratch_store();
    struct game game = easy_game(1);
    struct error error;
    game_copy_to(&game, test_scratch("no/such.rec"));
    ck_assert(!game_save(&game, &error) && count_in(FOLDER_SAVES) == 1);
    ASSERT_CONTAINS(error.message, "could not save the recording: ");
    const struct game_result summary = run_to_the_end(&game, 0);
    ck_assert(summary.record.is_record);
    ASSERT_CONTAINS(summary.errors.message, "no/such.rec");
    game_release(&game);
}

static const char *const score_files[] = {"records", "progress"};

/* Wins a level that adds to the score file, and returns the error message. */
static const char *add_to(const char *score_file)
{
    const struct game_result summary =
        strcmp(score_file, "records") == 0 ? win(1, 0) : win_campaign_level(1);
    return test_format("%s", summary.errors.message);
}

TEST_EACH(a_damaged_file_is_set_aside_and_never_overwritten, COUNT_OF(score_files))
{
    use_scratch_store();
    const char *name = score_files[_i];
    const char *damaged[] = {"", "\xff\xfe", test_format("monkeymaze %s\nformat 1\n", name),
                             test_format("monkeymaze %s\nformat 1\nwhat\nend\n", name)};
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        store_text(name, damaged[i]);
        ASSERT_CONTAINS(add_to(name), test_format("set aside as %s.damaged-%zu (", name, i + 1));
        ck_assert_str_eq(add_to(name), "");
    }
    for (size_t i = 0; i < COUNT_OF(damaged); i++)
        ck_assert_str_eq(test_read(stored(test_format("%s.damaged-%zu", name, i + 1))), damaged[i]);
}

TEST_EACH(a_file_from_a_newer_version_or_past_the_limit_is_left_alone, COUNT_OF(score_files))
{
    use_scratch_store();
    const char *name = score_files[_i];
    const char *text = test_format("monkeymaze %s\nformat 99\nwho knows\n", name);
    const char *path = store_text(name, text);
    ASSERT_CONTAINS(add_to(name), "from a newer version");
    ck_assert_int_eq(truncate(path, 16 * MEGABYTE + 1), 0);
    ASSERT_CONTAINS(add_to(name), "larger than the limit of 16 MB");
    ck_assert_str_eq(test_read(path), text);
    ck_assert(!file_exists(test_format("%s.damaged-1", path)));
}

TEST_EACH(nothing_is_changed_without_the_lock, COUNT_OF(score_files))
{
    use_scratch_store();
    store_text("lock/in-the-way", "");
    ASSERT_CONTAINS(add_to(score_files[_i]), "lock: Is a directory");
    ck_assert(!file_exists(stored(score_files[_i])));
}

TEST(files_that_lack_their_last_line_lose_nothing_and_both_are_reported)
{
    use_scratch_store();
    win(1, 0);
    win_campaign_level(1);
    const char *cut[COUNT_OF(score_files)];
    for (size_t i = 0; i < COUNT_OF(score_files); i++) {
        cut[i] = test_replace(test_read(stored(score_files[i])), "end\n", "");
        store_text(score_files[i], cut[i]);
    }
    struct pack_progress progress;
    struct error error;
    ck_assert(!pack_progress_load(&progress, PACK_CLASSIC, &error) &&
              pack_progress_next(&progress) == 2);
    ASSERT_CONTAINS(error.message, "progress:4: the file is cut off");
    const struct game_result summary = win_campaign_level(2);
    for (size_t i = 0; i < COUNT_OF(score_files); i++) {
        const char *copy = test_format("%s.damaged-1", score_files[i]);
        ASSERT_CONTAINS(summary.errors.message, copy);
        ck_assert_str_eq(test_read(stored(copy)), cut[i]);
        ASSERT_CONTAINS(test_read(stored(score_files[i])), cut[i]);
    }
    ck_assert(pack_progress_load(&progress, PACK_CLASSIC, &error) &&
              pack_progress_next(&progress) == 3);
}

TEST(a_damaged_file_stays_in_place_if_a_repaired_one_cannot_be_written)
{
    use_scratch_store();
    const char *text = "monkeymaze progress\nformat 1\nlevel 1 won\n";
    store_text("progress", text);
    struct error errors = {""};
    limit_files_to(strlen(text));
    award_stars(2, STAR_WON, &errors);
    limit_files_to(RLIM_INFINITY);
    ASSERT_CONTAINS(errors.message, "could not save the progress: ");
    ck_assert_str_eq(test_read(stored("progress")), text);
    ck_assert(!file_exists(stored("progress.damaged-1")));
}

TEST(a_store_that_is_out_of_reach_is_not_taken_for_an_empty_one)
{
    setenv("XDG_DATA_HOME", test_write("not-a-folder", ""), 1);
    struct game game;
    struct pack_progress progress;
    struct error error;
    ck_assert(!game_continue(&game, NULL, &(struct progress){0}, &error));
    ASSERT_CONTAINS(error.message, "saves: Not a directory");
    ck_assert(!pack_progress_load(&progress, PACK_CLASSIC, &error));
    ASSERT_CONTAINS(error.message, "progress: Not a directory");
}

TEST(a_save_names_both_files_that_it_could_not_write)
{
    setenv("XDG_DATA_HOME", test_write("not-a-folder", ""), 1);
    struct game game = easy_game(1);
    struct error error;
    game_copy_to(&game, test_scratch("no/such.rec"));
    ck_assert(!game_save(&game, &error));
    ASSERT_CONTAINS(error.message, "could not save the recording: ");
    ASSERT_CONTAINS(error.message, "; could not save the game: ");
    game_release(&game);
}

static bool give_up(void *context, uint32_t percent)
{
    (void)context;
    (void)percent;
    return false;
}

/* Locks belong to a process, so this runs in a child. It exits with a failure if a check fails. */
static _Noreturn void save_and_win_while_locked_out(void)
{
    struct game game = easy_game(1);
    struct error error;
    const bool is_saved = game_save(&game, &error);
    play_for(&game, COMMAND_EAST, 100);
    const struct game_result summary = game_finish(&game, &(struct progress){.tell = give_up});
    _exit(is_saved && strstr(summary.errors.message, "lock: another game holds") ? 0 : 1);
}

TEST(a_held_lock_stops_no_save_and_the_wait_of_a_win_can_be_given_up)
{
    use_scratch_store();
    struct error error;
    const int lock = store_lock(0, &(struct progress){0}, &error);
    if (fork() == 0)
        save_and_win_while_locked_out();
    int status = 0;
    ck_assert(wait(&status) > 0 && status == 0);
    ck_assert(!file_exists(stored("records")) && count_in(FOLDER_PENDING) == 1);
    store_unlock(lock);
}

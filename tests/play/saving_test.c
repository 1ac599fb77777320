/* Tests when the game saves, how it is continued, and what happens if a save fails. */
#include <stdlib.h>

#include "monkeymaze/game/game.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/store/store.h"
#include "session.h"

TEST(quitting_saves_and_prints_the_command_for_the_level)
{
    struct pty *pty = LAUNCH(.arguments = {"--seed", "42", "--rain"});
    expect(pty, ".....", "0:00.1");
    quit(pty);
    ASSERT_SHOWS(pty, "monkeymaze --continue\n");
    ASSERT_SHOWS(pty, "monkeymaze --seed 42 --rain\n");
    ck_assert_uint_eq(saves_count(), 1);
    pty_close(pty);
}

TEST(a_game_is_continued_paused_with_its_speed_lives_and_rewind)
{
    struct pty *pty = SESSION(level_guarded(), AT_4X, .width = 100); /* for all of the top line */
    expect(pty, "d", TEXT_CAUGHT);
    expect(pty, "c", TEXT_LIVES("2"));
    expect(pty, "........................", TEXT_PAUSED);
    pty_wait_read(pty);
    pty_send(pty, "..........................");
    pty_wait_read(pty);
    expect(pty, "r", TEXT_REWIND_LEFT("9"));
    expect(pty, "---", "0.5x " TEXT_PAUSED);
    settle(pty);
    const char *top = test_keep(mem_copy(pty_screen(pty), strcspn(pty_screen(pty), "\n")));
    ASSERT_CONTAINS(top, "0.5x " TEXT_PAUSED "  " TEXT_LIVES("2") "  " TEXT_BANANAS("3"));
    finish(pty);
    pty = LAUNCH(.arguments = {"--continue", IN_LINES}, .width = 100);
    ASSERT_SHOWS(pty, top);
    ASSERT_SHOWS(pty, TEXT_REWIND_LEFT("9"));
    finish(pty);
    ck_assert_uint_eq(saves_count(), 1);
}

TEST(a_game_left_at_a_catch_is_continued_with_its_choices_shown)
{
    const char *save = run_saved(run_of(level_guarded(), COMMAND_EAST, 1000), "run.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", save});
    ASSERT_SHOWS(pty, TEXT_SPEND_LIFE);
    finish(pty);
}

TEST(another_level_never_overwrites_a_save)
{
    for (int i = 0; i < 2; i++) {
        struct pty *pty = LAUNCH(.arguments = {"--seed", i ? "later" : "earlier", "--size", "5x5"});
        expect(pty, ".....", "0:00.1");
        finish(pty);
    }
    struct pty *pty = LAUNCH(0);
    choose_from_more(pty, ROW_SAVES);
    pty_wait_for(pty, "0:00.1" TEXT_SAVE_INTO TEXT_SEED_TITLE "later, 5x5");
    pty_wait_for(pty, TEXT_SEED_TITLE "earlier");
    choose(pty, TEXT_SEED_TITLE "earlier");
    pty_wait_for(pty, TEXT_PAUSED);
    ASSERT_SHOWS(pty, TEXT_SEED "earlier");
    finish(pty);
    ck_assert_uint_eq(saves_count(), 2);
}

static bool has_saved(struct pty *pty, const void *context)
{
    (void)pty;
    (void)context;
    return saves_count() > 0;
}

/* Returns the run that was saved, once the game has been killed. The caller frees it. */
static struct recording *wait_for_autosave(struct pty *pty)
{
    pty_wait_until(pty, has_saved, NULL, "a save");
    pty_close(pty);
    return run_loaded(saves_only());
}

TEST_EACH(a_game_saves_itself_every_thirty_seconds_whether_it_runs_or_is_stepped, 2)
{
    struct recording *run = run_of(level_corridor(), COMMAND_NONE, 0);
    run->clock.system_time = AUTOSAVE_PERIOD - 1;
    struct pty *pty = LAUNCH(.arguments = {"--continue", run_saved(run, "run.rec")});
    pty_send(pty, _i == 0 ? " " : ".");
    run = wait_for_autosave(pty);
    ck_assert_uint_gt(recording_world(run)->tick, 0);
    recording_free(run);
}

static const char *const pauses[] = {"p", ESC, "?", "r"};

TEST_EACH(a_game_is_saved_on_pausing, COUNT_OF(pauses))
{
    const char *path = run_saved(run_of(level_corridor(), COMMAND_NONE, 100), "run.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", path, IN_LINES});
    expect_gone(pty, " ", "0:02.0");
    ck_assert_uint_eq(saves_count(), 0);
    expect(pty, pauses[_i], TEXT_PAUSED);
    recording_free(wait_for_autosave(pty));
}

TEST(a_game_is_saved_on_a_catch)
{
    struct pty *pty = SESSION(level_guarded(), AT_4X);
    expect(pty, "d", TEXT_CAUGHT);
    struct recording *run = wait_for_autosave(pty);
    ck_assert_int_eq(recording_world(run)->status, WORLD_CAUGHT);
    recording_free(run);
}

TEST(closing_an_idle_terminal_keeps_what_was_played_in_another)
{
    run_saved(run_of(level_corridor(), COMMAND_NONE, 50), "data/monkeymaze/saves/a.rec");
    struct pty *idle = LAUNCH(.arguments = {"--continue"});
    struct pty *busy = LAUNCH(.arguments = {"--continue"});
    expect(busy, ".....", "0:01.1");
    finish(busy);
    finish(idle);
    ASSERT_CONTAINS(test_read(saves_only()), "\nticks 55\n");
}

TEST(the_hint_names_the_file_that_was_continued)
{
    const char *path = run_saved(run_of(level_corridor(), COMMAND_NONE, 50), "my run.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", path}, .width = 200);
    quit(pty);
    ASSERT_SHOWS(pty, test_format("monkeymaze --continue '%s'\n", path));
    pty_close(pty);
}

TEST_EACH(a_later_save_that_is_empty_is_named_and_passed_over, 2)
{
    run_saved(run_of(level_corridor(), COMMAND_NONE, 200), "data/monkeymaze/saves/a.rec");
    test_write("data/monkeymaze/saves/b.rec", "");
    struct pty *pty = LAUNCH(.arguments = {_i == 0 ? "--continue" : NULL}, .width = 200);
    if (_i == 1)
        ASSERT_SHOWS(pty, "0:04.0" TEXT_SAVE_INTO "drawn.txt");
    expect(pty, _i == 0 ? "" : "\r", "b.rec: the file is empty");
    wait_in_top_line(pty, "0:04.0");
    finish(pty);
}

TEST(every_save_is_listed)
{
    for (int i = 0; i < 250; i++)
        test_write(test_format("data/monkeymaze/saves/%d.rec", i), "");
    struct pty *pty = LAUNCH(0);
    choose_from_more(pty, ROW_SAVES);
    pty_send(pty, UP);
    pty_wait_for(pty, "250 of 250");
    finish(pty);
}

TEST_EACH(a_win_says_that_it_waits_for_the_lock_until_it_is_free_or_the_player_stops, 2)
{
    struct error error;
    setenv("XDG_DATA_HOME", test_scratch("data"), 1);
    const int lock = store_lock(0, &(struct progress){0}, &error);
    struct pty *pty = SESSION(level_corridor(), AT_4X, .width = 200);
    expect(pty, "d", "Waiting for another game");
    if (_i == 0)
        store_unlock(lock);
    else
        expect(pty, ESC, "another game holds this lock");
    pty_wait_for(pty, TEXT_WON);
    ck_assert(file_exists(test_scratch("data/monkeymaze/records")) == (_i == 0));
    pty_close(pty);
}

static const char *const after_a_win[] = {"", "t", ("v" ESC)};

TEST_EACH(a_recorded_win_verifies_whatever_is_opened_after_it, COUNT_OF(after_a_win))
{
    const char *path = test_scratch("won.rec");
    struct pty *pty = LAUNCH(.arguments = {FROM_FILES, "--record", path, "--speed", "4"});
    expect(pty, "d", TEXT_WON);
    pty_send(pty, after_a_win[_i]);
    finish(pty);
    pty = PTY_START(.arguments = {"replay", path, "--verify"});
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ASSERT_SHOWS(pty, "result: won\n");
    ASSERT_SHOWS(pty, "ticks: 90\n");
    pty_close(pty);
}

/* Permissions would not stop root, but nobody can make a folder inside a file. */
static struct pty *unable_to_save(void)
{
    test_write("data", "a file");
    return LAUNCH(.arguments = {FROM_FILES, "--speed", "4"});
}

TEST(a_save_that_fails_says_so_and_play_goes_on)
{
    struct pty *pty = unable_to_save();
    expect(pty, ".q", TEXT_SAVE_FAILED);
    expect(pty, "dp", TEXT_WON);
    pty_wait_for(pty, TEXT_SAVE_FAILED);
    expect(pty, "q", "Do that again to leave anyway");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    pty_close(pty);
}

TEST(quitting_twice_leaves_without_the_save_and_tells_the_shell)
{
    struct pty *pty = unable_to_save();
    expect(pty, ".q", TEXT_SAVE_FAILED);
    pty_wait_for(pty, "Quit again to leave anyway");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    pty_assert_restored(pty);
    ASSERT_SHOWS(pty, TEXT_SAVE_FAILED);
    ASSERT_LACKS(pty, TEXT_SAVED);
    pty_close(pty);
}

TEST(a_save_that_failed_can_be_tried_again)
{
    struct pty *pty = unable_to_save();
    expect(pty, ".q", TEXT_SAVE_FAILED);
    ck_assert_int_eq(remove(test_scratch("data")), 0);
    finish(pty);
    ck_assert_uint_eq(saves_count(), 1);
}

TEST(the_menu_asks_before_it_drops_a_run_that_it_cannot_save)
{
    struct pty *pty = unable_to_save();
    pty_send(pty, ".");
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    pty_wait_for(pty, "yes, go to the title");
    expect(pty, "\r", ROW_HEIST);
    finish(pty);
}

TEST(a_level_that_was_only_looked_at_is_not_the_game_to_continue)
{
    struct pty *pty = LAUNCH(.arguments = {"--seed", "1"});
    expect(pty, ".....", "0:00.1");
    finish(pty);
    const char *path = test_scratch("looked.rec");
    finish(LAUNCH(.arguments = {"--seed", "2", "--record", path}));
    ASSERT_CONTAINS(test_read(path), "option seed 2\n");
    ASSERT_CONTAINS(test_read(saves_only()), "option seed 1\n");
}

TEST(a_run_that_was_never_begun_replaces_no_recording)
{
    const char *path = run_saved(run_of(level_corridor(), COMMAND_EAST, 100), "won.rec");
    const char *won = test_read(path);
    for (int saves = 0; saves < 2; saves++) { /* the first is saved in the store, the second not */
        finish(LAUNCH(.arguments = {"--seed", "42", "--record", path}));
        ck_assert(strcmp(test_read(path), won) == 0);
    }
}

static const char *const drops[] = {"t\r", "n\r"};

TEST_EACH(a_dropped_run_is_still_recorded, COUNT_OF(drops))
{
    const char *path = test_scratch("run.rec");
    struct pty *pty = LAUNCH(.arguments = {"--seed", "1", "--record", path});
    expect(pty, ".....", "0:00.1");
    expect(pty, drops[_i], "0:00.0");
    finish(pty);
    ASSERT_CONTAINS(test_read(path), "ticks 5\n");
}

TEST(trying_again_leaves_alone_the_file_that_was_continued)
{
    const char *path = run_saved(run_of(level_corridor(), COMMAND_NONE, 50), "sent.rec");
    const char *sent = test_read(path);
    struct pty *pty = LAUNCH(.arguments = {"--continue", path});
    expect(pty, "t\r", "0:00.0");
    expect(pty, ".....", "0:00.1");
    finish(pty);
    ck_assert_str_eq(test_read(path), sent);
    ASSERT_CONTAINS(test_read(saves_only()), "ticks 5\n");
}

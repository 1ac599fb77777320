/* Tests that files stored by earlier releases open with nothing lost. tests/cli/release_test.c
 * tests the commands. */
#include "session.h"

static void copy_release(const char *release)
{
    const char *folder = test_source(test_format("tests/data/releases/%s/.", release));
    struct pty *pty =
        PTY_START(.program = "/bin/cp", .arguments = {"-R", folder, test_scratch("")});
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_close(pty);
}

TEST(the_save_records_progress_and_settings_of_1_0_open_whole)
{
    copy_release("1.0");
    struct pty *pty = LAUNCH(.width = 100);
    ASSERT_SHOWS(pty, TEXT_PLAIN_LOGO); /* its settings ask for ASCII */
    choose_from_more(pty, ROW_CLASSIC);
    pty_wait_for(pty, TEXT_CLASSIC_HEADING "6 of ");
    pty_wait_for(pty, ">  3 ");
    expect(pty, ESC, SELECTED(ROW_CLASSIC));
    expect(pty, ESC, SELECTED(ROW_MORE));
    select_row(pty, ROW_CONTINUE);
    expect(pty, "\r", TEXT_SEED "jungle  0:19.2  par 1:11  0.5x " TEXT_PAUSED "  " TEXT_LIVES("2"));
    ASSERT_SHOWS(pty, TEXT_REWIND_LEFT("8"));
    expect(pty, "?", "x       " TEXT_HELP_BANANA);
    expect_gone(pty, ESC, TEXT_HELP_TITLE);
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    pty_wait_for(pty, ROW_MORE);
    choose_from_more(pty, ROW_RECORDS);
    pty_wait_for(pty, "of 1.0    0:10.2  " TEXT_LEVEL("2") " The guard");
    expect(pty, "\r", HINT_TAKE_OVER);
    finish(pty);
}

TEST(the_records_and_progress_of_2_0_open_whole)
{
    copy_release("2.0");
    struct pty *pty = LAUNCH(0);
    ASSERT_SHOWS(pty, ROW_EXPEDITION_AT_FLOOR " 3");
    choose(pty, ROW_LEVELS);
    pty_wait_for(pty, ROW_HEIST ": 10 of ");
    ASSERT_SHOWS(pty, "★ ★ ☆ ★  0:14.4");
    expect(pty, ESC, SELECTED(ROW_LEVELS));
    choose_from_more(pty, ROW_RECORDS);
    pty_wait_for(pty, "0:34.5  pack, " TEXT_LEVEL("1") " Dead weight");
    ASSERT_SHOWS(pty, "0:28.4  " TEXT_DAILY_OF " 2026-12-29");
    ASSERT_SHOWS(pty, "560 pt   0:21.3  " TEXT_EXPEDITION_42);
    expect(pty, ESC, SELECTED(ROW_RECORDS));
    expect(pty, ESC, SELECTED(ROW_MORE));
    choose(pty, ROW_DAILY);
    pty_wait_for(pty, TEXT_LONGEST_STREAK " 1");
    finish(pty);
}

TEST(the_saves_and_settings_of_2_0_open_whole)
{
    copy_release("2.0");
    const char *level = test_scratch("data/monkeymaze/saves/echo.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", level});
    ASSERT_SHOWS(pty, "0:01.4  par 0:21  1x " TEXT_PAUSED);
    ASSERT_SHOWS(pty, "{@}");
    expect(pty, "?", "c       after a rewind: send an echo");
    finish(pty);

    const char *expedition = test_scratch("data/monkeymaze/saves/expedition.rec");
    pty = LAUNCH(.arguments = {"--continue", expedition});
    ASSERT_SHOWS(pty, "840 points");
    ASSERT_SHOWS(pty, TEXT_BOUGHT_FOR " 2 gems");
    expect(pty, "\r", TEXT_FLOOR("4"));
    finish(pty);
}

TEST(the_scores_and_the_pending_win_of_3_0_open_whole)
{
    copy_release("3.0");
    struct pty *pty = LAUNCH(0);
    ASSERT_SHOWS(pty, ROW_PUZZLES ": 2 solved");
    choose_from_more(pty, ROW_RECORDS);
    pty_wait_for(pty, "0:00.6  pack, " TEXT_LEVEL("1") " The porch");
    ASSERT_SHOWS(pty, "0:00.6  pack, " TEXT_LEVEL("2") " The stairs"); /* This win was pending. */
    ASSERT_SHOWS(pty, "2027-01-01");
    ASSERT_SHOWS(pty, "0:11.2");
    ASSERT_SHOWS(pty, "280 pt   0:11.4  " TEXT_EXPEDITION_42);
    expect(pty, ESC, SELECTED(ROW_RECORDS));
    expect(pty, ESC, SELECTED(ROW_MORE));
    choose(pty, ROW_DAILY);
    pty_wait_for(pty, TEXT_LONGEST_STREAK " 1");
    finish(pty);
}

/* The progress file names another folder, so the game must recognise the levels by their content.
 */
TEST(the_progress_of_3_0_opens_whole)
{
    copy_release("3.0");
    struct pty *pty = LAUNCH(.arguments = {"--pack", test_scratch("pack")});
    pty_wait_for(pty, "The attic");
    ASSERT_SHOWS(pty, ": 8 of ");
    finish(pty);
}

TEST(the_saves_and_settings_of_3_0_open_whole)
{
    copy_release("3.0");
    const char *expedition = test_scratch("data/monkeymaze/saves/expedition.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", expedition});
    ASSERT_SHOWS(pty, "280 points");
    ASSERT_SHOWS(pty, TEXT_BOUGHT_FOR " 3 gems");
    expect(pty, "\r", TEXT_FLOOR("2"));
    finish(pty);

    const char *level = test_scratch("data/monkeymaze/saves/held.rec");
    pty = LAUNCH(.arguments = {"--continue", level}, .width = 100);
    ASSERT_SHOWS(pty, "0:02.5  par 0:06  1x " TEXT_PAUSED);
    ASSERT_SHOWS(pty, "idol");
    expect(pty, "7", "The porter is harmless while it holds an echo.");
    expect(pty, "?", "z       after a rewind");
    finish(pty);
    struct recording *run = run_loaded(level);
    ck_assert_uint_eq(run->assists.hints, 1);
    ck_assert_uint_eq(recording_world(run)->echoes[0].hold_left, 79);
    recording_free(run);
}

TEST(unsaved_work_from_the_editor_of_3_0_is_recovered)
{
    copy_release("3.0");
    struct pty *pty = LAUNCH(0);
    choose_from_more(pty, ROW_EDITOR);
    choose(pty, "New level");
    choose(pty, "Recover it");
    pty_wait_for(pty, "My level");
    pty_wait_for(pty, "changed");
    ASSERT_SHOWS(pty, "9x4");
    pty_close(pty);
}

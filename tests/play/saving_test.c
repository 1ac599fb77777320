#include "monkeymaze/game/game.h"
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
    expect(pty, "d", "Caught!");
    expect(pty, "\r", "lives 2");
    expect(pty, "........................", "PAUSED");
    pty_wait_read(pty);
    pty_send(pty, "..........................");
    pty_wait_read(pty);
    expect(pty, "r", "rewind 9s");
    expect(pty, "---", "0.5x PAUSED");
    settle(pty);
    const char *top = test_keep(mem_copy(pty_screen(pty), strcspn(pty_screen(pty), "\n")));
    ASSERT_CONTAINS(top, "0.5x PAUSED  lives 2  bananas 3  rewind 9s");
    finish(pty);
    pty = LAUNCH(.arguments = {"--continue"}, .width = 100);
    ASSERT_SHOWS(pty, top);
    finish(pty);
    ck_assert_uint_eq(saves_count(), 1);
}

TEST(a_game_left_at_a_catch_is_continued_with_its_choices_shown)
{
    const char *save = run_saved(run_of(level_guarded(), COMMAND_EAST, 1000), "run.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", save});
    ASSERT_SHOWS(pty, "spend a life");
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
    ASSERT_SHOWS(pty, "0:00.1 into --seed later");
    expect(pty, "jjjjj\r", "--seed earlier");
    expect(pty, "j\r", "PAUSED");
    ASSERT_SHOWS(pty, "seed earlier");
    finish(pty);
    ck_assert_uint_eq(saves_count(), 2);
}

static bool has_saved(struct pty *pty, const void *context)
{
    (void)pty;
    (void)context;
    return saves_count() > 0;
}

TEST(a_game_saves_itself_every_thirty_seconds_of_play)
{
    struct recording *run = run_of(level_corridor(), COMMAND_NONE, 0);
    run->clock.system_time = AUTOSAVE_PERIOD - 5 * TICK_TIME;
    struct pty *pty = LAUNCH(.arguments = {"--continue", run_saved(run, "run.rec")});
    pty_send(pty, " ");
    pty_wait_until(pty, has_saved, NULL, "a save");
    pty_close(pty);
    run = run_loaded(saves_only());
    ck_assert_uint_eq(recording_world(run)->tick, 5);
    recording_free(run);
}

static const char *const after_a_win[] = {"", "t", ("v" ESC)};

TEST_EACH(a_recorded_win_verifies_whatever_is_opened_after_it, COUNT_OF(after_a_win))
{
    const char *path = test_scratch("won.rec");
    struct pty *pty = LAUNCH(.arguments = {FROM_FILES, "--record", path, "--speed", "4"});
    expect(pty, "d", "You won");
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
    expect(pty, ".q", "could not save the game");
    expect(pty, "dp", "You won");
    pty_wait_for(pty, "could not save the record");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    pty_close(pty);
}

TEST(quitting_twice_leaves_without_the_save_and_tells_the_shell)
{
    struct pty *pty = unable_to_save();
    expect(pty, ".q", "could not save the game");
    pty_wait_for(pty, "Quit again to leave anyway");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    pty_assert_restored(pty);
    ASSERT_SHOWS(pty, "could not save the game");
    ASSERT_LACKS(pty, "Saved");
    pty_close(pty);
}

TEST(a_save_that_failed_can_be_tried_again)
{
    struct pty *pty = unable_to_save();
    expect(pty, ".q", "could not save the game");
    ck_assert_int_eq(remove(test_scratch("data")), 0);
    finish(pty);
    ck_assert_uint_eq(saves_count(), 1);
}

TEST(the_menu_asks_before_it_drops_a_run_that_it_cannot_save)
{
    struct pty *pty = unable_to_save();
    expect(pty, "." ESC "k\r", "yes, go to the title");
    expect(pty, "\r", "Campaign");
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

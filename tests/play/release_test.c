/* What a player stored with a release opens whole. tests/cli/release_test.c has the commands. */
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
    ASSERT_SHOWS(pty, "M O N K E Y M A Z E"); /* its settings ask for ASCII */
    expect(pty, "kkkk\r", "Classic: 6 of ");
    pty_wait_for(pty, ">  3 ");
    expect(pty, ESC "jjjj", "> Continue");
    expect(pty, "\r", "seed jungle  0:19.2  par 1:11  0.5x PAUSED  lives 2  bananas 0  rewind 8s");
    expect(pty, "?", "x       drop a banana");
    expect(pty, ESC ESC "k\r", "Records");
    expect(pty, "kkk\r", "of 1.0    0:10.2  Level 2: The guard");
    expect(pty, "\r", "take over");
    finish(pty);
}

TEST(the_records_and_progress_of_2_0_open_whole)
{
    copy_release("2.0");
    struct pty *pty = LAUNCH(0);
    ASSERT_SHOWS(pty, "Expedition: floor 3");
    expect(pty, "jj\r", "The Heist: 10 of ");
    ASSERT_SHOWS(pty, "★ ★ ☆ ★  0:14.4");
    expect(pty, ESC "kkkkk\r", "0:34.5  pack, Level 1: Dead weight");
    ASSERT_SHOWS(pty, "0:28.4  Daily level of 2026-12-29");
    ASSERT_SHOWS(pty, "560 pt   0:21.3  Expedition, seed 42");
    expect(pty, ESC "kkkk\r", "longest 1");
    finish(pty);
}

TEST(the_saves_and_settings_of_2_0_open_whole)
{
    copy_release("2.0");
    const char *level = test_scratch("data/monkeymaze/saves/echo.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", level});
    ASSERT_SHOWS(pty, "0:01.4  1x PAUSED");
    ASSERT_SHOWS(pty, "{@}");
    expect(pty, "?", "x       whistle");
    finish(pty);

    const char *expedition = test_scratch("data/monkeymaze/saves/expedition.rec");
    pty = LAUNCH(.arguments = {"--continue", expedition});
    ASSERT_SHOWS(pty, "840 points");
    ASSERT_SHOWS(pty, "bought for 2 gems");
    expect(pty, "\r", "Floor 4 of 10");
    finish(pty);
}

/* What a player stored with 1.0 opens whole. tests/cli/release_test.c has the commands. */
#include "session.h"

TEST(the_save_records_progress_and_settings_of_1_0_open_whole)
{
    struct pty *pty =
        PTY_START(.program = "/bin/cp",
                  .arguments = {"-R", test_source("tests/data/releases/1.0/."), test_scratch("")});
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_close(pty);

    pty = LAUNCH(.width = 100);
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

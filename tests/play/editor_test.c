/* Tests the level editor in a terminal: the mouse, Ctrl-S, and work that outlives the process. */
#include <signal.h>

#include "session.h"

#define CTRL_S "\023"
#define LEVEL                                                            \
    BYTE_ORDER_MARK "; A comment.\r\n+---+---+---+\r\n| S   m     |\r\n" \
                    "+   +   +   +\r\n|         G |\r\n+---+---+---+"

static struct pty *start_editor(void)
{
    return PTY_START(.arguments = {"level", "edit", test_scratch("a.level"), IN_LINES});
}

/* Builds the wall between the two rooms on the left. */
static struct pty *start_and_build_wall(void)
{
    struct pty *pty = start_editor();
    const struct cell_place player = place_of(pty, "@");
    const struct cell_place exit = place_of(pty, "[X]");
    pty_click(pty, player.x, (player.y + exit.y) / 2);
    pty_wait_for(pty, "changed");
    return pty;
}

static void save_and_assert_wall(struct pty *pty)
{
    expect(pty, CTRL_S, "Saved as");
    finish(pty);
    ck_assert_str_eq(test_read(test_scratch("a.level")),
                     test_replace(LEVEL, "+   +   +   +", "+---+   +   +"));
}

TEST(a_click_toggles_a_wall_and_ctrl_s_changes_only_that_in_the_file)
{
    test_write("a.level", LEVEL);
    struct pty *pty = start_and_build_wall();
    pty_wait_for(pty, "Proved");
    save_and_assert_wall(pty);
}

TEST(work_is_recovered_after_a_hang_up)
{
    test_write("a.level", LEVEL);
    struct pty *pty = start_and_build_wall();
    pty_hang_up(pty);
    ck_assert_int_eq(pty_wait_exit(pty), -SIGHUP);
    pty_close(pty);
    pty = start_editor();
    pty_click_on(pty, "Recover it");
    save_and_assert_wall(pty);
}

/* Opening the menu writes the copy at once, so the test need not wait for it. */
TEST(work_is_recovered_after_a_kill_but_not_taken_from_a_running_editor)
{
    test_write("a.level", LEVEL);
    struct pty *first = start_and_build_wall();
    expect(first, ESC, "Leave the editor");
    struct pty *second = start_editor();
    pty_wait_for(second, "Proved");
    finish(second);
    pty_signal(first, SIGKILL);
    ck_assert_int_eq(pty_wait_exit(first), -SIGKILL);
    pty_close(first);
    struct pty *third = start_editor();
    pty_click_on(third, "Recover it");
    save_and_assert_wall(third);
}

TEST(a_file_that_is_not_a_level_is_refused_unchanged)
{
    const char *path = test_write("a.level", "Dear reader,\n");
    struct pty *pty = start_editor();
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    ASSERT_SHOWS(pty, "Dear");
    pty_close(pty);
    ck_assert_str_eq(test_read(path), "Dear reader,\n");
}

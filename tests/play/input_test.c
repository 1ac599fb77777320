/* Tests keys and the mouse in the forms that real terminals send. */
#include <time.h>

#include "session.h"

/* Each row has the keys for east, south, west and north. */
static const char *const encodings[][4] = {
    {"\033[C", "\033[B", "\033[D", "\033[A"},
    {"\033OC", "\033OB", "\033OD", "\033OA"},
    {"6", "2", "4", "8"},
    {"\033Ov", "\033Or", "\033Ot", "\033Ox"},
    {"d", "s", "a", "w"},
    {"D", "S", "A", "W"},
    {"l", "j", "h", "k"},
    {"L", "J", "H", "K"},
};

static void go_round_in_every_encoding(struct pty *pty)
{
    static const struct cell_place corners[] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};
    const struct cell_place start = place_of(pty, "@");
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        for (size_t way = 0; way < COUNT_OF(corners); way++) {
            pty_send(pty, encodings[i][way]);
            wait_for_player(pty, start, corners[way].x, corners[way].y);
        }
    }
    expect(pty, "P", TEXT_PAUSED);
    pty_send(pty, "Q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_uint_eq(saves_count(), 1);
    pty_close(pty);
}

TEST(arrows_the_keypad_and_caps_lock_all_steer)
{
    go_round_in_every_encoding(SESSION(level_pinwheel(), AT_4X));
}

#ifdef HAS_TMUX
/* The test starts its own tmux or screen server, which ends with the game. */
static struct pty *start_under_tmux(void)
{
    const char *configuration =
        test_write("tmux.conf", "set -g status off\nset -g exit-unattached on\n");
    return SESSION(level_pinwheel(), .program = "tmux",
                   .arguments = {"-S", test_scratch("socket"), "-f", configuration, "new-session",
                                 pty_game(), "--speed", "4"});
}

TEST(they_all_steer_under_tmux)
{
    go_round_in_every_encoding(start_under_tmux());
}

TEST(escape_and_a_quick_second_key_both_count_under_tmux)
{
    struct pty *pty = start_under_tmux();
    expect(pty, "\033j", SELECTED(ROW_TRY_AGAIN));
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_close(pty);
}
#endif

#ifdef HAS_SCREEN
TEST(they_all_steer_under_screen)
{
    const char *configuration = test_write("screenrc", "startup_message off\nautodetach off\n");
    go_round_in_every_encoding(
        SESSION(level_pinwheel(), .program = "screen",
                .arguments = {"-c", configuration, pty_game(), "--speed", "4", IN_LINES},
                .environment = {test_format("SCREENDIR=%s", test_scratch("sockets"))}));
}
#endif

TEST(two_turns_typed_within_one_step_are_both_taken)
{
    struct pty *pty = SESSION(level_pinwheel(), AT_4X);
    const struct cell_place start = place_of(pty, "@");
    expect(pty, ".d.", TEXT_PAUSED);
    pty_send(pty, "sap");
    wait_for_player(pty, start, 0, 1);
    finish(pty);
}

TEST(a_held_key_neither_stutters_nor_leaves_a_backlog)
{
    struct pty *pty = SESSION(level_guarded(), 0);
    const struct cell_place start = place_of(pty, "@");
    pty_send(pty, ".");
    for (int room = 1; room <= 3; room++) {
        pty_send(pty, "dd.dd.dd.dd.dd.dd.dd.dd.dd.dd.");
        wait_for_player(pty, start, room, 0);
    }
    expect(pty, "a..........i", TEXT_TICK("41"));
    pty_send(pty, "i");
    wait_for_player(pty, start, 2, 0);
    finish(pty);
}

TEST_EACH(a_paste_of_100_kilobytes_runs_no_command, 2)
{
    struct pty *pty = SESSION(level_corridor(), 0);
    const char *text = test_replace(test_format("%025000d", 0), "0", "dq.\r");
    pty_send(pty, _i ? test_format("\033[200~%s\033[201~", text) : text);
    pty_wait_read(pty);
    pty_send_until(pty, "+", " 4x");
    ASSERT_SHOWS(pty, "0:00.0");
    ASSERT_SHOWS(pty, TEXT_PAUSED);
    finish(pty);
}

TEST(an_unknown_sequence_is_swallowed_whole)
{
    struct pty *pty = SESSION(level_corridor(), 0);
    pty_send(pty, "\033[99q\033[?1;2p\033[15~\033OQ\033]11;rgb:dddd/0/0\a\033[<0;3;4m");
    settle(pty);
    ASSERT_SHOWS(pty, "1x " TEXT_PAUSED);
    ASSERT_SHOWS(pty, "0:00.0");
    finish(pty);
}

TEST(a_lone_escape_is_answered_without_another_key)
{
    struct pty *pty = SESSION(level_corridor(), .environment = {"ESCDELAY=100000"});
    expect(pty, "\033", TEXT_MENU_TITLE);
    expect_gone(pty, "\033", TEXT_MENU_TITLE);
    finish(pty);
}

/* The sleep imitates a slow link that delays the rest of an arrow key. */
TEST(escdelay_keeps_a_slow_arrow_whole)
{
    struct pty *pty = SESSION(level_corridor(), AT_4X, .environment = {"ESCDELAY=2000"});
    pty_send(pty, "\033");
    pty_wait_read(pty);
    nanosleep(&(struct timespec){.tv_nsec = 150 * MILLISECOND}, NULL);
    expect(pty, "[C", TEXT_WON);
    finish(pty);
}

TEST(alt_with_an_arrow_is_the_arrow)
{
    struct pty *pty = SESSION(level_corridor(), AT_4X);
    expect(pty, "\033\033[C", TEXT_WON);
    finish(pty);
}

TEST(alt_with_a_bracket_swallows_no_later_key)
{
    struct pty *pty = SESSION(level_corridor(), 0);
    expect(pty, "\033]", SELECTED(ROW_RESUME));
    expect(pty, "j", SELECTED(ROW_TRY_AGAIN));
    finish(pty);
}

TEST(the_mouse_neither_resumes_nor_steers)
{
    struct pty *pty = SESSION(level_pinwheel(), 0);
    pty_wheel(pty, 40, 10, 3);
    pty_wheel(pty, 40, 10, -3);
    pty_click_on(pty, "@");
    pty_drag(pty, 2, 4, 70, 20);
    settle(pty);
    ASSERT_SHOWS(pty, "0:00.0");
    ASSERT_SHOWS(pty, TEXT_PAUSED);
    finish(pty);
}

TEST(keys_among_thousands_of_mouse_reports_all_count)
{
    struct pty *pty = SESSION(level_corridor(), 0);
    const char *drag = test_replace(test_format("%01000d", 0), "0", "\033[<32;14;8M");
    expect(pty, test_format("\033[<0;4;8M%s+%s+%s\033[<0;4;8m", drag, drag, drag), " 4x");
    settle(pty);
    ASSERT_SHOWS(pty, "0:00.0");
    ASSERT_SHOWS(pty, "4x " TEXT_PAUSED);
    finish(pty);
}

TEST(a_letter_of_another_alphabet_gets_advice_until_the_next_key)
{
    struct pty *pty = SESSION(level_corridor(), AT_4X);
    expect(pty, "в", "arrows work. " TEXT_SWITCH_LAYOUT ", or bind keys in settings.ini.");
    expect_gone(pty, "-", TEXT_SWITCH_LAYOUT);
    finish(pty);
}

TEST(a_letter_of_another_alphabet_can_be_bound)
{
    write_settings("[keys]\nright = Right в\n");
    struct pty *pty = SESSION(level_corridor(), AT_4X);
    expect(pty, "В", TEXT_WON);
    ASSERT_LACKS(pty, TEXT_SWITCH_LAYOUT);
    finish(pty);
}

TEST(control_s_does_not_freeze_the_screen)
{
    struct pty *pty = SESSION(level_corridor(), 0);
    expect(pty, "\023-", " 0.5x");
    finish(pty);
}

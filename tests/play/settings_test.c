/* Tests the effect of the settings file on the running game. */
#include "session.h"

TEST(rebound_keys_work_and_are_shown_in_the_key_line_and_in_help)
{
    write_settings("[keys]\npause = z\nright = e\nquit = x\nbanana = none\n");
    struct pty *pty = SESSION(level_corridor(), AT_4X);
    wait_in_key_line(pty, "z" HINT_RESUME);
    wait_in_key_line(pty, "x " HINT_QUIT);
    expect(pty, "?", "z       pause");
    pty_send(pty, "?pdq");
    settle(pty);
    ASSERT_SHOWS(pty, "0:00.0");
    ASSERT_SHOWS(pty, TEXT_PAUSED);
    expect(pty, "E", TEXT_WON);
    pty_send(pty, "x");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_close(pty);
}

TEST(a_wrong_line_is_reported_with_its_number_and_the_rest_holds)
{
    const char text[] = "[settings]\nthem = light\nspeed = 0.5\n";
    write_settings(text);
    struct pty *pty = LAUNCH(.arguments = {FROM_FILES}, .width = 200);
    ASSERT_SHOWS(pty, "settings.ini:2:1: " TEXT_UNKNOWN_SETTING " 'them'");
    ASSERT_SHOWS(pty, " 0.5x");
    quit(pty);
    ASSERT_SHOWS(pty, "settings.ini:2:");
    ck_assert_str_eq(test_read(test_scratch("config/monkeymaze/settings.ini")), text);
    pty_close(pty);
}

TEST(options_override_settings)
{
    write_settings("speed = 0.5\ntheme = light\ndifficulty = hard\n");
    struct pty *pty = LAUNCH(.arguments = {"--seed", "5", "--speed", "2", "--theme", "lines",
                                           "--difficulty", "easy"});
    ASSERT_SHOWS(pty, " 2x");
    ck_assert_int_eq(emulator_cell(pty_emulator(pty), 0, 0).paper, -1);
    quit(pty);
    ASSERT_SHOWS(pty, "monkeymaze --seed 5 --difficulty easy\n");
    pty_close(pty);
}

TEST_EACH(a_difficulty_from_the_settings_shows_in_the_printed_command, 2)
{
    write_settings("difficulty = easy\n");
    struct pty *pty = LAUNCH(.arguments = {_i ? NULL : "--level", "1"});
    if (_i)
        expect(pty, "\r", "A monkey has stolen");
    expect(pty, _i ? " " : "", "0:00.0");
    quit(pty);
    ASSERT_SHOWS(pty, " --level 1 --difficulty easy\n");
    pty_close(pty);
}

TEST(settings_change_neither_the_daily_level_nor_a_save)
{
    write_settings("difficulty = hard\nspeed = 4\n");
    struct pty *pty = LAUNCH(.arguments = {"--daily"});
    quit(pty);
    ASSERT_LACKS(pty, "--difficulty");
    pty_close(pty);
    pty = SESSION(level_corridor(), 0);
    ASSERT_SHOWS(pty, "1x " TEXT_PAUSED "  " TEXT_LIVES("3"));
    finish(pty);
}

TEST(with_reduced_motion_a_rewind_is_one_jump)
{
    write_settings("reduced-motion = yes\n");
    const char *save = run_saved(run_of(level_pinwheel(), COMMAND_NONE, 60), "run.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", save});
    expect(pty, "r", TEXT_REWOUND);
    ASSERT_SHOWS(pty, "0:00.2");
    finish(pty);
}

TEST(advice_says_when_an_action_has_no_key)
{
    write_settings("[keys]\nrewind = none\n");
    struct pty *pty = LAUNCH(.arguments = {"--seed", "42"});
    expect(pty, "e", TEXT_HOW_TO_ECHO("(no key)"));
    finish(pty);
}

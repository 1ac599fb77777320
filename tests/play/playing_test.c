/* Tests moving, pausing, changing speed, stepping and rewinding. */
#include "session.h"

TEST(the_clock_waits_for_a_direction_or_space)
{
    struct pty *pty = LAUNCH(.arguments = {FROM_FILES, IN_LINES});
    wait_in_top_line(pty, "corridor.txt");
    ASSERT_SHOWS(pty, TEXT_OPENING);
    const struct cell_place start = place_of(pty, "@");
    pty_send(pty, "x0");
    settle(pty);
    ASSERT_SHOWS(pty, "0:00.0");
    ASSERT_LACKS(pty, TEXT_PAUSED);
    expect_gone(pty, " ", "0:00.0");
    wait_for_player(pty, start, 0, 0);
    finish(pty);
}

TEST(a_pause_stops_time_and_a_direction_ends_it)
{
    struct pty *pty = SESSION(level_pinwheel(), AT_4X);
    const struct cell_place start = place_of(pty, "@");
    expect_gone(pty, "p", "0:00.0");
    expect(pty, "p", "4x " TEXT_PAUSED);
    settle(pty);
    const char *picture = test_format("%s", pty_screen(pty));
    settle(pty);
    ck_assert_str_eq(pty_screen(pty), picture);
    expect_gone(pty, "d", TEXT_PAUSED);
    wait_for_player(pty, start, 1, 0);
    finish(pty);
}

TEST(the_speed_keys_go_through_the_six_speeds_and_stay_at_the_ends)
{
    static const char *const steps[][2] = {
        {"-", " 0.5x"}, {"-", " 0.25x"}, {"-", " 0.125x"}, {"-+", " 0.25x"},
        {"0", " 1x"},   {"=", " 2x"},    {"+", " 4x"},     {"+-", " 2x"},
    };
    struct pty *pty = SESSION(level_corridor(), 0);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        expect(pty, steps[i][0], steps[i][1]);
    finish(pty);
}

TEST(slow_time_runs_the_virtual_clock_at_its_share_of_the_system_clock)
{
    struct pty *pty = SESSION(level_corridor(), .arguments = {"--speed", "0.25"});
    expect_gone(pty, " ", "0:00.0");
    finish(pty);
    struct recording *run = run_loaded(saves_only());
    ck_assert_int_eq(run->clock.virtual_time, run->clock.system_time / 4);
    ck_assert_int_eq(run->assists.slowest, SPEED_QUARTER);
    recording_free(run);
}

TEST(stepping_goes_tick_by_tick_and_directions_only_queue)
{
    struct pty *pty = SESSION(level_corridor(), .arguments = {"--ascii"});
    const struct cell_place start = place_of(pty, "@");
    expect(pty, ".d", "@>");
    ASSERT_SHOWS(pty, TEXT_PAUSED);
    pty_send(pty, "..........");
    wait_for_player(pty, start, 1, 0);
    expect(pty, "i", TEXT_TICK("11"));
    expect(pty, "ip", TEXT_WON);
    finish(pty);
}

TEST(a_banana_is_dropped_when_time_goes_on_until_none_is_left)
{
    struct pty *pty = SESSION(level_guarded(), 0);
    expect(pty, "b", "The banana drops when time goes on");
    expect(pty, ".", TEXT_BANANAS("2"));
    expect(pty, "d..........b.", TEXT_BANANAS("1"));
    expect(pty, "..........b.", TEXT_BANANAS("0"));
    expect(pty, "..........b", "No bananas left");
    finish(pty);
}

static const struct {
    struct drawn (*level)(void);
    enum cue cue;
    const char *text;
} cues[] = {
    {level_corridor, CUE_KEY, TEXT_GOT_KEY},
    {level_guarded, CUE_SEEN, "Seen!"},
};

TEST_EACH(the_key_and_a_sighting_each_get_a_cue, COUNT_OF(cues))
{
    struct recording *run = run_of(cues[_i].level(), COMMAND_EAST, 1);
    while (!(recording_world(run)->cues & cues[_i].cue))
        ck_assert(recording_play(run, COMMAND_NONE));
    recording_rewind(run, recording_world(run)->tick - 1);
    struct pty *pty = LAUNCH(.arguments = {"--continue", run_saved(run, "run.rec")});
    ASSERT_LACKS(pty, cues[_i].text);
    expect(pty, ".", cues[_i].text);
    finish(pty);
}

TEST(rain_is_announced_before_it_falls)
{
    struct drawn level = level_corridor();
    level.rain = true;
    level.rules = "[rain]\nperiod = 500\nstart = 20\nlength = 100\nwarning = 15\n";
    struct pty *pty = SESSION(level, 0);
    expect(pty, "..........", TEXT_RAIN_IN("1"));
    expect(pty, "..........", "Raining for 2 s");
    finish(pty);
}

TEST(the_exit_is_locked_without_the_key)
{
    struct pty *pty = SESSION(level_of("| @   X   .   .   m |"), 0, .width = 100);
    expect(pty, ".d..........", "The exit is locked");
    ASSERT_SHOWS(pty, "no key");
    finish(pty);
}

TEST(a_rewind_goes_back_a_second_pauses_and_is_paid_for)
{
    const char *save = run_saved(run_of(level_guarded(), COMMAND_EAST, 60), "run.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", save, IN_LINES});
    const struct cell_place reached = place_of(pty, "@");
    ASSERT_SHOWS(pty, "0:01.2");
    expect(pty, "r", "0:00.2");
    pty_wait_for(pty, TEXT_REWIND_LEFT("9"));
    wait_for_player(pty, reached, -5, 0);
    expect(pty, "r", TEXT_REWIND_LEFT("8.8"));
    pty_send_until(pty, "r", TEXT_AT_START);
    finish(pty);
}

TEST(a_rewind_while_time_runs_pauses_and_ignores_the_direction_still_pressed)
{
    struct pty *pty = SESSION(level_pinwheel(), AT_4X);
    expect_gone(pty, " ", "0:00.");
    expect(pty, "rd", TEXT_REWIND_LEFT("9"));
    settle(pty);
    ASSERT_SHOWS(pty, TEXT_PAUSED);
    pty_send_until(pty, "d", HINT_PAUSE);
    finish(pty);
}

TEST(a_rewind_past_the_allowance_is_refused)
{
    struct drawn level = level_pinwheel();
    level.difficulty = "hard";
    const char *save = run_saved(run_of(level, COMMAND_NONE, 150), "run.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", save});
    expect(pty, "rr", TEXT_REWIND_LEFT("0"));
    pty_send_until(pty, "r", "No rewind left");
    ASSERT_SHOWS(pty, "0:02.0");
    finish(pty);
}

TEST(leaving_a_run_needs_a_pause_and_a_yes)
{
    struct pty *pty = SESSION(level_pinwheel(), 0);
    expect(pty, " t", "Pause first");
    pty_wait_gone(pty, "0:00.0");
    expect(pty, "pt", TEXT_DROP_RUN);
    expect_gone(pty, ESC, TEXT_DROP_RUN);
    ASSERT_LACKS(pty, "0:00.0");
    expect(pty, "t", TEXT_YES_TRY_AGAIN);
    expect(pty, "\r", "0:00.0");
    ASSERT_SHOWS(pty, "drawn.txt ");
    finish(pty);
}

TEST(a_new_maze_keeps_the_other_options_and_drops_the_save)
{
    struct pty *pty = LAUNCH(.arguments = {"--seed", "first", "--size", "6x4", "--monsters", "0"});
    expect(pty, ".....", "0:00.1");
    finish(pty);
    pty = LAUNCH(.arguments = {"--continue"});
    expect(pty, "n", "yes, " TEXT_NEW_MAZE);
    expect_gone(pty, "n", TEXT_DROP_RUN);
    ck_assert_uint_eq(saves_count(), 1);
    expect_gone(pty, "ny", TEXT_SEED "first");
    ck_assert_uint_eq(saves_count(), 0);
    quit(pty);
    ASSERT_SHOWS(pty, " --size 6x4 --monsters 0\n");
    ASSERT_LACKS(pty, "first");
    pty_close(pty);
}

TEST(a_size_that_fits_is_shown_whole_and_printed_as_it_came_out)
{
    struct pty *pty = LAUNCH(.arguments = {"--seed", "3", "--size", "fit", "--monsters", "0"},
                             .width = 101, .height = 30);
    ASSERT_SHOWS(pty, "[X]");
    pty_send(pty, "m");
    settle(pty);
    ASSERT_LACKS(pty, " " TEXT_MAP_TITLE " ");
    quit(pty);
    ASSERT_SHOWS(pty, "monkeymaze --seed 3 --size 25x13 --monsters 0\n");
    pty_close(pty);
}

TEST(a_machine_that_breaks_is_named_once_the_terminal_is_restored)
{
    struct drawn level = level_corridor();
    level.machines[0].text = "%class Monkey\n%start Monkey::STOP\n%map Monkey\n%%\n"
                             "STOP Entry { stop(); } { robbed pop {} }\n%%\n";
    struct pty *pty = SESSION(level, AT_4X, .width = 200);
    pty_send(pty, "d");
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    pty_assert_restored(pty);
    ASSERT_SHOWS(pty, "monkey.sm");
    ASSERT_SHOWS(pty, "STOP");
    pty_close(pty);
}

TEST(a_mod_that_does_not_load_never_takes_the_screen)
{
    const char *mod = corridor_mod();
    test_write("mod/guard.sm", "%class Guard\n%start\n");
    struct pty *pty = PTY_START(.arguments = {"--mod", mod}, .width = 200);
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    ASSERT_SHOWS(pty, "guard.sm:");
    ck_assert_ptr_null(strchr(emulator_output(pty_emulator(pty)).start, '\033'));
    pty_close(pty);
}

/* Tests the screen that plays a recording. */
#include "session.h"

/* Stands for twelve seconds, then runs into the guard and spends a life. */
static struct pty *watching(void)
{
    struct recording *run = run_of(level_guarded(), COMMAND_NONE, 12 * TICKS_PER_SECOND);
    for (enum command command = COMMAND_EAST; recording_play(run, command);)
        command = COMMAND_NONE;
    recording_play(run, COMMAND_RESPAWN);
    while (recording_world(run)->tick < 20 * TICKS_PER_SECOND)
        recording_play(run, COMMAND_NONE);
    struct pty *pty = LAUNCH(.arguments = {"replay", run_saved(run, "run.rec"), IN_LINES});
    expect(pty, "pt", TEXT_PAUSED);
    settle(pty);
    ASSERT_SHOWS(pty, "0:00.0");
    return pty;
}

static void seek(struct pty *pty, const char *keys, const char *time)
{
    pty_send(pty, keys);
    wait_in_top_line(pty, time);
}

TEST(the_viewer_seeks_both_ways_and_stops_at_the_ends)
{
    struct pty *pty = watching();
    seek(pty, "\033[C", "0:05.0");
    seek(pty, ".....", "0:05.1");
    seek(pty, "r", "0:04.1");
    seek(pty, "\033[D", "0:00.0");
    seek(pty, "lllll", "0:20.0");
    pty_wait_for(pty, TEXT_VIEWER_UNFINISHED);
    seek(pty, "h", "0:15.0");
    pty_wait_for(pty, TEXT_LIVES("2"));
    finish(pty);
}

TEST(the_viewer_marks_sightings_and_catches_and_goes_to_them)
{
    struct pty *pty = watching();
    const struct cell_place bar = place_of(pty, "replay");
    const struct cell_place sighting = place_of(pty, "!");
    ck_assert_int_eq(sighting.y, bar.y);
    ck_assert_ptr_nonnull(strchr(strstr(pty_screen(pty), "!"), 'X'));
    seek(pty, "j", "0:13.3");
    expect(pty, "ji", "CHASE");
    seek(pty, "kk", "0:00.0");
    finish(pty);
}

TEST(the_viewer_plays_to_the_end_at_the_speed_chosen)
{
    const char *path = run_saved(run_of(level_corridor(), COMMAND_EAST, 100), "won.rec");
    struct pty *pty = LAUNCH(.arguments = {"replay", path, "--speed", "4"});
    pty_wait_for(pty, TEXT_VIEWER_WON);
    ASSERT_SHOWS(pty, "0:00.8");
    ASSERT_SHOWS(pty, " 4x");
    pty_send(pty, "o");
    settle(pty);
    ASSERT_SHOWS(pty, HINT_TAKE_OVER);
    finish(pty);
    ck_assert_uint_eq(saves_count(), 0);
}

TEST(a_run_that_is_taken_over_is_practice_and_leaves_the_recording_alone)
{
    const char *path = run_saved(run_of(level_corridor(), COMMAND_EAST, 100), "won.rec");
    const char *before = test_read(path);
    struct pty *pty = LAUNCH(.arguments = {"replay", path});
    expect(pty, "pt.....o", "p" HINT_RESUME);
    ASSERT_SHOWS(pty, "0:00.1");
    expect(pty, "++p", TEXT_WON " (practice: no record)");
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    pty_wait_for(pty, ROW_HEIST);
    choose_from_more(pty, ROW_RECORDS);
    pty_wait_for(pty, TEXT_NO_RECORDS);
    finish(pty);
    ck_assert_str_eq(test_read(path), before);
}

TEST(the_pilot_can_be_watched)
{
    struct pty *pty = LAUNCH(.arguments = {"autoplay", FROM_FILES, "--watch", "--speed", "4"});
    pty_wait_for(pty, TEXT_VIEWER_WON);
    finish(pty);
}

TEST(a_click_on_the_timeline_seeks)
{
    struct pty *pty = watching();
    const struct cell_place label = place_of(pty, "replay");
    const struct cell_place length = place_of(pty, "0:20.0");
    pty_click(pty, length.x - 2, label.y);
    wait_in_top_line(pty, "0:20.0");
    pty_click_on(pty, "!");
    wait_in_top_line(pty, "0:13.");
    finish(pty);
}

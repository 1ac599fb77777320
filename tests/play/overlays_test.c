/* Tests the overlays (help, map, menu and inspector), the camera and fog. */
#include "session.h"

static const struct {
    const char *key, *text;
    bool pauses;
} overlays[] = {
    {"?", TEXT_HELP_TITLE, true},
    {"m", " " TEXT_MAP_TITLE " ", true},
    {ESC, ROW_GO_TO_TITLE, true},
    {"i", "latest transitions", false},
};

TEST_EACH(an_overlay_leaves_both_lines_and_the_pause_key, COUNT_OF(overlays))
{
    struct pty *pty = SESSION(level_large(), 0);
    expect_gone(pty, " ", TEXT_PAUSED);
    expect(pty, overlays[_i].key, overlays[_i].text);
    wait_in_top_line(pty, "drawn.txt");
    wait_in_key_line(pty, HINT_HELP_AND_QUIT);
    ck_assert(!strstr(pty_screen(pty), TEXT_PAUSED) == !overlays[_i].pauses);
    if (!overlays[_i].pauses)
        expect(pty, "p", TEXT_PAUSED);
    expect_gone(pty, "p", TEXT_PAUSED);
    finish(pty);
}

TEST_EACH(an_overlay_is_closed_by_its_own_key_and_by_escape, COUNT_OF(overlays))
{
    struct pty *pty = SESSION(level_large(), 0);
    for (int i = 0; i < 2; i++) {
        expect(pty, overlays[_i].key, overlays[_i].text);
        expect_gone(pty, i ? ESC : overlays[_i].key, overlays[_i].text);
    }
    settle(pty);
    ASSERT_SHOWS(pty, TEXT_PAUSED);
    ASSERT_LACKS(pty, TEXT_MENU_TITLE);
    finish(pty);
}

TEST(a_first_move_closes_the_map)
{
    struct pty *pty = LAUNCH(.arguments = {"--size", "30x20", "--monsters", "0", "--seed", "1"});
    expect(pty, "m", HINT_CLOSE);
    expect_gone(pty, " ", HINT_CLOSE);
    finish(pty);
}

TEST(help_scrolls_in_a_small_window)
{
    struct pty *pty = SESSION(level_corridor(), .width = 40, .height = 12);
    expect(pty, "?", HINT_MORE);
    ASSERT_LACKS(pty, "waypoint");
    pty_send_until(pty, "jjjj", "waypoint");
    finish(pty);
}

TEST(the_inspector_follows_a_guard_into_its_chase)
{
    const char *save = run_saved(run_of(level_guarded(), COMMAND_EAST, 60), "run.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", save});
    expect(pty, "i", "PATROL");
    pty_wait_for(pty, "skipped 0");
    expect(pty, "..........", "spot>CHASE");
    pty_wait_for(pty, "CHASE    PATROL");
    finish(pty);
}

TEST(the_menu_resumes_helps_retries_and_saves_on_the_way_to_the_title)
{
    struct pty *pty = SESSION(level_pinwheel(), 0);
    choose_in_game_menu(pty, ROW_RESUME);
    pty_wait_gone(pty, "0:00.0");
    choose_in_game_menu(pty, ROW_HELP);
    pty_wait_for(pty, TEXT_HELP_TITLE);
    expect_gone(pty, ESC, TEXT_HELP_TITLE);
    choose_in_game_menu(pty, ROW_TRY_AGAIN);
    pty_wait_for(pty, TEXT_DROP_RUN);
    expect(pty, "\r", "0:00.0");
    expect(pty, ".....", "0:00.1");
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    choose_from_more(pty, ROW_SAVES);
    pty_wait_for(pty, "0:00.1" TEXT_SAVE_INTO "drawn.txt");
    expect(pty, "\r", TEXT_PAUSED);
    ASSERT_SHOWS(pty, "0:00.1");
    finish(pty);
}

TEST(the_inspector_sends_the_camera_to_a_creature_and_back)
{
    struct pty *pty = SESSION(level_large(), 0);
    expect_gone(pty, "i\t", "@");
    expect(pty, "\t", "@");
    finish(pty);
}

/* A marker is the thing's letter between two arrows that point to it. */
TEST(the_camera_follows_the_player_and_marks_what_is_out_of_sight)
{
    struct pty *pty =
        SESSION(level_large(), .arguments = {"--ascii", "--speed", "4"}, .height = 12);
    ASSERT_SHOWS(pty, ">m>");
    ASSERT_SHOWS(pty, "vXv");
    ASSERT_LACKS(pty, "[X]");
    expect(pty, "d", TEXT_WON);
    expect(pty, "p", "@");
    pty_wait_gone(pty, TEXT_WON);
    settle(pty);
    ASSERT_LACKS(pty, "vXv");
    finish(pty);
}

TEST(the_camera_jumps_before_the_player_nears_the_edge)
{
    struct pty *pty = SESSION(level_large(), 0);
    int jumps = 0;
    int x = place_of(pty, "@").x;
    pty_send(pty, ".d");
    for (int rooms = 0; rooms < 24; rooms += 2) {
        pty_send(pty, "....................");
        settle(pty);
        const int next = place_of(pty, "@").x;
        ck_assert_int_lt(next, 72);
        jumps += next != x + 8;
        x = next;
    }
    ck_assert(jumps >= 1 && jumps <= 3);
    finish(pty);
}

TEST(a_carved_level_tells_of_its_fog_and_of_having_no_hint)
{
    struct pty *pty = LAUNCH(.arguments = {"--seed", "42", "--fog"});
    ASSERT_SHOWS(pty, "in the fog");
    expect(pty, "v", "This level has no hint.");
    finish(pty);
}

TEST(fog_lifts_where_the_player_has_looked_and_a_rewind_keeps_that)
{
    struct drawn level = level_of("| @   .   .   .   .   .   .   .   .   .   .   X   m |");
    level.fog = true;
    struct pty *pty = SESSION(level, 0);
    ASSERT_LACKS(pty, "[X]");
    expect(pty, ".d........................", "0:00.5");
    expect(pty, "........................", "[X]");
    expect(pty, "r", "0:00.0");
    settle(pty);
    ASSERT_SHOWS(pty, "[X]");
    finish(pty);
    pty = LAUNCH(.arguments = {IN_LINES, "--continue"});
    ASSERT_SHOWS(pty, "[X]");
    finish(pty);
}

TEST(the_smallest_window_still_shows_the_goals_and_that_a_level_is_unchecked)
{
    struct pty *pty = LAUNCH(.arguments = {"--seed", "3", "--size", "100x100", "--ascii"},
                             .width = 40, .height = 12);
    ASSERT_SHOWS(pty, "vmv");
    ASSERT_SHOWS(pty, "vXv");
    expect(pty, ".....", "0:00.1  " TEXT_UNCHECKED);
    finish(pty);
}

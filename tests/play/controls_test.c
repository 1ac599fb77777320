/* Tests going forward, the timeline, the quiet screen, and levels without stakes or tools. */
#include "session.h"

static struct pty *start_file(const char *lines, const char *rules)
{
    const char *path =
        test_write("a.level", test_format("%s\n"
                                          "+---+---+---+---+---+---+---+---+---+---+---+---+---+\n"
                                          "| S                                   1   m       G |\n"
                                          "+---+---+---+---+---+---+---+---+---+---+---+---+---+\n"
                                          "[monkey]\nrest = 30000\n%s",
                                          test_format("watchman = 1 west\n%s", lines), rules));
    return LAUNCH(.arguments = {"--level", path, "--speed", "4", IN_LINES});
}

TEST(going_forward_undoes_a_rewind_and_the_timeline_shows_what_is_taken_back)
{
    struct pty *pty = SESSION(level_guarded(), AT_4X);
    expect(pty, "d", TEXT_CAUGHT);
    expect(pty, "r", TEXT_REWOUND);
    ASSERT_SHOWS(pty, "<!");
    ck_assert_int_eq(place_of(pty, "<!").y, place_of(pty, TEXT_REWOUND).y - 1);
    ASSERT_LACKS(pty, TEXT_REWIND_LEFT("10"));
    expect(pty, "uuuuuuuu", TEXT_CAUGHT);
    ASSERT_SHOWS(pty, TEXT_REWIND_LEFT("10"));
    finish(pty);
    struct recording *run = run_loaded(saves_only());
    ck_assert(recording_world(run)->status == WORLD_CAUGHT && run->assists.rewinds == 0);
    recording_free(run);
}

TEST(a_level_without_stakes_offers_only_rewind_and_retry)
{
    struct pty *pty = start_file("stakes = no", "");
    expect(pty, "d", TEXT_CAUGHT);
    wait_in_key_line(pty, "r rewind  v hint  t retry");
    ASSERT_LACKS(pty, "lives");
    expect(pty, "c", "This level has no lives");
    expect(pty, "r", TEXT_REWOUND);
    finish(pty);
}

TEST(a_second_catch_points_to_the_hint_key)
{
    struct pty *pty = start_file("stakes = no", "");
    expect(pty, "d", TEXT_CAUGHT);
    ASSERT_LACKS(pty, "for a hint");
    expect_gone(pty, "t", TEXT_CAUGHT);
    expect(pty, "d", "or v for a hint");
    finish(pty);
}

TEST(a_lost_level_offers_one_key_to_try_again)
{
    struct pty *pty = start_file("", "[normal]\nlives = 1\n");
    expect(pty, "d", TEXT_CAUGHT);
    expect(pty, "c", TEXT_LOST);
    wait_in_key_line(pty, TEXT_TRY_AGAIN);
    ASSERT_LACKS(pty, "t retry");
    finish(pty);
}

TEST(in_a_level_that_must_be_won_unseen_a_sighting_is_told_and_play_goes_on)
{
    struct pty *pty = start_file("stakes = no", "[level]\nmust-be-unseen = yes\n"
                                                "[monster watchman]\nwarning = 999\nsight = 9\n");
    pty_send(pty, "--d");
    pty_wait_for(pty, "must be won unseen. Press r to rewind.");
    pty_wait_for(pty, TEXT_CAUGHT);
    expect(pty, "r", TEXT_REWOUND);
    finish(pty);
}

TEST(tools_that_a_level_leaves_out_are_not_advertised_and_their_keys_say_why)
{
    struct pty *pty = start_file("tools = none", "");
    static const char *const tools[] = {"banana", "whistle", "echo"};
    for (size_t i = 0; i < COUNT_OF(tools); i++)
        ASSERT_LACKS(pty, tools[i]);
    expect(pty, "b", "This level has no bananas");
    expect(pty, "f", "This level has no whistle");
    expect(pty, "e", "This level has no echoes");
    expect(pty, "?", TEXT_HELP_TITLE);
    ASSERT_LACKS(pty, TEXT_HELP_BANANA);
    ASSERT_LACKS(pty, "whistle to");
    ASSERT_LACKS(pty, "send an echo");
    finish(pty);
}

TEST(the_inspectors_key_is_on_the_second_page_of_help)
{
    struct pty *pty = SESSION(level_corridor(), 0);
    expect(pty, "?", TEXT_HELP_TITLE);
    ASSERT_LACKS(pty, "creature's state");
    expect(pty, "\t", "creature's state");
    finish(pty);
}

TEST(a_pause_does_not_replace_a_message)
{
    struct pty *pty = SESSION(level_corridor(), 0);
    expect(pty, "f ", "No monster answers the whistle");
    expect(pty, "p", TEXT_PAUSED);
    ASSERT_SHOWS(pty, "No monster answers the whistle");
    finish(pty);
}

/* The maze takes all the rows between the top line and the footer. */
static struct drawn level_full_height(const char *first_row)
{
    const char *picture = first_row;
    for (int row = 1; row < 10; row++)
        picture = test_format("%s\n+---+---+---+---+---+---+---+---+---+---+---+---+---+---+\n"
                              "|   |   |   |   |   |   |   |   |   |   |   |   |   |   |",
                              picture);
    return level_of(picture);
}

static const char *lower_maze_rows(struct pty *pty)
{
    const char *first = pty_screen(pty);
    for (int row = 0; row < 3; row++)
        first = strchr(first, '\n') + 1;
    const char *end = first;
    for (int row = 3; row < 22; row++)
        end = strchr(end, '\n') + 1;
    return test_format("%.*s", (int)(end - first), first);
}

TEST_EACH(neither_a_catch_nor_a_win_covers_a_maze_that_fills_the_window, 2)
{
    struct pty *pty =
        SESSION(level_full_height(_i ? "| @   .   .   .   .   .   .   .   .   .   .   G<  m   X |"
                                     : "| @   .   .   .   .   .   .   .   .   .   .   .   m   X |"),
                AT_4X);
    const char *before = lower_maze_rows(pty);
    expect(pty, "d", _i ? TEXT_CAUGHT : TEXT_WON "!");
    ck_assert_str_eq(lower_maze_rows(pty), before);
    wait_in_key_line(pty, _i ? TEXT_REWIND_LEFT("10") : "Enter ");
    finish(pty);
}

TEST_EACH(the_top_line_keeps_par_and_the_key, 3)
{
    static const int widths[] = {40, 60, 80};
    struct pty *pty =
        LAUNCH(.arguments = {"--seed", "a-seed-with-a-long-name"}, .width = widths[_i]);
    wait_in_top_line(pty, "par ");
    wait_in_top_line(pty, "no key");
    if (widths[_i] == 80)
        wait_in_top_line(pty, "echoes 2");
    finish(pty);
}

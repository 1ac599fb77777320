/* Tests the animation of carving, in `maze --watch` and behind the title menu. */

#include "session.h"

#define WATCH "maze", "--watch", "--seed", "7"

/* With reduced motion the animation starts paused, so it moves only when the test presses a key. */
static void reduce_motion(void)
{
    write_settings("reduced-motion = yes\n");
}

TEST(left_alone_it_goes_through_every_stage_to_the_way_out)
{
    struct pty *pty = LAUNCH(.arguments = {WATCH, "--size", "4x2", "--braid=100", "--speed", "4"});
    pty_wait_for(pty, TEXT_SHORTEST_WAY " " TEXT_HAS_LENGTH);
    expect(pty, "pt", TEXT_PAUSED);
    wait_in_top_line(pty, "stack 1 ");
    finish(pty);
}

TEST(a_step_says_what_the_stack_or_the_queue_did)
{
    reduce_motion();
    struct pty *pty = LAUNCH(.arguments = {WATCH, "--size", "9x5"});
    ASSERT_SHOWS(pty, TEXT_DEPTH_FIRST "  1x " TEXT_PAUSED);
    ASSERT_SHOWS(pty, "the newest room on the stack");
    expect(pty, "..", "Room 3 goes on top of the stack");
    wait_in_top_line(pty, "stack 3 ");
    expect(pty, "r", "Room 2 goes on top of the stack");
    expect(pty, "\t", "the oldest room in the queue");
    expect(pty, "..", "Room 1 opens room 3, which waits");
    expect(pty, "+", TEXT_BREADTH_FIRST "  2x " TEXT_PAUSED);
    expect(pty, "?", "one step back");
    finish(pty);
}

TEST_EACH(every_strategy_goes_stage_by_stage_to_the_same_end, strategy_count())
{
    reduce_motion();
    const struct strategy *strategy = strategy_at((size_t)_i);
    struct pty *pty = LAUNCH(.arguments = {WATCH, "--halls", "2", "--algorithm", strategy->name});
    ASSERT_SHOWS(pty, strategy->rule);
    expect(pty, "\r\r", "Opening dead ends");
    expect(pty, "\r", "Halls are cleared");
    expect(pty, "\r", "This room is at distance");
    expect(pty, "\r", TEXT_SHORTEST_WAY " " TEXT_HAS_LENGTH);
    expect(pty, "hh", "Halls are cleared");
    finish(pty);
}

TEST(a_maze_file_is_only_searched)
{
    const char *file = test_write("shut.txt", "+---+---+\n| S | G |\n+---+---+\n");
    struct pty *pty = LAUNCH(.arguments = {"maze", "--watch", "--maze", file});
    pty_wait_for(pty, "no way leads from the start to an exit");
    expect(pty, "\t.r\r", TEXT_PAUSED);
    wait_in_top_line(pty, "shut.txt");
    finish(pty);
}

TEST(the_largest_maze_is_made_in_the_smallest_window)
{
    reduce_motion();
    struct pty *pty = LAUNCH(.arguments = {WATCH, "--size", "256x256"}, .width = 40, .height = 12);
    expect(pty, "\rlll", TEXT_SHORTEST_WAY);
    finish(pty);
}

static bool lacks_rock(struct pty *pty, const void *context)
{
    (void)context;
    return !strstr(pty_screen(pty), "###");
}

static bool has_shown_rock(struct pty *pty)
{
    return strstr(emulator_output(pty_emulator(pty)).start, "###") != NULL;
}

TEST_EACH(the_titles_maze_is_seen_being_carved_unless_motion_is_reduced, 2)
{
    if (_i)
        reduce_motion();
    struct pty *pty = LAUNCH(.arguments = {"--ascii"}, .environment = {"TERM=screen"});
    pty_wait_until(pty, lacks_rock, NULL, "a finished maze");
    ck_assert_int_eq(has_shown_rock(pty), !_i);
    finish(pty);
}

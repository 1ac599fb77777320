/* Tests that hints come in steps, keep the run, and are counted. */
#include "session.h"

#define MARKED_ROOM "[ ]"

/* Running east wins it. The second hint is about the second room. */
static const char *level_with_hints(void)
{
    return test_write("hinted.level", "title = Hinted\n"
                                      "hint = Look to the east.\n"
                                      "hint 1 = Pass through here.\n"
                                      "+---+---+---+---+---+---+\n"
                                      "| S   1           m   G |\n"
                                      "+---+---+---+---+---+---+\n"
                                      "[monkey]\nrest = 30000\n");
}

static struct pty *launch(void)
{
    return LAUNCH(.arguments = {"--level", level_with_hints(), "--speed", "4", IN_LINES});
}

static uint32_t hints_in_save(void)
{
    struct recording *run = run_loaded(saves_only());
    const uint32_t hints = run->assists.hints;
    recording_free(run);
    return hints;
}

TEST(hints_come_one_at_a_time_and_the_marked_room_stays_marked)
{
    struct pty *pty = launch();
    wait_in_key_line(pty, "v hint");
    const struct cell_place start = place_of(pty, "@");
    expect(pty, "v", "Hint 1 of 3: Look to the east.");
    wait_in_key_line(pty, "v next hint");
    ASSERT_LACKS(pty, MARKED_ROOM);
    expect(pty, "v", "Hint 2 of 3: Pass through here.");
    wait_in_key_line(pty, "v solution");
    expect_gone(pty, "p", "Hint 2");
    const struct cell_place mark = place_of(pty, "[");
    ck_assert_int_eq(mark.y, start.y);
    ck_assert_int_gt(mark.x, start.x);
    expect(pty, "v", "Hint 1 of 3");
    finish(pty);
    ck_assert_uint_eq(hints_in_save(), 2);
}

TEST(the_solution_is_shown_only_after_a_question_and_keeps_the_run)
{
    struct pty *pty = launch();
    pty_send(pty, ".....");
    wait_in_top_line(pty, "0:00.1");
    expect(pty, "vvv", "Show the whole solution?");
    expect_gone(pty, ESC, "Show the whole solution?");
    ck_assert_uint_eq(hints_in_save(), 2);
    expect(pty, "vy", TEXT_VIEWER_WON);
    expect_gone(pty, ESC, HINT_TAKE_OVER);
    wait_in_top_line(pty, "0:00.1");
    expect(pty, "pd", "You used 3 hints.");
    ASSERT_LACKS(pty, "practice");
    finish(pty);
}

TEST(taking_over_the_solution_is_practice_and_leaves_the_players_run_saved)
{
    struct pty *pty = launch();
    expect(pty, ".....vvvyp", HINT_TAKE_OVER);
    expect(pty, "to", "This is practice");
    expect(pty, "d", "practice: no record");
    finish(pty);
    ck_assert_uint_eq(hints_in_save(), 3);
}

TEST(a_hint_still_counts_after_another_try_and_after_saving_and_continuing)
{
    struct pty *pty = launch();
    expect(pty, "v", "Hint 1 of 3");
    expect_gone(pty, "t", "Hint 1 of 3");
    expect(pty, ".", TEXT_PAUSED);
    finish(pty);
    pty = LAUNCH(.arguments = {"--continue"});
    expect(pty, "d", "You used 1 hint.");
    finish(pty);
    ASSERT_CONTAINS(test_read(test_scratch("data/monkeymaze/records")), " hints=1 ");
}

TEST(a_win_without_hints_does_not_mention_them)
{
    struct pty *pty = launch();
    expect(pty, "d", TEXT_WON);
    ASSERT_LACKS(pty, "You used");
    finish(pty);
}

TEST(a_hint_replaces_an_error_message)
{
    test_write("config/monkeymaze/settings.ini", "speed = ludicrous\n");
    struct pty *pty = LAUNCH(.arguments = {"--puzzle=gentle", "--seed", "1"});
    pty_wait_for(pty, "ludicrous");
    expect(pty, "v", "Hint 1 of");
    finish(pty);
}

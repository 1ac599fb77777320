/* Tests when a level file's lessons appear and disappear. */
#include "session.h"

#define TO_POINT "d...." /* four ticks to a room */
#define HALF_A_SECOND "........................."

/* Starts the level paused, ready for single steps. The watchman is four rooms from point 1, and
 * sees only one room. */
static struct pty *start(const char *lines, const char *rules)
{
    const char *text = test_format("%s\n"
                                   "+---+---+---+---+---+---+---+---+---+\n"
                                   "| G   S   1   3   m       2         |\n"
                                   "+---+---+---+---+---+---+---+---+---+\n"
                                   "watchman = 2 east\n[monster watchman]\nsight = 1\n"
                                   "[monkey]\nrest = 30000\n[player]\npace = 4\n%s\n",
                                   lines, rules);
    struct pty *pty = LAUNCH(.arguments = {"--level", test_write("a.level", text)});
    expect(pty, "p.", TEXT_PAUSED);
    return pty;
}

TEST(lessons_come_at_their_moments_with_the_players_keys)
{
    write_settings("[keys]\nwhistle = x\n");
    struct pty *pty = start("lesson = Press {whistle} {soon}.\nlesson 1 = At the point.\n"
                            "lesson whistle = A fine tune.\nlesson rewind = Back again.",
                            "");
    ASSERT_SHOWS(pty, "Press x {soon}.");
    expect(pty, TO_POINT, "At the point.");
    expect(pty, "x.", "A fine tune.");
    expect(pty, "r", "Back again.");
    finish(pty);
}

TEST(a_rooms_lesson_is_not_repeated_on_the_way_back_with_the_key)
{
    struct pty *pty = start("lesson 1 = At the point.\nlesson key = Got it.", "");
    expect(pty, TO_POINT, "At the point.");
    expect(pty, "........", "Got it.");
    expect(pty, "a........", "0:00.4");
    ASSERT_SHOWS(pty, "Got it.");
    finish(pty);
}

TEST(a_lesson_goes_once_the_player_has_used_a_tool)
{
    struct pty *pty = start("lesson 1 = Drop a banana.", "");
    expect(pty, TO_POINT, "Drop a banana.");
    expect(pty, "b.", TEXT_MONKEY_HAS_KEY);
    finish(pty);
}

TEST(a_lesson_makes_way_for_the_forecast)
{
    struct pty *pty = start("lesson 1 = Wait for rain.\nrain = yes", "[rain]\nstart = 95");
    expect(pty, TO_POINT " ", "Wait for rain.");
    expect(pty, HALF_A_SECOND, TEXT_RAIN_IN("2") ".");
    finish(pty);
}

TEST(a_rooms_lesson_is_not_shown_while_a_monster_is_alert)
{
    struct pty *pty = start("lesson 3 = Whistle here.", "");
    expect(pty, TO_POINT "f.", "is coming to look");
    expect(pty, "f", "Too soon"); /* This answer replaces the news, and ends with the next step. */
    expect(pty, "....", "0:00.2");
    ASSERT_SHOWS(pty, TEXT_MONKEY_HAS_KEY);
    finish(pty);
}

TEST(a_whistle_that_nobody_hears_says_how_far_it_carries)
{
    struct pty *pty = start("", "whistle = 3");
    expect(pty, TO_POINT "f.", "No monster answers the whistle. It carries 3 rooms.");
    finish(pty);
}

TEST(a_rooms_lesson_is_not_repeated_behind_an_echo)
{
    struct pty *pty = start("lesson 1 = Make an echo.", "");
    expect(pty, TO_POINT, "Make an echo.");
    expect(pty, "re", TEXT_ECHO_READY ".");
    expect(pty, TO_POINT ".", "0:00.1");
    ASSERT_SHOWS(pty, TEXT_MONKEY_HAS_KEY);
    finish(pty);
}

TEST(a_rewinds_lesson_is_over_once_the_key_is_taken)
{
    struct pty *pty = start("lesson rewind = Now an echo.\nlesson key = Got it.", "");
    expect(pty, TO_POINT "........ ", "Got it.");
    expect(pty, HALF_A_SECOND, "0:00.7");
    expect(pty, HALF_A_SECOND, "0:01.2");
    expect(pty, HALF_A_SECOND, "0:01.7");
    expect(pty, "r", TEXT_REWOUND ".");
    finish(pty);
}

TEST(a_lesson_that_asks_for_a_rewind_stays_through_it)
{
    struct pty *pty = start("lesson 1 = Press {rewind} here.", "");
    expect(pty, TO_POINT, "Press r here.");
    expect(pty, "b.", TEXT_BANANAS("2"));
    expect(pty, "r", "0:00.0");
    ASSERT_SHOWS(pty, "Press r here.");
    expect(pty, "e", TEXT_ECHO_READY ".");
    finish(pty);
}

TEST(a_lesson_that_asks_for_an_echo_is_left_out_when_there_is_none)
{
    struct pty *pty = start("lesson 1 = Press {echo} here.", "[normal]\nechoes = 0");
    expect(pty, TO_POINT, "0:00.1");
    ASSERT_SHOWS(pty, TEXT_MONKEY_HAS_KEY);
    finish(pty);
}

TEST(the_opening_lesson_does_not_come_back)
{
    struct pty *pty = start("lesson = Drop a banana.", "");
    ASSERT_SHOWS(pty, "Drop a banana.");
    expect(pty, "b.", TEXT_MONKEY_HAS_KEY);
    finish(pty);
}

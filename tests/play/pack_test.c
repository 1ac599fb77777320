/* Tests level files and packs: reloading, the list of levels, hints and the ending. */
#include <unistd.h>

#include "monkeymaze/modes/pack.h"
#include "session.h"

/* Running east takes the key and wins. */
static const char *corridor(const char *lines)
{
    return test_format("%s\n+---+---+---+---+---+---+---+---+---+\n"
                       "| S       1   m                   G |\n"
                       "+---+---+---+---+---+---+---+---+---+\n"
                       "[player]\npace = 10\n[monkey]\nrest = 30000\n",
                       lines);
}

static const char *make_pack(void)
{
    for (int level = 1; level <= 5; level++)
        test_write(test_format("jobs/%d.level", level),
                   corridor(test_format("title = Job %c\nchapter = %s", 'A' + level - 1,
                                        level < 3 ? "Dusk" : "Dawn")));
    return test_scratch("jobs");
}

static void win(struct pty *pty)
{
    expect(pty, "d", TEXT_PLAY_AGAIN);
}

TEST(from_a_first_start_enter_leads_into_the_heist)
{
    struct pty *pty = LAUNCH(0);
    const struct level_summary text = level_summary_of(PACK_HEIST, 1);
    ASSERT_SHOWS(pty, SELECTED(ROW_HEIST) TEXT_PACK_LEVEL("1"));
    expect(pty, "\r", text.story.lines[0]);
    expect(pty, "\r", test_format(TEXT_LEVEL("1") " %s", text.title));
    quit(pty);
    ASSERT_SHOWS(pty, "monkeymaze --pack heist --level 1\n");
    pty_close(pty);
}

TEST(one_key_reloads_an_edited_level_and_a_mistake_keeps_the_run)
{
    const char *path = test_write("a.level", corridor("title = First"));
    const char *record = test_scratch("a.rec");
    struct pty *pty =
        LAUNCH(.width = 200, .arguments = {"--level", path, "--record", record, IN_LINES});
    expect(pty, " ", "0:00.2");
    test_write("a.level", corridor("gaurd = 1 north"));
    expect(pty, "t", "a.level:1:1: unknown name or kind of monster 'gaurd'");
    ASSERT_SHOWS(pty, TEXT_PAUSED);
    ASSERT_LACKS(pty, "0:00.0");
    test_write("a.level", corridor("title = Second"));
    expect(pty, "t", "Second");
    ASSERT_SHOWS(pty, "0:00.0");
    win(pty);
    test_write("a.level", "");
    expect(pty, "t", "there is no drawing");
    win(pty);
    finish(pty);
    ASSERT_CONTAINS(test_read(record), "\ntitle Second\n");
}

TEST(the_same_key_reloads_a_mod)
{
    test_write("mine/rules.ini", "[normal]\nlives = 7\n");
    struct pty *pty = LAUNCH(.width = 200, .arguments = {"--seed", "1", "--theme", "mono", "--mod",
                                                         test_scratch("mine")});
    test_write("mine/rules.ini", "[normal]\nlives = many\n");
    expect(pty, "t", "rules.ini:2:9: lives is a whole number");
    test_write("mine/rules.ini", "[normal]\nlives = 9\n");
    expect(pty, "t", TEXT_LIVES("9"));
    finish(pty);
}

TEST(a_save_goes_on_and_starts_again_without_its_level_file)
{
    const char *path = test_write("a.level", corridor("title = Gone\nlesson = Still here."));
    struct pty *pty = LAUNCH(.arguments = {"--level", path, IN_LINES});
    expect(pty, " ", "0:00.2");
    finish(pty);
    unlink(path);
    pty = LAUNCH(0);
    choose_from_more(pty, ROW_SAVES);
    pty_wait_for(pty, TEXT_SAVE_INTO "Gone");
    expect(pty, "\r", TEXT_PAUSED);
    expect(pty, "t\r", "0:00.0");
    ASSERT_SHOWS(pty, "Still here.");
    finish(pty);
}

TEST(a_level_that_cannot_be_proved_plays_unchecked)
{
    const char *text = test_replace(corridor(""), "  G |", "A G |");
    struct pty *pty = LAUNCH(.arguments = {"--level", test_write("a.level", text)});
    wait_in_top_line(pty, TEXT_UNCHECKED);
    finish(pty);
}

TEST(a_packs_list_has_chapters_stars_and_times_and_is_shut_past_two_skips)
{
    struct pty *pty = LAUNCH(.arguments = {"--pack", make_pack(), "--ascii", "--speed", "4"});
    ASSERT_SHOWS(pty, "jobs: " TEXT_STARS_OF("0"));
    ck_assert_int_eq(place_of(pty, "Dawn").y, place_of(pty, "Dusk").y + 3);
    select_row(pty, "Job D");
    pty_send(pty, "\r");
    pty_wait_for(pty, ">  4  Job D  locked");
    choose(pty, "Job B");
    pty_wait_for(pty, TEXT_LEVEL("2") " Job B");
    win(pty);
    expect(pty, "\r", TEXT_LEVEL("3") " Job C");
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    pty_wait_for(pty, "> jobs: level 3, Job C");
    choose(pty, ROW_LEVELS);
    pty_wait_for(pty, "jobs: " TEXT_STARS_OF("3"));
    ASSERT_SHOWS(pty, "Job B  * * *    0:01.6");
    ASSERT_LACKS(pty, "Job D  locked");
    finish(pty);
}

TEST(a_story_is_in_the_list_and_comes_before_its_level_but_not_before_a_retry)
{
    const char *pack = make_pack();
    test_write("jobs/1.level", corridor("title = Job A\nchapter = Dusk\nstory = The sun sets."));
    test_write("jobs/3.level", corridor("title = Job C\nchapter = Dawn\nstory = The sun rises."));
    struct pty *pty = LAUNCH(.arguments = {"--pack", pack, "--ascii", "--speed", "4"});
    ASSERT_SHOWS(pty, "The sun sets.");
    expect(pty, DOWN, ">  2  Job B");
    ASSERT_SHOWS(pty, "The sun sets.");
    expect(pty, DOWN, ">  3  Job C");
    ASSERT_SHOWS(pty, "The sun rises.");
    expect(pty, DOWN, ">  4  Job D  locked");
    ASSERT_LACKS(pty, "The sun");
    choose(pty, "Job B");
    pty_wait_for(pty, TEXT_LEVEL("2") " Job B");
    win(pty);
    expect(pty, "\r", "The sun rises.");
    ASSERT_SHOWS(pty, "Dawn");
    expect(pty, "d", TEXT_LEVEL("3") " Job C");
    ASSERT_SHOWS(pty, "0:00.0");
    win(pty);
    expect(pty, "t", "0:00.0");
    ASSERT_LACKS(pty, "The sun");
    finish(pty);
}

TEST(a_player_can_quit_while_a_story_is_shown)
{
    const char *path = test_write("a.level", corridor("title = Alone\nstory = Night falls."));
    struct pty *pty = LAUNCH(.arguments = {"--level", path});
    ASSERT_SHOWS(pty, "Night falls.");
    ASSERT_SHOWS(pty, "Alone");
    finish(pty);
}

TEST(a_stuck_player_may_skip_two_levels_and_no_more)
{
    struct pty *pty = LAUNCH(.arguments = {"--pack", make_pack(), "--level", "1"});
    expect(pty, "tt", "Stuck? v gives a hint, and Esc lets you skip this level.");
    choose_in_game_menu(pty, ROW_SKIP);
    pty_wait_for(pty, TEXT_LEVEL("2") " Job B");
    choose_in_game_menu(pty, ROW_SKIP);
    pty_wait_for(pty, TEXT_LEVEL("3") " Job C");
    expect(pty, ESC, ROW_HINT);
    ASSERT_LACKS(pty, ROW_SKIP);
    finish(pty);
}

TEST(a_hint_shows_half_of_the_way_before_the_whole)
{
    struct pty *pty = LAUNCH(.arguments = {"--pack", make_pack(), "--level", "1", "--speed", "4"});
    choose_in_game_menu(pty, ROW_HINT);
    pty_wait_for(pty, "\n " TEXT_VIEWER_UNFINISHED " ");
    expect(pty, "\r", "That was the first half.");
    expect(pty, "v", "Show the whole solution?");
    expect(pty, "y", TEXT_VIEWER_WON);
    expect(pty, "\r", "v solution");
    win(pty);
    ASSERT_LACKS(pty, "practice");
    finish(pty);
}

TEST(after_an_unseen_win_without_the_gems_the_pilot_shows_how_to_get_them)
{
    const char *path = test_write("a.level", test_replace(corridor(""), "| S     ", "| $   S "));
    struct pty *pty = LAUNCH(.arguments = {"--level", path, "--speed", "4", "--theme", "mono"});
    expect(pty, "d", "see how to get every gem");
    expect(pty, "v", TEXT_VIEWER_WON);
    wait_in_top_line(pty, "1/1");
    finish(pty);
}

TEST(an_idol_is_named_in_play_and_in_the_ending)
{
    test_write("temple/1.level", corridor("Prize = Idol"));
    struct pty *pty = LAUNCH(.arguments = {"--pack", test_scratch("temple"), "--level", "1"});
    pty_wait_for(pty, "take its idol");
    wait_in_top_line(pty, "no idol");
    expect(pty, "?", "bring its idol");
    pty_wait_for(pty, "the idol");
    expect_gone(pty, "?", "bring its idol");
    win(pty);
    wait_in_top_line(pty, "* IDOL");
    expect(pty, "\r", "The idol, and every star.");
    finish(pty);
}

TEST(the_last_level_leads_to_an_ending_with_totals)
{
    struct pty *pty = LAUNCH(.arguments = {"--pack", make_pack(), "--level", "1", "--speed", "4"});
    for (int level = 1; level <= 5; level++) {
        pty_wait_for(pty, test_format(TEXT_LEVEL("%d"), level));
        win(pty);
        pty_send(pty, "\r");
    }
    pty_wait_for(pty, "Every key, every star.");
    pty_wait_for(pty, " 2/2    6/6    0:03.2  Dusk");
    pty_wait_for(pty, " 5/5   15/15   0:08.0  " TEXT_IN_ALL);
    expect(pty, ESC, "> jobs: the end");
    expect(pty, "\r", "Flawless");
    expect(pty, "\r", "jobs: " TEXT_STARS_OF("15"));
    finish(pty);
}

TEST(in_a_pack_the_new_key_goes_to_the_next_level_and_never_to_a_seed)
{
    struct pty *pty = LAUNCH(.arguments = {"--pack", make_pack(), "--level", "1", "--speed", "4"});
    win(pty);
    expect(pty, "n", "Job B");
    expect(pty, "n", "Job C");
    expect(pty, "n", "Job D");
    expect(pty, "n", "The next level opens when");
    ASSERT_SHOWS(pty, "Job D");
    finish(pty);
}

TEST(in_the_classic_pack_the_new_key_goes_to_the_next_level)
{
    struct pty *pty = LAUNCH(.arguments = {"--level", "1"});
    expect(pty, "n", TEXT_LEVEL("2"));
    finish(pty);
}

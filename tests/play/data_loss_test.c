/* Tests that moving files, deleting them or opening a second window loses no progress. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "session.h"

#define STORE "data/monkeymaze/"

/* Running east wins. Each `rest` gives a level with different content. */
static void write_level(const char *name, const char *title, int rest)
{
    test_write(
        name,
        test_format(
            "title = %s\n+---+---+---+---+---+\n| S       m       G |\n+---+---+---+---+---+\n"
            "[player]\npace = 10\n[monkey]\nrest = %d\n",
            title, 20000 + rest));
}

static void write_pack(void)
{
    write_level("home/jobs/1.level", "Alpha", 1);
    write_level("home/jobs/2.level", "Beta", 2);
}

static struct pty *play_first_level(void)
{
    write_pack();
    return LAUNCH(.width = 200,
                  .arguments = {"--pack", test_scratch("home/jobs"), "--level", "1", "--ascii"});
}

static void win_and_close(struct pty *pty)
{
    expect(pty, "d", TEXT_PLAY_AGAIN);
    pty_send(pty, "q");
    pty_wait_exit(pty);
    pty_close(pty);
}

static void move(const char *from, const char *to)
{
    ck_assert_int_eq(rename(test_scratch(from), test_scratch(to)), 0);
}

static void assert_listed(const char *pack, const char *row)
{
    struct pty *pty = LAUNCH(.arguments = {"--pack", test_scratch(pack), "--ascii"});
    ASSERT_SHOWS(pty, ": 3 of ");
    ASSERT_SHOWS(pty, row);
    finish(pty);
}

TEST(stars_follow_a_level_through_a_move_a_renumbering_and_an_edit)
{
    win_and_close(play_first_level());
    move("home/jobs", "home/errands");
    assert_listed("home/errands", "1  Alpha  * * *");
    move("home/errands/1.level", "home/errands/3.level");
    move("home/errands/2.level", "home/errands/1.level");
    assert_listed("home/errands", "2  Alpha  * * *");
    write_level("home/errands/3.level", "Alpha", 3);
    move("home/errands/3.level", "home/errands/4.level");
    assert_listed("home/errands", "2  Alpha  * * *");
}

static const char *const store_files[] = {"progress", "records", "lock"};

TEST_EACH(a_win_that_cannot_be_stored_is_stored_at_the_next_start, COUNT_OF(store_files))
{
    const char *obstacle = test_write(test_format(STORE "%s/obstacle", store_files[_i]), "");
    win_and_close(play_first_level());
    unlink(obstacle);
    ck_assert_int_eq(rmdir(test_scratch(test_format(STORE "%s", store_files[_i]))), 0);
    assert_listed("home/jobs", "1  Alpha  * * *");
    ASSERT_CONTAINS(test_read(test_scratch(STORE "records")), "\nrecord ");
}

TEST(retrying_keeps_the_level_and_asks_first_after_the_pack_has_grown)
{
    struct pty *pty = play_first_level();
    expect(pty, " ", "0:00.2");
    expect(pty, "p", TEXT_PAUSED);
    write_level("home/jobs/0.level", "Intruder", 0);
    expect(pty, "t", TEXT_DROP_RUN);
    expect(pty, "\r", TEXT_LEVEL("2") " Alpha");
    expect(pty, "d", TEXT_PLAY_AGAIN);
    expect(pty, "\r", TEXT_LEVEL("3") " Beta");
    finish(pty);
}

TEST(a_second_window_that_plays_no_tick_leaves_an_expedition_alone)
{
    struct pty *first = LAUNCH(.arguments = {"--expedition", "--seed", "42", "--ascii"});
    expect(first, "p.", TEXT_PAUSED);
    finish(first);
    first = LAUNCH(.arguments = {"--continue"});
    struct pty *second = LAUNCH(.arguments = {"--continue"});
    expect(second, "+", "2x");
    finish(second);
    pty_send(first, ".");
    finish(first);
    ASSERT_CONTAINS(test_read(saves_only()), "\nticks 2\n");
    ASSERT_CONTAINS(test_read(saves_only()), "practice=0");
}

TEST(a_record_whose_recording_was_deleted_says_why_there_is_no_ghost)
{
    win_and_close(play_first_level());
    move(STORE "best", "elsewhere");
    struct pty *pty = play_first_level();
    pty_wait_for(pty, TEXT_NO_GHOST " the recording of your best run (0:00.8) has been deleted.");
    finish(pty);
    pty = PTY_START(.arguments = {"scores"});
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ASSERT_SHOWS(pty, "its recording has been deleted");
    ASSERT_LACKS(pty, "monkeymaze replay");
    pty_close(pty);
}

TEST(a_recording_hides_its_makers_home_and_a_friend_is_told_a_command_that_works)
{
    const char *path = test_scratch("run.rec");
    write_pack();
    struct pty *pty =
        PTY_START(.arguments = {"autoplay", "--pack", test_scratch("home/jobs"), "--record", path});
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_close(pty);
    ck_assert_ptr_null(strstr(test_read(path), test_scratch("home")));
    for (int is_friend = 0; is_friend <= 1; is_friend++) {
        pty = LAUNCH(.width = 200, .arguments = {"replay", path},
                     .environment = {
                         test_format("HOME=%s", test_scratch(is_friend ? "friend" : "home"))});
        quit(pty);
        ASSERT_SHOWS(pty, is_friend
                              ? test_format("--ghost %s\n", path)
                              : test_format("--pack %s --level 1\n", test_scratch("home/jobs")));
        pty_close(pty);
    }
}

TEST(holding_enter_after_a_floor_stops_in_the_shop)
{
    test_write(
        STORE "saves/a.rec",
        test_read(test_source("tests/data/releases/2.0/data/monkeymaze/saves/expedition.rec")));
    struct pty *pty = LAUNCH(.arguments = {"--ascii"});
    pty_send(pty, "\r\r\r\r\r\r");
    pty_wait_for(pty, "In your purse");
    expect(pty, "?", "choose an offer");
    finish(pty);
}

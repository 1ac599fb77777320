/* Tests the panels for a catch, a win and a loss. */
#include <stdlib.h>

#include "session.h"

static struct pty *caught(const char *difficulty)
{
    struct drawn level = level_guarded();
    level.difficulty = difficulty;
    struct pty *pty = SESSION(level, AT_4X);
    expect(pty, "d", TEXT_CAUGHT);
    return pty;
}

TEST(a_catch_says_why_and_ignores_directions)
{
    struct pty *pty = caught("normal");
    ASSERT_SHOWS(pty, TEXT_CAUGHT "guard!");
    wait_in_key_line(pty, TEXT_SPEND_LIFE);
    wait_in_top_line(pty, "CAUGHT");
    const char *picture = test_format("%s", pty_screen(pty));
    pty_send(pty, "adws \r");
    settle(pty);
    ck_assert_str_eq(pty_screen(pty), picture);
    finish(pty);
}

TEST(a_rewind_after_a_catch_goes_to_before_the_sighting_for_the_cost_shown)
{
    struct pty *pty = caught("normal");
    const char *offer = strstr(pty_screen(pty), TEXT_REWIND_TO_BEFORE);
    const double seconds = strtod(offer + strlen(TEXT_REWIND_TO_BEFORE), NULL);
    expect(pty, "r", TEXT_REWOUND);
    finish(pty);
    struct recording *run = run_loaded(saves_only());
    ck_assert_uint_eq(run->assists.rewound / 5, (uint32_t)(seconds * 10 + 0.5));
    ck_assert_uint_eq(recording_world(run)->sightings, 0);
    ck_assert_uint_eq(recording_world(run)->player.lives, 3);
    recording_free(run);
}

TEST(on_the_last_life_a_rewind_that_costs_too_much_goes_back_a_second)
{
    struct pty *pty = caught("hard");
    ASSERT_SHOWS(pty, TEXT_REWIND_TO_BEFORE " 1s");
    ASSERT_SHOWS(pty, TEXT_LAST_LIFE);
    expect(pty, "r", TEXT_REWIND_LEFT("0"));
    expect(pty, "p", "No rewind is left");
    finish(pty);
}

TEST(after_a_catch_the_retry_key_restarts_without_a_question)
{
    struct pty *pty = caught("normal");
    expect_gone(pty, "t", TEXT_CAUGHT);
    wait_in_top_line(pty, "0:00.0");
    finish(pty);
}

TEST(lives_are_spent_until_the_level_is_lost)
{
    struct pty *pty = caught("normal");
    for (int lives = 2; lives > 0; lives--) {
        expect(pty, "c", "You are safe near the start");
        wait_in_top_line(pty, test_format(TEXT_LIVES("%d"), lives));
        expect(pty, "d", TEXT_CAUGHT);
    }
    expect(pty, "c", "No lives are left");
    pty_send(pty, "dr ");
    settle(pty);
    pty_wait_for(pty, TEXT_LOST);
    expect(pty, "\r", TEXT_LIVES("3"));
    ASSERT_SHOWS(pty, "0:00.0");
    finish(pty);
}

TEST(after_a_loss_the_pilot_shows_how_to_win)
{
    struct drawn level = level_of("| @           G<|\n"
                                  "+   +---+---+---+\n"
                                  "|     m       X |");
    level.difficulty = "hard";
    level.rules = test_replace(level.rules, "sight = 4", "sight = 1");
    struct recording *run = run_of(level, COMMAND_NONE, 0);
    run->level->par = 2 * TICKS_PER_SECOND;
    struct pty *pty =
        LAUNCH(.arguments = {"--continue", run_saved(run, "run.rec"), "--speed", "4", IN_LINES});
    expect(pty, "d", TEXT_CAUGHT);
    expect(pty, "c", "No lives are left.");
    expect(pty, "v", HINT_TAKE_OVER);
    pty_wait_for(pty, TEXT_VIEWER_WON);
    expect(pty, "\r", TEXT_OPENING);
    ASSERT_SHOWS(pty, "0:00.0");
    finish(pty);
}

TEST(a_win_is_compared_with_the_best)
{
    struct pty *pty = SESSION(level_corridor(), AT_4X);
    expect(pty, ".....d", "0:00.1");
    expect(pty, "p", TEXT_WON "!");
    pty_wait_for(pty, TEXT_THIS_RUN "00.9     0    0       0 0.125x");
    pty_wait_for(pty, TEXT_PLAY_AGAIN);
    ASSERT_LACKS(pty, "best");
    expect(pty, "td", TEXT_WON ", and beat your best!");
    pty_wait_for(pty, TEXT_THIS_RUN "00.8     0    0       0     4x");
    pty_wait_for(pty, "best 0:00.9");
    expect(pty, "t.....dp", "best 0:00.8");
    ASSERT_SHOWS(pty, TEXT_WON "!");
    quit(pty);
    ASSERT_LACKS(pty, TEXT_SAVED);
    ck_assert_uint_eq(saves_count(), 0);
    pty_close(pty);
}

TEST(a_win_ignores_directions_and_enter_brings_a_new_maze)
{
    struct pty *pty = LAUNCH(.arguments = {"--seed", "first", "--size", "10x1", "--monsters", "0",
                                           "--mod", corridor_mod(), "--speed", "4"});
    expect(pty, "d", TEXT_WON "!");
    pty_send(pty, "adr ");
    settle(pty);
    wait_in_top_line(pty, "0:01.8");
    expect(pty, "\r", "0:00.0");
    wait_in_top_line(pty, " 4x");
    pty_wait_gone(pty, "first");
    finish(pty);
}

TEST(with_its_panel_put_away_a_win_is_still_told)
{
    struct pty *pty = SESSION(level_corridor(), AT_4X);
    expect(pty, "d", TEXT_WON "!");
    expect_gone(pty, "p", TEXT_WON "!");
    ASSERT_SHOWS(pty, "Your route.");
    ASSERT_LACKS(pty, TEXT_PAUSED);
    expect(pty, "a", TEXT_WON "!");
    finish(pty);
}

TEST(an_unseen_win_is_not_offered_a_lesson_in_winning_unseen)
{
    struct pty *pty = LAUNCH(.arguments = {FROM_FILES, "--speed", "4"});
    expect(pty, "d", "watch the pilot's run");
    ASSERT_LACKS(pty, TEXT_WON_UNSEEN);
    expect(pty, "v", HINT_TAKE_OVER);
    finish(pty);
}

/* Tests how the screen offers and explains the whistle and echoes. */
#include "session.h"

static struct drawn level_watched(void)
{
    struct drawn level = level_of("| @   .   .   .   .   .   .   .   .   .   .   W<  m   X |");
    level.rules = test_format("%s[player]\nwhistle = 6\nwhistle-wait = 50\n[normal]\nechoes = 1\n"
                              "[monster watchman]\nsight = 4\nwarning = 20\nchase-pace = 12\n",
                              level.rules);
    return level;
}

static struct pty *caught(void)
{
    struct pty *pty = SESSION(level_watched(), AT_4X);
    expect(pty, "d", TEXT_CAUGHT);
    return pty;
}

TEST(a_catch_teaches_the_echo_and_the_screen_leads_through_it)
{
    struct pty *pty = caught();
    pty_wait_for(pty, "as a " TEXT_DECOY);
    expect(pty, "e", TEXT_HOW_TO_ECHO("r"));
    expect(pty, "r", TEXT_REWOUND ". " TEXT_ECHO_OFFER ", wait until it is held, then run past.");
    wait_in_key_line(pty, "e echo  r back  u forward");
    expect(pty, "ee", TEXT_ECHO_READY);
    wait_in_top_line(pty, TEXT_PAUSED);
    expect(pty, " ", "Run past now! The watchman holds your echo");
    pty_wait_for(pty, "Your echo is gone");
    expect(pty, "pe", "No echo is left");
    finish(pty);
    struct recording *run = run_loaded(saves_only());
    ck_assert(recording_world(run)->echo_count == 1 && recording_world(run)->sightings == 0);
    ck_assert_int_eq(run->assists.slowest, SPEED_QUADRUPLE);
    recording_free(run);
}

TEST(an_echo_that_would_do_nothing_is_not_recommended)
{
    struct pty *pty = SESSION(level_watched(), 0);
    expect(pty, ".....r", "An echo from here would not be noticed");
    ASSERT_LACKS(pty, TEXT_ECHO_OFFER);
    ASSERT_LACKS(pty, "e echo");
    finish(pty);
}

TEST(an_echo_is_still_offered_after_more_rewinds_and_a_save_but_not_after_a_move)
{
    struct pty *pty = caught();
    pty_send(pty, "rrr");
    pty_send_until(pty, "r", TEXT_AT_START ". " TEXT_ECHO_OFFER);
    finish(pty);
    pty = LAUNCH(.arguments = {"--continue", saves_only()});
    pty_wait_for(pty, TEXT_ECHO_OFFER);
    expect_gone(pty, ".", TEXT_ECHO_OFFER);
    expect(pty, "e", TEXT_HOW_TO_ECHO("r"));
    finish(pty);
}

TEST(a_player_who_had_bound_the_new_keys_keeps_them_and_is_told)
{
    write_settings("[keys]\nright = e\nstop = f\n");
    struct pty *pty = SESSION(level_watched(), AT_4X);
    pty_wait_for(pty, "whistle has no key, as 'f' is your key for stop");
    pty_wait_for(pty, "'e' is your key for right");
    expect(pty, "e", "CAUGHT");
    pty_send(pty, "r");
    open_game_menu(pty);
    select_row(pty, ROW_SEND_ECHO);
    expect_gone(pty, "\r", ROW_SEND_ECHO);
    open_game_menu(pty);
    select_row(pty, ROW_TRY_AGAIN);
    ASSERT_LACKS(pty, ROW_SEND_ECHO);
    finish(pty);
    struct recording *run = run_loaded(saves_only());
    ck_assert_uint_eq(recording_world(run)->echo_count, 1);
    recording_free(run);
}

TEST(a_whistle_sounds_in_the_next_tick_and_then_needs_a_wait)
{
    struct pty *pty = SESSION(level_watched(), 0);
    expect(pty, "f", "You whistle when time goes on");
    expect(pty, ".", "the whistle");
    expect(pty, "f", "Too soon");
    expect(pty, "?", "f       whistle");
    expect(pty, "?p", "f whistle");
    finish(pty);
    struct recording *run = run_loaded(saves_only());
    ck_assert_uint_eq(recording_world(run)->player.whistles, 1);
    recording_free(run);
}

TEST(a_save_of_1_0_is_offered_and_sent_nothing_new)
{
    const char *old = test_read(
        test_source("tests/data/releases/1.0/data/monkeymaze/saves/20261225-151031-28200-003.rec"));
    const char *path = test_write("old.rec", old);
    struct pty *pty = LAUNCH(.arguments = {"--continue", path});
    expect(pty, "f", "This level has no whistle");
    expect(pty, ".r", TEXT_REWOUND ". Plan");
    expect(pty, "e", "This level has no echoes");
    expect(pty, "?", TEXT_HELP_BANANA);
    ASSERT_LACKS(pty, "whistle");
    expect(pty, "?p", "space stop  " HINT_PAUSE);
    expect(pty, "pr", TEXT_REWOUND ". Plan");
    finish(pty);
    const char *saved = test_read(path);
    ck_assert_str_ne(saved, old);
    ck_assert(!strstr(saved, "whistle") && !strstr(saved, "echo") && !strstr(saved, "taken-back"));
}

/* Saves a run in which the player is caught, rewinds to the start, sends an echo and stands still.
 */
static const char *recording_with_echo(void)
{
    struct recording *run = run_of(level_watched(), COMMAND_EAST, 1000);
    recording_rewind(run, 0);
    ck_assert(recording_play(run, COMMAND_ECHO));
    while (recording_world(run)->tick < 4 * TICKS_PER_SECOND)
        recording_play(run, COMMAND_NONE);
    return run_saved(run, "run.rec");
}

TEST(the_viewer_shows_the_catch_and_the_rewind_that_made_an_echo)
{
    struct pty *pty = LAUNCH(.arguments = {"replay", recording_with_echo(), "--speed", "0.125"});
    expect(pty, "pt", TEXT_PAUSED);
    static const char *const labels[] = {"\n caught ", "\n rewind ", "\n echo ", "\n replay "};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        while (!strstr(pty_screen(pty), labels[i])) {
            pty_send(pty, "..........");
            settle(pty);
        }
    }
    expect(pty, "l", "\n " TEXT_VIEWER_UNFINISHED " ");
    finish(pty);
}

TEST(taking_over_during_an_echos_playback_continues_from_the_runs_own_tick)
{
    struct pty *pty = LAUNCH(.arguments = {"replay", recording_with_echo()});
    expect(pty, "pt", TEXT_PAUSED);
    pty_send(pty, "......");
    wait_in_top_line(pty, "0:00.1");
    expect(pty, "o", "You have control");
    wait_in_top_line(pty, "0:00.0");
    pty_send(pty, ".");
    finish(pty);
    struct recording *run = run_loaded(saves_only());
    ck_assert(recording_world(run)->tick == 1 && recording_world(run)->echo_count == 0);
    recording_free(run);
}

TEST(a_level_that_needs_an_echo_says_when_it_is_lost_and_starts_again_at_a_key)
{
    const char *path = test_write("gate.level", "needs = echo\n"
                                                "+---+---+---+---+---+---+\n"
                                                "| a       S   m     A G |\n"
                                                "+---+---+---+---+---+---+\n"
                                                "[monkey]\nrest = 30000\n"
                                                "[normal]\nechoes = 1\nrewind = 2\n");
    struct pty *pty = LAUNCH(.arguments = {"--level", path, "--speed", "4"});
    expect(pty, "d", "A plate of the same colour opens this gate");
    expect(pty, "a", "The gate of the same colour is open");
    expect(pty, "d", "opens this gate");
    expect(pty, "re", TEXT_ECHO_READY);
    finish(pty);
    pty = LAUNCH(.arguments = {"--continue"});
    expect(pty, "d", "this level needs one. t tries again");
    expect(pty, "t", "0:00.0");
    finish(pty);
}

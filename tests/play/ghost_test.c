/* Tests racing against a ghost. */
#include "session.h"

#define GHOST "Ω"

/* Saves a practice run that waits for `idle_ticks` and then wins. */
static const char *friends_run(struct drawn drawn, uint32_t idle_ticks)
{
    struct recording *run = run_of(drawn, COMMAND_NONE, idle_ticks);
    run->assists.is_practice = true;
    while (!world_is_over(recording_world(run)))
        recording_play(run, COMMAND_EAST);
    return run_saved(run, "friend.rec");
}

static void step_to(struct pty *pty, const char *keys, const char *time)
{
    pty_send(pty, keys);
    wait_in_top_line(pty, time);
}

TEST(a_ghost_by_itself_starts_its_level_as_a_run_that_counts)
{
    const char *path = friends_run(level_corridor(), 62);
    struct pty *pty = LAUNCH(.arguments = {"--ghost", path}, .width = 200);
    ASSERT_SHOWS(pty, TEXT_RACE_GHOST " of friend.rec (0:02.0).");
    expect(pty, "d", "You beat the ghost by 1.24s.");
    expect(pty, "t", TEXT_RACE_GHOST " of friend.rec");
    quit(pty);
    ASSERT_SHOWS(pty, test_format("again: monkeymaze --ghost %s\n", path));
    ASSERT_CONTAINS(test_read(test_scratch("data/monkeymaze/records")), "ticks=40 ");
    pty_close(pty);
}

TEST(your_best_run_goes_along_and_follows_a_rewind)
{
    write_settings("reduced-motion = yes\n");
    struct pty *pty = SESSION(level_corridor(), 0);
    expect(pty, "g", TEXT_NO_GHOST " win this level");
    expect(pty, "d", TEXT_WON);
    ASSERT_LACKS(pty, "ghost");
    expect(pty, "t", TEXT_RACE_GHOST " of your best run (0:00.8).");
    const struct cell_place start = place_of(pty, "@");
    step_to(pty, "..........", "0:00.2");
    const struct cell_place ahead = place_of(pty, GHOST);
    ck_assert(ahead.x > start.x && ahead.y == start.y);
    expect_gone(pty, "g", GHOST);
    expect(pty, "g", GHOST);
    step_to(pty, "r", "0:00.0");
    pty_wait_gone(pty, GHOST); /* under the player again */
    step_to(pty, "..........", "0:00.2");
    ck_assert_int_eq(place_of(pty, GHOST).x, ahead.x);
    pty_send_until(pty, "d.", TEXT_GOT_KEY " ");
    ASSERT_SHOWS(pty, "s after the ghost.");
    expect(pty, "p", "The ghost beat you by ");
    finish(pty);
}

TEST(the_settings_can_do_without_the_ghost)
{
    write_settings("ghost = no\n");
    struct pty *pty = SESSION(level_corridor(), 0);
    expect(pty, "d", TEXT_WON);
    expect(pty, "t", "0:00.0");
    expect(pty, "d", TEXT_WON);
    ASSERT_LACKS(pty, "ghost");
    expect(pty, "t", "0:00.0");
    expect(pty, "g", "The ghost is on.");
    expect(pty, "d", "A dead heat with the ghost.");
    finish(pty);
}

TEST_EACH(in_fog_a_ghost_shows_only_in_rooms_that_you_have_seen, 2)
{
    struct drawn drawn = level_of("| @   . | .   m   X |\n"
                                  "+---+   +   +---+---+\n"
                                  "|   | .   . |   |   |");
    drawn.fog = _i;
    struct recording *run = run_of(drawn, COMMAND_EAST, 50);
    struct pty *pty = LAUNCH(.arguments = {IN_LINES, "--ghost", run_saved(run, "friend.rec")});
    step_to(pty, "..........", "0:00.2");
    pty_wait_for(pty, GHOST);
    step_to(pty, "...............", "0:00.5");
    step_to(pty, "...............", "0:00.8");
    settle(pty);
    ck_assert_int_eq(strstr(pty_screen(pty), GHOST) != NULL, !drawn.fog);
    finish(pty);
}

TEST(a_ghost_from_the_first_release_is_raced_under_its_rules)
{
    struct pty *pty =
        LAUNCH(.arguments = {"--ghost", test_source("tests/data/releases/1.0/pilot.rec")});
    expect(pty, ".", TEXT_PAUSED);
    finish(pty);
    struct recording *run = run_loaded(saves_only());
    ck_assert(level_version(run->level) == VERSION_1 && !run->assists.is_practice);
    ck_assert_uint_eq(history_length(run->history), 1);
    recording_free(run);
}

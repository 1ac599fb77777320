/* Tests how daily results are shown in the title menu, in the calendar and on exit. */
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/daily.h"
#include "monkeymaze/modes/modes.h"
#include "session.h"

static const char *days_ago(int days)
{
    const struct date date = date_after(date_at(time(NULL)), -days);
    return test_format("%s", date.text);
}

static void store_wins(const char *first, const char *second)
{
    const char *rest = "on-time=yes attempts=2\nfirst 1 90 3 4 0 1x\nbest 2 70 0 0 1 1x\n"
                       "stars won unseen\ngems 3 1\n";
    test_write("data/monkeymaze/dailies",
               test_format("monkeymaze dailies\nformat 1\nday %s %sday %s %send\n", first, rest,
                           second, rest));
}

/* Saves the pilot's run of today's level as a player's, one tick short of the exit. */
static void save_todays_level(void)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_DAILY, days_ago(0), &error));
    recipe_complete(&recipe);
    struct game game = game_start(recording_new(proof_level(&recipe, &(struct progress){0}, NULL)));
    ck_assert(game_hand_to_pilot(&game, (struct solve_request){0}, &(struct progress){0}));
    recording_seek(game.run, history_length(game.run->history) - 1);
    history_cut(game.run->history);
    game.run->assists.is_practice = false;
    run_saved(game.run, "data/monkeymaze/saves/daily.rec");
}

static void open_calendar(struct pty *pty)
{
    choose(pty, ROW_DAILY);
    pty_wait_for(pty, TEXT_LONGEST_STREAK);
}

TEST(a_win_adds_to_the_streak_and_leaves_a_line_to_paste)
{
    store_wins(days_ago(2), days_ago(1));
    save_todays_level();
    struct pty *pty = LAUNCH(.arguments = {"--ascii"}, .width = 200);
    ASSERT_SHOWS(pty, ROW_DAILY TEXT_DAILY_TO_DO TEXT_STREAK("2"));
    expect(pty, "\r", TEXT_PAUSED);
    expect(pty, ".", "Daily streak: 3");
    expect(pty, "t", TEXT_RACE_GHOST);
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    pty_wait_for(pty, ROW_DAILY TEXT_DAILY_DONE ", " TEXT_STREAK("3"));
    quit(pty);
    ASSERT_SHOWS(pty, test_format("\nmonkeymaze daily %s  ", days_ago(0)));
    ASSERT_SHOWS(pty, "  ***  echoes ");
    const char *path =
        test_scratch(test_format("data/monkeymaze/daily/daily-%s-puzzle.rec", days_ago(0)));
    ASSERT_SHOWS(pty, path);
    pty_close(pty);

    pty = LAUNCH(.arguments = {"--ascii"});
    open_calendar(pty);
    ASSERT_SHOWS(pty, "> first ");
    expect(pty, "v", HINT_TAKE_OVER);
    expect(pty, ESC, TEXT_LONGEST_STREAK " 3");
    finish(pty);
}

TEST_EACH(the_calendar_has_a_days_first_attempt_beside_its_best, 2)
{
    store_wins(days_ago(8), days_ago(1));
    struct pty *pty = LAUNCH(.arguments = {"--ascii"}, .width = _i ? 40 : 0, .height = _i ? 12 : 0);
    open_calendar(pty);
    ASSERT_SHOWS(pty, TEXT_STREAK("1") "  " TEXT_LONGEST_STREAK " 1");
    expect(pty, "lllh", "> best  0:01.4 **-- " TEXT_SEEN_AND_REWINDS("1"));
    ASSERT_SHOWS(pty, TEXT_FIRST_LOST);
    expect(pty, "h", "no streak");
    expect(pty, "kl\t", "> " TEXT_FIRST_LOST);
    quit(pty);
    ASSERT_SHOWS(pty, test_format("monkeymaze daily %s  lost", days_ago(8)));
    pty_close(pty);
}

TEST(the_first_attempt_is_offered_beside_a_best_that_has_no_recording)
{
    test_write("data/monkeymaze/dailies",
               test_format("monkeymaze dailies\nformat 1\nday %s on-time=no attempts=1\n"
                           "first 1 90 3 4 0 1x\nbest 1 90 3 4 0 1x\nend\n",
                           days_ago(0)));
    test_write("data/monkeymaze/records",
               test_format("monkeymaze records\nformat 1\nrecord 0123456789abcdef 620 0 0 0 1x\n"
                           "recording a.rec\noptions --daily=%s\nend\n",
                           days_ago(0)));
    struct pty *pty = LAUNCH(.arguments = {"--ascii"});
    open_calendar(pty);
    ASSERT_SHOWS(pty, "first/best");
    ASSERT_LACKS(pty, "watch");
    finish(pty);
}

static bool has_fog(const char *date)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_DAILY, date, &error));
    recipe_complete(&recipe);
    return recipe.fog;
}

/* Selects a day before the puzzles that has fog, or that has none. Returns how many days ago it
 * was. */
static int go_to_day(struct pty *pty, bool with_fog)
{
    int ago = 0;
    while (daily_is_puzzle(date_after(date_at(time(NULL)), -ago))) {
        pty_send(pty, "k");
        pty_wait_read(pty);
        ago += DAYS_PER_WEEK;
    }
    while (has_fog(days_ago(ago)) != with_fog) {
        pty_send(pty, "h");
        pty_wait_read(pty);
        ago++;
    }
    return ago;
}

TEST_EACH(a_new_day_is_seen_being_carved_unless_that_would_lift_its_fog, 2)
{
    struct pty *pty = LAUNCH(0);
    open_calendar(pty);
    const int ago = go_to_day(pty, _i == 1);
    expect(pty, "\r", "0:00.0");
    const char *output = emulator_output(pty_emulator(pty)).start;
    ck_assert_int_eq(strstr(output, HINT_SKIP_CARVING) != NULL, !_i);
    quit(pty);
    ASSERT_SHOWS(pty, test_format("monkeymaze --daily=%s\n", days_ago(ago)));
    pty_close(pty);
}

TEST_EACH(any_key_skips_the_carving_and_does_nothing_else, 2)
{
    struct pty *pty = LAUNCH(0);
    open_calendar(pty);
    go_to_day(pty, false);
    expect(pty, _i ? "\r?" : "\rp", "0:00.0");
    settle(pty);
    ASSERT_LACKS(pty, TEXT_PAUSED);
    finish(pty);
}

TEST(damaged_dailies_are_reported_on_the_title)
{
    test_write("data/monkeymaze/dailies", "monkeymaze dailies\nformat 1\nday 25\nend\n");
    struct pty *pty = LAUNCH(.width = 200);
    ASSERT_SHOWS(pty, "dailies:3: expected a date");
    finish(pty);
}

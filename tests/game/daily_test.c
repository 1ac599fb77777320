/* Tests the stored results of daily levels: attempts, streaks and damaged files. */
#include "monkeymaze/modes/daily.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "monkeymaze/modes/modes.h"
#include "monkeymaze/store/score.h"
#include "player.h"

static const time_t christmas = 1798156800; /* the first second of 2026-12-25 */

static struct date date_of(const char *text)
{
    struct date date;
    ck_assert(date_parse(span_of(text), &date));
    return date;
}

/* The player has one life. Going south loses, and going east at once wins within par. */
static struct game daily_game(const char *date)
{
    struct game game = game_start(run_drawn(&(struct drawn){
        .picture = "| @   m   X   $ |\n"
                   "+   +---+---+---+\n"
                   "| .   G<  .   . |\n",
        .rules = "[level]\nsafe-distance = 0\n[player]\npace = 10\n[monkey]\nrest = 30000\n"
                 "[normal]\nlives = 1\n",
    }));
    struct error error;
    game.run->level->par = 25;
    game.run->recipe->given = 0;
    ck_assert(recipe_set(game.run->recipe, OPTION_DAILY, date, &error));
    return game;
}

static struct game_result finish(struct game game, uint32_t idle_ticks)
{
    const struct game_result summary = run_to_the_end(&game, idle_ticks);
    game_release(&game);
    return summary;
}

static struct game_result lose(const char *date)
{
    struct game game = daily_game(date);
    game_play(&game, COMMAND_SOUTH);
    while (recording_world(game.run)->status == WORLD_PLAYING)
        game_play(&game, COMMAND_NONE);
    return finish(game, 0);
}

static void enter_at(const char *date, uint32_t stars, time_t now)
{
    struct game game = daily_game(date);
    struct game_result result = {.score.stars = stars};
    ck_assert(mode_daily.enter_result(&game, (struct pending_file){"gone.rec", now}, &result));
    ck_assert_str_eq(result.errors.message, "");
    game_release(&game);
}

/* Wins at noon on each of the listed days of December 2026, such as "25 26". */
static void win_on_days(const char *days)
{
    struct span rest = span_of(days);
    struct span word;
    while (span_next_word(&rest, &word)) {
        const time_t noon =
            christmas + (strtol(word.start, NULL, 10) - 25) * SECONDS_PER_DAY + SECONDS_PER_DAY / 2;
        const struct date date = date_at(noon);
        enter_at(date.text, STAR_WON, noon);
    }
}

static struct dailies loaded(void)
{
    struct dailies dailies;
    struct error error;
    ck_assert_msg(dailies_load(&dailies, &error), "%s", error.message);
    test_keep(dailies.days);
    test_keep(dailies.counted);
    for (size_t i = 0; i < dailies.counted_count; i++)
        test_keep(dailies.counted[i].name);
    return dailies;
}

static struct streak streak_on(const char *today)
{
    const struct dailies dailies = loaded();
    return dailies_streak(&dailies, date_of(today));
}

static uint32_t ticks_in(const char *name)
{
    struct recipe recipe;
    uint32_t ticks = 0;
    ck_assert(recording_peek(stored(name), &recipe, &ticks));
    return ticks;
}

TEST(a_first_win_gives_a_line_to_paste_and_a_recording_named_after_its_day)
{
    use_scratch_store();
    const struct share share = finish(daily_game("2020-02-29"), 0).share;
    ck_assert_str_eq(share.line, "monkeymaze daily 2020-02-29  0:00.4  ***-  seen 0, rewinds 0");
    ck_assert_str_eq(share.recording, stored("daily/daily-2020-02-29.rec"));
    ck_assert_uint_eq(ticks_in("daily/daily-2020-02-29.rec"), loaded().days[0].best.score.ticks);
    ck_assert_uint_eq(count_in(FOLDER_BEST), 1);
}

TEST(the_first_attempt_is_kept_beside_the_best_even_if_it_was_lost)
{
    use_scratch_store();
    ASSERT_CONTAINS(lose("2020-02-29").share.line, "2020-02-29  lost  seen ");
    ASSERT_CONTAINS(finish(daily_game("2020-02-29"), 50).share.line, "(try 2)  0:01.4  **--  ");
    ASSERT_CONTAINS(finish(daily_game("2020-02-29"), 60).share.line, "(try 2)  0:01.4  **--  ");
    ASSERT_CONTAINS(finish(daily_game("2020-02-29"), 1).share.recording, "29-try-4.rec");
    ASSERT_CONTAINS(lose("2020-02-29").share.line, "(try 4)");
    const struct day day = loaded().days[0];
    ck_assert(day.attempts == 5 && day.first.score.stars == 0 && day.best.number == 4);
    ck_assert_uint_eq(count_in(FOLDER_DAILY), 2);
    ck_assert_uint_eq(ticks_in("daily/daily-2020-02-29.rec"), day.first.score.ticks);
    ck_assert_uint_eq(ticks_in("daily/daily-2020-02-29-try-4.rec"), day.best.score.ticks);
}

static const struct {
    enum level_option option;
    const char *value;
    bool counts;
} changes[] = {
    {OPTION_DIFFICULTY, "normal", true}, {OPTION_DIFFICULTY, "easy", false},
    {OPTION_MONSTERS, "0", false},       {OPTION_GEMS, "1", false},
    {OPTION_RAIN, "yes", false},         {OPTION_MOD, "mine", false},
};

TEST_EACH(a_daily_that_was_changed_does_not_count, COUNT_OF(changes))
{
    use_scratch_store();
    struct game game = daily_game("2020-02-29");
    struct error error;
    ck_assert(recipe_set(game.run->recipe, changes[_i].option, changes[_i].value, &error));
    ck_assert_int_eq(finish(game, 0).share.line[0] != '\0', changes[_i].counts);
    ck_assert_int_eq(file_exists(stored("dailies")), changes[_i].counts);
}

TEST(neither_practice_nor_another_level_counts)
{
    use_scratch_store();
    struct game game = daily_game("2020-02-29");
    game_take_over(&game);
    finish(game, 0);
    win(1, 0);
    ck_assert_uint_eq(loaded().count, 0);
}

TEST(winning_today_starts_a_streak)
{
    use_scratch_store();
    const struct date today = date_at(time(NULL));
    ck_assert_uint_eq(finish(daily_game(today.text), 0).streak, 1);
    ck_assert_uint_eq(finish(daily_game(today.text), 0).streak, 1);
    ck_assert_uint_eq(finish(daily_game("2020-02-29"), 0).streak, 0);
}

TEST(a_streak_lasts_through_the_next_day_and_ends_with_a_missed_one)
{
    use_scratch_store();
    win_on_days("30 31 32");
    ck_assert_uint_eq(streak_on("2027-01-01").current, 3);
    ck_assert_uint_eq(streak_on("2027-01-02").current, 3);
    ck_assert_uint_eq(streak_on("2027-01-03").current, 0);
    win_on_days("34 34");
    ck_assert(streak_on("2027-01-03").current == 1 && streak_on("2027-01-03").longest == 3);
}

TEST(a_clock_that_is_wrong_for_a_while_neither_adds_to_a_streak_nor_ends_it)
{
    use_scratch_store();
    win_on_days("24 25 26");
    ck_assert_uint_eq(streak_on("2026-12-25").current, 3);
    ck_assert_uint_eq(streak_on("1970-01-01").current, 0);
    win_on_days("25 2 900 27");
    ck_assert(streak_on("2026-12-27").current == 4 && streak_on("2026-12-27").longest == 4);
}

static const struct {
    int seconds; /* after the day began */
    uint32_t stars;
    bool is_on_time;
} moments[] = {
    {-1, STAR_WON, false},
    {0, STAR_WON, true},
    {0, 0, false},
    {25 * SECONDS_PER_HOUR - 1, STAR_WON, true},
    {25 * SECONDS_PER_HOUR, STAR_WON, false},
};

TEST_EACH(only_a_win_on_its_own_day_or_an_hour_after_is_on_time_in_any_zone, COUNT_OF(moments))
{
    static const char *const zones[] = {"UTC0", "AAA-14", "BBB12"};
    for (size_t i = 0; i < COUNT_OF(zones); i++) {
        setenv("XDG_DATA_HOME", test_scratch(zones[i]), 1);
        setenv("TZ", zones[i], 1);
        tzset();
        win_on_days("24");
        enter_at("2026-12-25", moments[_i].stars, christmas + moments[_i].seconds);
        ck_assert_uint_eq(streak_on("2026-12-25").current, moments[_i].is_on_time ? 2 : 1);
        ck_assert_uint_eq(loaded().days[1].best.score.stars, moments[_i].stars);
    }
}

TEST(a_missed_day_can_be_played_for_its_stars_but_does_not_repair_a_streak)
{
    use_scratch_store();
    win_on_days("23 25");
    enter_at("2026-12-24", STAR_WON, christmas + SECONDS_PER_DAY / 2);
    enter_at("2026-12-23", STAR_WON | STAR_PAR, christmas + SECONDS_PER_DAY / 2);
    const struct dailies dailies = loaded();
    ck_assert_str_eq(dailies.days[1].date.text, "2026-12-24");
    ck_assert(dailies.days[0].is_on_time && dailies.days[0].best.number == 2);
    ck_assert_uint_eq(streak_on("2026-12-25").current, 1);
}

TEST(dailies_that_were_won_with_the_first_release_are_in_the_calendar_and_the_streak)
{
    use_scratch_store();
    store_text("records", "monkeymaze records\nformat 1\n"
                          "record 0000000000000001 620 0 0 0 1x\n"
                          "recording 20261224-1.rec\noptions --daily=2026-12-24\n"
                          "record 0000000000000002 620 0 2 0 1x\n"
                          "recording 20261224-2.rec\noptions --daily=2026-12-23\n"
                          "record 0000000000000003 620 0 0 0 1x\n"
                          "recording 20261222-3.rec\noptions --daily=2026-12-22 --rain\nend\n");
    win_on_days("25");
    const struct dailies dailies = loaded();
    ck_assert_uint_eq(dailies.count, 3);
    ck_assert_uint_eq(dailies.days[0].best.score.stars, STAR_WON);
    ck_assert_uint_eq(dailies.days[1].best.score.stars, STAR_WON | STAR_UNSEEN);
    ck_assert_uint_eq(streak_on("2026-12-25").current, 2);
}

#define SAMPLE                                                              \
    "monkeymaze dailies\nformat 1\n"                                        \
    "day 2026-12-24 on-time=yes attempts=3\n"                               \
    "  first attempt=1 ticks=90 lives-lost=3 seen=4 rewinds=0 slowest=1x\n" \
    "  best attempt=2 ticks=70 lives-lost=0 seen=0 rewinds=1 slowest=1x\n"  \
    "  stars won unseen\n  gems all=3 taken=1\n"                            \
    "day 2020-01-01 no 1\nfirst 1 9 1 1 0 1x\nbest 1 9 1 1 0 1x\nend\n"

static const struct {
    const char *part, *with, *message;
} edits[] = {
    {"12-24", "02-30", "f:3: expected a date such as 2026-12-31, not '2026-02-30'"},
    {"2020-01-01", "2026-12-24", "f:8: 2026-12-24 is here twice"},
    {"=yes", "=maybe", "f:3: unknown on-time 'maybe'"},
    {"attempt=1", "attempt=0", "f:4: there is no attempt 0"},
    {"attempt=2", "attempt=4", "f:5: attempt is a number from 0 to 3"},
    {"  best attempt=2", "  worst attempt=2", "f:5: expected 'best'"},
};

TEST_EACH(an_edited_day_is_refused_with_its_line_and_the_other_is_still_read, COUNT_OF(edits))
{
    struct dailies dailies;
    struct error error;
    const char *text = test_replace(SAMPLE, edits[_i].part, edits[_i].with);
    ck_assert(!dailies_read(&dailies, "f", span_of(text), &error) && dailies.count == 1);
    ASSERT_CONTAINS(error.message, edits[_i].message);
    dailies_release(&dailies);
}

TEST(days_out_of_order_and_saved_on_windows_read_the_same)
{
    use_scratch_store();
    store_text("dailies", test_replace("\xef\xbb\xbf" SAMPLE, "\n", "\r\n"));
    const struct day day = loaded().days[1];
    const struct share share = daily_share(&day, &day.best);
    ck_assert_str_eq(share.line,
                     "monkeymaze daily 2026-12-24 (try 2)  0:01.4  **--  seen 0, rewinds 1");
}

TEST(a_damaged_file_is_set_aside_and_so_is_a_recording_that_has_lost_its_day)
{
    use_scratch_store();
    store_text("dailies", test_replace(SAMPLE, "first 1 9", "first"));
    store_text("daily/daily-2020-01-01.rec", "the earlier one");
    const struct game_result summary = finish(daily_game("2020-01-01"), 0);
    ASSERT_CONTAINS(summary.errors.message, "dailies.damaged-1");
    ck_assert_uint_eq(loaded().count, 2);
    ck_assert_str_eq(test_read(stored("recent/daily-2020-01-01.rec")), "the earlier one");
}

TEST(a_later_versions_file_is_left_alone_and_the_record_is_still_set)
{
    use_scratch_store();
    const char *later = "monkeymaze dailies\nformat 99\nend\n";
    const char *path = store_text("dailies", later);
    const struct game_result summary = finish(daily_game("2020-01-01"), 0);
    ASSERT_CONTAINS(summary.errors.message, "could not save the dailies");
    ck_assert(summary.record.is_record && !summary.share.line[0]);
    ck_assert_str_eq(test_read(path), later);
}

TEST(concurrent_games_lose_no_attempt)
{
    enum { RIVALS = 4, WINS = 6 };
    use_scratch_store();
    for (uint32_t rival = 0; rival < RIVALS; rival++) {
        if (fork() != 0)
            continue;
        for (uint32_t left = WINS; left > 0; left--)
            finish(daily_game("2020-01-01"), left * RIVALS + rival);
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    const struct day day = loaded().days[0];
    ck_assert_uint_eq(day.attempts, (uint32_t)(RIVALS * WINS));
    ck_assert_uint_eq(day.best.score.ticks, win(1, RIVALS).score.ticks);
    ck_assert_uint_eq(count_in(FOLDER_DAILY), 2);
}

/* Tests bot, replay --moves and the report of a run, as scripts and programs would use them. */
#include "script.h"

#define OLD "\"$SOURCE\"/tests/data/releases/1.0"
#define EXAMPLE "python3 \"$EXAMPLES\"/bot.py"

static const char *value_of(const char *report, const char *key)
{
    const char *line = strstr(report, test_format("\n%s: ", key));
    ck_assert_msg(line, "no %s in:\n%s", key, report);
    const char *value = line + strlen(key) + strlen("\n: ");
    return test_format("%.*s", (int)strcspn(value, "\n"), value);
}

static void assert_moves_lead_to_the_end(const char *recording, const char *level)
{
    const char *report = script_output(test_format("monkeymaze replay %s --verify", recording));
    const char *states = script_output(test_format(
        "monkeymaze replay %s --moves | monkeymaze bot %s --record again", recording, level));
    ck_assert_msg(!strstr(states, "\"error\""), "%.200s", strstr(states, "\"error\""));
    const char *last = strrchr(states, ':');
    ck_assert_str_eq(last, test_format(": \"%s\"}\n", value_of(report, "hash")));
    const char *again = script_output("monkeymaze replay again --verify");
    static const char *const keys[] = {"hash", "level", "gems", "waited", "whistles", "echoes"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        ck_assert_str_eq(value_of(again, keys[i]), value_of(report, keys[i]));
}

static const char *const levels[] = {"--seed 42", "--seed 3 --halls 2 --rain --fog",
                                     "--seed 4 --monsters hound=1,sentry=1 --difficulty hard"};

TEST_EACH(the_moves_of_the_pilot_take_a_bot_to_its_end, COUNT_OF(levels))
{
    script_output(test_format("monkeymaze autoplay %s --record run", levels[_i]));
    assert_moves_lead_to_the_end("run", levels[_i]);
}

static const char *const old_runs[] = {OLD "/pilot.rec", OLD "/lost.rec",
                                       OLD "/data/monkeymaze/saves/*.rec"};

TEST_EACH(a_recording_of_the_first_release_gives_a_bot_its_level, COUNT_OF(old_runs))
{
    assert_moves_lead_to_the_end(old_runs[_i], old_runs[_i]);
}

TEST(a_level_of_the_first_release_has_no_whistle)
{
    ASSERT_CONTAINS(script_output("echo whistle | monkeymaze bot " OLD "/pilot.rec"),
                    "{\"error\": \"a level from version 1.0 has no whistle\"}\n");
}

TEST(the_report_counts_what_was_done)
{
    test_write("line", "+---+---+---+---+---+---+---+---+\n| S                           G |\n"
                       "+---+---+---+---+---+---+---+---+\n");
    test_write("m/rules.ini", "[player]\npace = 10\nwhistle-wait = 50\n[normal]\nechoes = 2\n");
    test_write("moves", "whistle 7\nwhistle 3\neast 10\nrewind 4\nrewind 6\necho\nwait 5\n"
                        "rewind 5\neast 10\n");
    const char *states =
        script_output("monkeymaze bot --maze line --mod m --monsters 0 --gems 0 --record r <moves");
    const char *report = script_output("monkeymaze replay r --verify");
    const char *level = value_of(report, "level");
    ASSERT_CONTAINS(states, test_format("\"level\": \"%s\"", level));
    ASSERT_CONTAINS(report, test_format("\ngems: 0/0\nwaited: 11\nwhistles: 1\nechoes: 1\n"
                                        "level: %s\npractice: yes\nrewinds: 2\nslowest: 1x\n",
                                        level));
    ck_assert_str_eq(script_output("monkeymaze replay r --moves"),
                     "whistle 7\nwhistle 3\neast 10\nrewind 10\necho\neast 10\n");
    ck_assert_str_eq(script_output("find . -path './data/*'"), "");
}

TEST(the_report_tells_a_person_from_the_pilot_and_names_the_level_as_records_do)
{
    const char *report =
        script_output("monkeymaze replay " OLD "/data/monkeymaze/best/*001.rec --verify");
    ck_assert_str_eq(value_of(report, "practice"), "no");
    ASSERT_CONTAINS(script_output("cat " OLD "/data/monkeymaze/records"),
                    value_of(report, "level"));
    ck_assert_str_eq(value_of(script_output("monkeymaze autoplay --seed 1"), "practice"), "yes");
}

TEST(the_report_tells_a_modded_daily_from_the_real_one)
{
    test_write("m/rules.ini", "[normal]\nlives = 99\n");
    ck_assert_str_ne(
        value_of(script_output("monkeymaze autoplay --daily=2026-01-31"), "level"),
        value_of(script_output("monkeymaze autoplay --daily=2026-01-31 --mod m"), "level"));
}

TEST(a_run_of_no_ticks_has_no_moves)
{
    script_output("monkeymaze bot --seed 1 --record run");
    ck_assert_str_eq(script_output("monkeymaze replay run --moves"), "");
}

TEST(a_bot_whose_reader_goes_away_ends_quietly_and_keeps_its_recording)
{
    const struct outcome outcome = script_run(
        "yes wait 2>/dev/null | { monkeymaze bot --seed 1 --record run; echo $? >status; }"
        "| head -n 3 >/dev/null; cat status");
    ck_assert_str_eq(outcome.out, "0\n");
    ck_assert_str_eq(outcome.err, "");
    ASSERT_CONTAINS(script_output("monkeymaze replay run --moves"), "wait");
}

TEST(a_bot_that_cannot_read_or_write_says_so)
{
    struct outcome outcome = script_run("ulimit -f 1; monkeymaze bot --seed 1 >states");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(outcome.err, "standard output: File too large\n");
    outcome = script_run("monkeymaze bot --seed 1 <.");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(outcome.err, "standard input: Is a directory\n");
}

TEST(a_win_is_recorded_before_the_bot_hears_of_it)
{
    script_output("monkeymaze autoplay --seed 1 --record pilot && mkfifo moves");
    ASSERT_CONTAINS(
        script_output("monkeymaze bot --seed 1 --record run <moves | {"
                      "  exec 3>moves; monkeymaze replay pilot --moves >&3;"
                      "  grep -q '\"status\": \"won\"'; monkeymaze replay run --verify; }"),
        "result: won");
}

static const char *const limits[] = {"1", "137", "250"}; /* There is a checkpoint at 250. */

TEST_EACH(a_bot_that_only_waits_loses_at_the_limit_and_its_recording_says_so, COUNT_OF(limits))
{
    const char *limit = limits[_i];
    const char *states = script_output(test_format(
        "yes 'wait 100' 2>/dev/null | monkeymaze bot --seed 1 --ticks %s --record run", limit));
    ASSERT_CONTAINS(states, test_format("\"tick_limit\": %s}\n", limit));
    ASSERT_CONTAINS(states, test_format("\n{\"tick\": %s, \"status\": \"lost\"", limit));
    ck_assert_ptr_null(strstr(states, "\"error\""));
    const char *report = script_output("monkeymaze replay run --verify");
    ASSERT_CONTAINS(report, test_format("result: lost\nticks: %s\n", limit));
    ck_assert_str_eq(strrchr(states, ':'), test_format(": \"%s\"}\n", value_of(report, "hash")));
    /* The limit belongs to the run, and not to its level. */
    ASSERT_CONTAINS(script_output("monkeymaze bot --seed 1"), value_of(report, "level"));
    ASSERT_CONTAINS(script_output("echo wait 300 | monkeymaze bot run"),
                    "{\"tick\": 300, \"status\": \"playing\"");
}

TEST(a_win_on_the_last_allowed_tick_counts)
{
    const char *ticks = value_of(script_output("monkeymaze autoplay --seed 1 --record p"), "ticks");
    const char *command = "monkeymaze replay p --moves | monkeymaze bot --seed 1 --record run "
                          "--ticks $((%s - %d)) >states; monkeymaze replay run --verify";
    ASSERT_CONTAINS(script_output(test_format(command, ticks, 0)), "result: won\n");
    ASSERT_CONTAINS(script_output(test_format(command, ticks, 1)), "result: lost\n");
}

TEST(a_bot_cannot_avoid_the_limit_by_rewinding_or_by_wrong_moves)
{
    ASSERT_CONTAINS(script_output("yes 'wait 10\nrewind 10' 2>/dev/null | "
                                  "monkeymaze bot --seed 1 --difficulty easy --ticks 50"),
                    "{\"tick\": 50, \"status\": \"lost\"");
    const struct outcome outcome =
        script_run("yes jump 2>/dev/null | monkeymaze bot --seed 1 --ticks 50 --record run");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.err, "1000 of its moves were refused");
    ASSERT_CONTAINS(script_output("monkeymaze replay run --verify"), "result: unfinished\n");
}

TEST(a_run_that_stops_before_the_limit_is_recorded_without_it)
{
    script_output("echo wait 9 | monkeymaze bot --seed 1 --ticks 10 --record a &&"
                  "echo wait 9 | monkeymaze bot --seed 1 --record b && cmp a b");
}

static const char *const wrong_limits[] = {"0", "-1", "1800001", "5s", "''"};

TEST_EACH(a_wrong_limit_is_refused, COUNT_OF(wrong_limits))
{
    const struct outcome outcome = script_run("monkeymaze bot --ticks %s", wrong_limits[_i]);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_CONTAINS(outcome.err, "--ticks takes a number from 1 to 1800000");
}

/* The watchman looks west along the top row. Its light cannot reach the middle of a room of the
 * lower row, although (1, 1) opens onto a lit room. */
static const char *last_monster(const char *moves)
{
    test_write("a.level", "+---+---+---+---+---+---+---+---+\n"
                          "| m                   1         |\n"
                          "+---+   +---+---+---+---+---+   +\n"
                          "|                 S   G         |\n"
                          "+---+---+---+---+---+---+---+---+\n"
                          "watchman = 1 west\n[level]\nsafe-distance = 0\n");
    test_write("moves", moves);
    return script_output("monkeymaze bot --level a.level <moves | tail -n 1 | python3 -c '"
                         "import json; m = json.loads(input())[\"monsters\"][0];"
                         "print(m[\"activity\"], m[\"goal\"], sorted(m[\"watches\"]))'");
}

TEST(a_monster_has_its_goal_its_lit_rooms_and_the_activity_hold)
{
    ck_assert_str_eq(last_monster(""),
                     "patrol None [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]\n");
    ASSERT_CONTAINS(last_monster("west 30\nnorth 10\nstop"), "chase [1, 0] ");
    ck_assert_str_eq(last_monster("west 30\nnorth 10\nrewind 40\necho\nwait 150"),
                     "hold [1, 0] []\n");
}

/* The Python bot also checks that each line is valid JSON, and that it arrives before the next move
 * is needed. It wins more than half of all levels, so it should not lose eight in a row. */
TEST(the_example_bot_wins_on_the_default_difficulty)
{
    script_output("for seed in 1 2 3 4 5 6 7 8; do " EXAMPLE
                  " monkeymaze bot --seed $seed --ticks 6000 --record run >said || exit;"
                  "grep '^won in' said && break; done");
    ASSERT_CONTAINS(script_output("monkeymaze replay run --verify"), "result: won\n");
}

#define GRADE "python3 \"$EXAMPLES\"/grade.py --options='--size 5x4 --monsters 0' "

TEST(the_example_grader_ranks_bots_by_their_recordings)
{
    const char *table =
        script_output(GRADE "--seeds 2 --seconds 600 --keep runs 'echo won' 'echo wait 9999' "
                            "\"python3 '$EXAMPLES/bot.py'\" | tr -s ' '");
    ASSERT_CONTAINS(table, "median ticks bot\n 2 2 0 0 0 ");
    ASSERT_CONTAINS(table, "/bot.py'\n 0 0 0 2 0 - echo won\n 0 0 2 0 0 - echo wait 9999\n");
    ASSERT_CONTAINS(script_output("monkeymaze replay runs/bot-3/seed-2.rec --verify"),
                    "result: won\n");
}

TEST(the_example_grader_stops_a_bot_that_never_answers)
{
    ASSERT_CONTAINS(script_output(GRADE "--seeds 1 --seconds 0.1 'sleep 999 | cat' | tr -s ' '"),
                    "\n 0 0 0 1 1 - sleep 999 | cat\n");
}

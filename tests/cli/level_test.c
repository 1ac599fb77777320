/* Level files and packs, as their makers meet them. */
#include "script.h"

#define RULES                            \
    "[player]\npace = 10\nbananas = 0\n" \
    "[monkey]\nrest = 30000\n[normal]\nrewind = 10\nechoes = 2\n"

#define CORRIDOR              \
    "+---+---+---+---+---+\n" \
    "| $   S   m       G |\n" \
    "+---+---+---+---+---+\n"

#define TWO_GATES                     \
    "+---+---+---+---+---+---+---+\n" \
    "| a   S A b     B m   $   G |\n" \
    "+---+---+---+---+---+---+---+\n"
#define TWO_ECHOES                                            \
    "solution = west 10, rewind 10, echo, wait 20, east 10\n" \
    "solution = stop 5, rewind 5, echo, east 60\n"

static struct outcome check(const char *text)
{
    test_write("a.level", text);
    return script_run("monkeymaze level check a.level");
}

TEST(a_level_is_proved_twice_and_play_has_the_same_par)
{
    const struct outcome outcome = check(CORRIDOR RULES);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    ASSERT_CONTAINS(outcome.out, "file: a.level\nresult: proved\npar: ");
    ASSERT_CONTAINS(outcome.out, "\nplain: pilot\nplain-ticks: ");
    ASSERT_CONTAINS(outcome.out, "\ngreedy: pilot\ngreedy-ticks: ");
    ck_assert_str_eq(script_output("monkeymaze autoplay --level a.level | grep ^par"),
                     script_output("monkeymaze level check a.level | grep ^par"));
    ASSERT_CONTAINS(script_output("monkeymaze autoplay --level a.level --greedy"), "gems: 1/1\n");
}

TEST(a_solution_may_use_echoes_and_a_real_need_is_confirmed)
{
    const struct outcome outcome = check(TWO_GATES TWO_ECHOES "needs = echo\n" RULES);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    ASSERT_CONTAINS(outcome.out, "\ngreedy-uses: echo\nsolution: right\nneeds: echo\n");
}

/* An echo must hold the gate, and a whistle must draw the guard past the bush behind it. */
TEST(the_pilot_joins_an_echo_to_other_tricks)
{
    const struct outcome outcome = check("needs = echo\n"
                                         "+---+---+---+---+---+---+\n"
                                         "| S           a | $     |\n"
                                         "+   +---+---+---+   +   +\n"
                                         "|     m     A \"   1   2 |\n"
                                         "+   +---+---+---+   +   +\n"
                                         "| \" |         G     | 3 |\n"
                                         "+---+---+---+---+---+---+\n"
                                         "guard = 1 2\n"
                                         "sentry = 3 north\n"
                                         "[monkey]\nrest = 30000\n");
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    ASSERT_CONTAINS(outcome.out, "\nplain-uses: whistle, echo\n");
    ck_assert_int_eq(script_run("monkeymaze autoplay --level a.level --without echo").status, 1);
}

/* The gate opens when a slow guard gets to its plate, which is long after the pilot has given up.
 */
static const char long_wait[] = "+---+---+---+---+---+---+---+---+---+\n"
                                "| m   S A G                         |\n"
                                "+ B +---+---+---+---+---+---+---+---+\n"
                                "|     1                           a |\n"
                                "+---+---+---+---+---+---+---+---+---+\n"
                                "guard = 1 (8,1)\n"
                                "solution = west 10, east 3500, east 10\n" RULES
                                "[monster guard]\npatrol-pace = 500\nsight = 0\nlinger = 0\n";

TEST(a_solution_serves_where_the_pilot_fails_but_never_without_an_aid)
{
    const struct outcome outcome = check(long_wait);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    ASSERT_CONTAINS(outcome.out, "\nplain: solution\n");
    ASSERT_CONTAINS(script_output("monkeymaze autoplay --level a.level"), "result: won\n");
    ck_assert_int_eq(script_run("monkeymaze autoplay --level a.level --without whistle").status, 1);
    ck_assert_str_eq(script_output("monkeymaze autoplay --level a.level | grep ^par"),
                     script_output("monkeymaze level check a.level | grep ^par"));
}

TEST(the_waits_of_a_win_are_measured)
{
    const char *out = check(CORRIDOR "solution = wait 7, west 10, stop 30, east 50\n" RULES).out;
    ASSERT_CONTAINS(out, "greedy: solution\ngreedy-ticks: 87\ngreedy-standing: 37\n"
                         "greedy-longest-wait: 30\ngreedy-uses: none\n");
}

static const struct {
    const char *text, *printed, *complaint;
} failures[] = {
    {"+---+---+---+\n| S   m A G |\n+---+---+---+\n", "par: none\n", "no way to win unseen;"},
    {"+---+---+---+\n| S   m A G |\n+---+---+---+\n", "plain: none\nplain-stuck: (", "a.level: "},
    {"+---+---+---+\n| S  mG A $ |\n+---+---+---+\n", "greedy: none\n", "with every gem"},
    {CORRIDOR "needs = whistle\n", "needs: none\n", "does not need 'whistle'"},
    {CORRIDOR "solution = east 99\n", "solution: wrong\n",
     "a.level:4:12: the solution leaves without every gem, at tick 30 in (4,0)"},
    {CORRIDOR "solution = stop, west 20\n", "plain: pilot\n",
     "a.level:4:18: the solution ends without the key, at tick 21 in (0,0)"},
    {CORRIDOR "solution = stop, echo\n", "solution: wrong\n",
     "a.level:4:18: the solution cannot make this move, at tick 1 in (1,0); echo must come"},
    {CORRIDOR "guard = (4,0) west\nsolution = stop, east 99, rewind 20, stop, east 99, stop\n",
     "solution: wrong\n", "a.level:5:44: the solution is noticed, at tick "},
};

TEST_EACH(a_level_that_is_not_proved_says_why, COUNT_OF(failures))
{
    const struct outcome outcome =
        check(test_format("%s%s[level]\nsafe-distance = 1\n", failures[_i].text, RULES));
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, "result: unproved\n");
    ASSERT_CONTAINS(outcome.out, failures[_i].printed);
    ASSERT_CONTAINS(outcome.err, failures[_i].complaint);
}

TEST(a_mistake_in_one_file_does_not_keep_the_others_from_being_checked)
{
    test_write("set/1.level", "title\n");
    test_write("set/2.level", "\xef\xbb\xbf" CORRIDOR RULES);
    const struct outcome outcome = script_run("monkeymaze level check set missing");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out,
                    "file: set/1.level\nresult: mistake\n\nfile: set/2.level\nresult: proved\n");
    ASSERT_CONTAINS(outcome.err, "set/1.level:1:1: expected");
    ASSERT_CONTAINS(outcome.err, "missing: No such file");
}

TEST(the_file_of_a_level_has_its_run_and_its_record)
{
    static const char *const options[] = {"--level 3", "--seed jungle --halls 2 --fog --rain"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        const char *keys = "| grep -E '^(ticks|hash|level):'";
        const char *piped = "monkeymaze level init %s | monkeymaze autoplay --level - %s";
        ck_assert_str_eq(script_output(test_format(piped, options[i], keys)),
                         script_output(test_format("monkeymaze autoplay %s %s", options[i], keys)));
    }
}

TEST(a_recording_needs_no_level_file)
{
    test_write("a.level", TWO_GATES TWO_ECHOES RULES);
    const char *played = script_output("monkeymaze autoplay --level a.level --record r");
    ck_assert_str_eq(script_output("rm a.level && monkeymaze replay r --verify"), played);
}

TEST(a_packs_levels_are_in_the_order_of_their_names)
{
    static const char *const names[] = {"01-b", "2-a", "10-a", "a9", "a10", "b"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        test_write(test_format("set/%s.level", names[i]),
                   test_format("title =\t%s\n" CORRIDOR, names[i]));
    test_write("set/notes.txt", "");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(
            script_output(test_format("monkeymaze level init --pack set --level %zu", i + 1)),
            test_read(test_scratch(test_format("set/%s.level", names[i]))));
    ASSERT_CONTAINS(script_output("monkeymaze stats --pack set/"), "size: 5x1\n");
    ASSERT_CONTAINS(script_run("monkeymaze maze --pack set --level 7").err, "from 1 to 6");
    ASSERT_CONTAINS(script_run("monkeymaze maze --pack .").err, "and this has 0");
    ASSERT_CONTAINS(script_run("monkeymaze maze --pack hiest").err, "classic, heist or a folder");
}

static const struct {
    const char *arguments, *complaint;
} misuses[] = {
    {"--level a.level --monsters 2", "only what is drawn"},
    {"--pack heist --gems 1", "only what is drawn"},
    {"--pack heist --level a.level", "--level is a number"},
    {"--pack heist --seed 1", "a maze of its own"},
    {"--pack classic --level 17", "from 1 to 16"},
    {"--level -", "standard input"},
    {"bot --level -", "standard input"},
    {"level init --pack heist --fog", "as it is"},
    {"level check a.level --difficulty x", "easy, normal or hard"},
};

TEST_EACH(options_that_do_not_suit_a_level_file_are_refused, COUNT_OF(misuses))
{
    const struct outcome outcome = script_run("monkeymaze %s", misuses[_i].arguments);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_CONTAINS(outcome.err, misuses[_i].complaint);
}

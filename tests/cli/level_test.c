/* Level files and packs, as their makers meet them. */
#include <stdlib.h>

#include "script.h"

#define RULES                            \
    "[player]\npace = 10\nbananas = 0\n" \
    "[monkey]\nrest = 30000\n[normal]\nrewind = 10\nechoes = 2\n"

/* Light that fills whole rooms, for levels that were drawn to be lit in that way. */
#define ROOM_LIGHT "[level]\nstraight-light = no\nswing = 0\nhold = 0\n"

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

/* The pilot has an echo hold the gate, and whistles to draw the guard past the bush behind it. */
TEST(the_pilot_joins_an_echo_to_other_tricks)
{
    const struct outcome outcome = check("+---+---+---+---+---+---+\n"
                                         "| S           a | $     |\n"
                                         "+   +---+---+---+   +   +\n"
                                         "|     m     A \"   1   2 |\n"
                                         "+   +---+---+---+   +   +\n"
                                         "| \" |         G     | 3 |\n"
                                         "+---+---+---+---+---+---+\n"
                                         "guard = 1 2\n"
                                         "sentry = 3 north\n"
                                         "[monkey]\nrest = 30000\n" ROOM_LIGHT);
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

TEST(a_solution_serves_where_the_pilot_fails)
{
    const struct outcome outcome = check(long_wait);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    ASSERT_CONTAINS(outcome.out, "\nplain: solution\n");
    ASSERT_CONTAINS(script_output("monkeymaze autoplay --level a.level"), "result: won\n");
    ck_assert_int_eq(script_run("monkeymaze autoplay --level a.level --without whistle").status, 1);
    ck_assert_str_eq(script_output("monkeymaze autoplay --level a.level | grep ^par"),
                     script_output("monkeymaze level check a.level | grep ^par"));
}

static void assert_refuted(struct outcome outcome, const char *needs_left)
{
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, "result: wrong-needs\n");
    ASSERT_CONTAINS(outcome.out, test_format("\nneeds: %s\n", needs_left));
    const char *command = strstr(outcome.err, "monkeymaze autoplay");
    ck_assert_ptr_nonnull(command);
    command = test_format("%.*s", (int)strcspn(command, "\n"), command);
    ASSERT_CONTAINS(script_output(test_replace(command, " --watch", "")), "result: won\n");
}

TEST(a_need_is_refuted_by_the_pilot)
{
    assert_refuted(check(CORRIDOR "needs = whistle\n" RULES), "none");
}

TEST(a_need_is_refuted_by_the_levels_own_solution)
{
    assert_refuted(check(test_format("needs = whistle, banana, echo\n%s", long_wait)), "none");
}

TEST(a_level_does_not_need_what_it_does_not_have)
{
    const char *decoy = test_read(test_source("assets/heist/01-the-decoy.level"));
    const char *claim = "needs = whistle, banana, bush, rain, echo";
    assert_refuted(check(test_replace(decoy, "needs = echo", claim)), "echo");
}

/* The pilot wins this only with an echo. */
static const char needless_echo[] = "+---+---+---+---+---+---+---+\n"
                                    "| m             |     G | \" |\n"
                                    "+   +---+---+   +---+   +   +\n"
                                    "| a |                       |\n"
                                    "+---+ A +---+---+---+   +---+\n"
                                    "|                     2   S |\n"
                                    "+   +---+---+   +---+   +---+\n"
                                    "| 1                 |       |\n"
                                    "+---+---+---+---+---+---+---+\n"
                                    "watchman = 1 east\n"
                                    "needs = echo\n";

TEST(a_need_is_refuted_by_the_random_search)
{
    const struct outcome outcome = check(needless_echo);
    ASSERT_CONTAINS(strstr(outcome.out, "plain-uses:"), "echo\ngreedy:");
    assert_refuted(outcome, "none");
}

TEST(a_bush_is_needed_where_every_win_hides_in_it)
{
    const struct outcome outcome =
        check("needs = bush\n"
              "+---+---+---+---+---+---+---+\n"
              "| S   m           \"       G |\n"
              "+---+---+---+---+   +---+---+\n"
              "|               | 1 |       |\n"
              "+---+---+---+---+---+---+---+\n"
              "watchman = 1 north\n"
              "[player]\nwhistle = 0\nbananas = 0\n"
              "[normal]\nechoes = 0\n[monster watchman]\nwidth = 0\n" ROOM_LIGHT);
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    ASSERT_CONTAINS(outcome.out, "\nneeds: bush\n");
}

TEST(the_suggested_command_plays_the_level_that_was_checked)
{
    test_write("my set/it's.level", CORRIDOR "needs = rain\n");
    test_write("7", CORRIDOR "needs = rain\n");
    const struct outcome outcome = script_run("monkeymaze level check my* 7 --difficulty hard");
    ASSERT_CONTAINS(outcome.err,
                    "--level 'my set/it'\\''s.level' --difficulty hard --without rain");
    ASSERT_CONTAINS(outcome.err, "--level ./7 --difficulty hard --without rain --watch\n");
}

TEST(par_comes_from_the_faster_win)
{
    /* The pilot waits for the rain. The solution uses a decoy, which is faster. */
    const char *path =
        test_write("shower.level",
                   "+---+---+---+---+---+\n"
                   "| S   m           G |\n"
                   "+---+---+   +---+---+\n"
                   "|       |   |       |\n"
                   "+---+---+   +---+---+\n"
                   "|       | 1 |       |\n"
                   "+---+---+---+---+---+\n"
                   "watchman = 1 north\nrain = yes\n"
                   "solution = east 20, stop 5, rewind 25, echo, stop 90, east 40\n"
                   "[level]\nsafe-distance = 0\n[monkey]\nrest = 30000\n[rain]\nstart = 300\n");
    const char *out = script_output(test_format("monkeymaze level check '%s'", path));
    const long par = strtol(strstr(out, "par:") + strlen("par:"), NULL, 10);
    const long plain = strtol(strstr(out, "plain-ticks:") + strlen("plain-ticks:"), NULL, 10);
    const long greedy = strtol(strstr(out, "greedy-ticks:") + strlen("greedy-ticks:"), NULL, 10);
    ck_assert_int_lt(greedy, plain);
    ck_assert_int_gt(par, greedy);
    ck_assert_int_lt(par, plain * 130 / 100);
}

TEST(a_recording_keeps_the_prize)
{
    script_output("monkeymaze autoplay --pack heist --level 24 --record first.rec");
    ASSERT_CONTAINS(script_output("monkeymaze bot first.rec --record second.rec < /dev/null && "
                                  "cat second.rec"),
                    "\nprize idol\n");
}

TEST(a_whistle_that_an_echo_blows_is_listed)
{
    ASSERT_CONTAINS(
        check(CORRIDOR "solution = whistle 5, rewind 5, echo, west 10, east 50\n" RULES).out,
        "greedy-uses: whistle, echo\n");
}

TEST(a_solution_can_be_appended_to_a_level_with_rules)
{
    test_write("a.level", CORRIDOR RULES);
    ASSERT_CONTAINS(script_output("monkeymaze autoplay --level a.level --greedy --record r && "
                                  "monkeymaze replay r --moves | sed 's/^/solution = /' >> a.level "
                                  "&& monkeymaze level check a.level"),
                    "solution: right\n");
}

TEST(a_file_that_is_not_a_level_is_not_printed)
{
    test_write("junk.txt", "Dear reader,\n");
    const struct outcome outcome = script_run("monkeymaze level init --level junk.txt");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(outcome.out, "");
    ASSERT_CONTAINS(outcome.err, "junk.txt:1:1: expected 'name = value'");
}

TEST(the_waits_of_a_win_are_measured)
{
    const char *out = check(CORRIDOR "solution = wait 7, west 10, stop 30, east 50\n" RULES).out;
    ASSERT_CONTAINS(out, "greedy: solution\ngreedy-ticks: 87\ngreedy-standing: 37\n"
                         "greedy-longest-wait: 30\ngreedy-uses: none\n");
}

static const struct {
    const char *text, *printed, *message;
} failures[] = {
    {"+---+---+---+\n| S   m A G |\n+---+---+---+\n", "par: none\n", "no way to win unseen;"},
    {"+---+---+---+\n| S   m A G |\n+---+---+---+\n", "plain: none\nplain-stuck: (", "a.level: "},
    {"+---+---+---+\n| S  mG A $ |\n+---+---+---+\n", "greedy: none\n", "with every gem"},
    {"+---+---+---+\n| S   m A G |\n+---+---+---+\nneeds = echo\n", "needs: none\n", "no way"},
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
    ASSERT_CONTAINS(outcome.err, failures[_i].message);
}

TEST(a_mistake_in_one_file_does_not_keep_the_others_from_being_checked)
{
    test_write("set/1.level", "title\n");
    test_write("set/2.level", "\xef\xbb\xbf" CORRIDOR RULES);
    const struct outcome outcome = script_run("monkeymaze level check set missing");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out,
                    "file: set/1.level\nresult: mistake\nwhy: set/1.level:1:1: expected");
    ASSERT_CONTAINS(outcome.out, "\n\nfile: set/2.level\nresult: proved\n");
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
    const char *arguments, *message;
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
    ASSERT_CONTAINS(outcome.err, misuses[_i].message);
}

/* Tests replay --trace, and replay --verify with several files. */
#include "script.h"

#define RELEASES "\"$SOURCE\"/tests/data/releases"

/* At tick 250, where the history keeps a snapshot, the first monster passes through more states
 * than a creature remembers, and its messages are sent, delivered and answered. */
static const char machine[] = "%class T\n%start M::A\n%map M\n%%\n"
                              "A Entry { after(250); }\n"
                              "{ timeout B { shout.ping(64, 0); } }\n"
                              "B { pong push(C) { remind.go(0); } }\n"
                              "C { go pop(back) {} }\n"
                              "D { go E { remind.go(2); } }\n"
                              "E { go nil {} }\n"
                              "Default { back D { remind.go(0); } }\n%%\n";

TEST(a_trace_has_everything_that_happens_in_one_tick)
{
    test_write("m/talker.sm", machine);
    test_write("m/listener.sm", "%class L\n%start M::A\n%map M\n%%\n"
                                "A { ping nil { reply.pong(0); } }\n%%\n");
    test_write("m/rules.ini", "[monster talker]\nletter = T\n[monster listener]\nletter = L\n");
    test_write("a.level", "+---+---+---+---+---+---+---+\n| S   G   m           1   2 |\n"
                          "+---+---+---+---+---+---+---+\ntalker = 1 east\nlistener = 2 east\n");
    script_output("echo wait 260 | monkeymaze bot --level a.level --mod m --record run");
    ck_assert_str_eq(script_output("monkeymaze replay run --trace | grep '#'"),
                     "0 talker#1 enters M::A\n"
                     "0 listener#2 enters M::A\n"
                     "250 talker#1 sends ping by shout due 250\n"
                     "250 talker#1 enters M::B from M::A on timeout\n"
                     "250 listener#2 receives ping from talker#1\n"
                     "250 listener#2 sends pong by reply due 250\n"
                     "250 talker#1 receives pong from listener#2\n"
                     "250 talker#1 sends go by remind due 250\n"
                     "250 talker#1 enters M::C from M::B on pong\n"
                     "250 talker#1 receives go from talker#1\n"
                     "250 talker#1 enters M::B from M::C on go\n"
                     "250 talker#1 sends go by remind due 250\n"
                     "250 talker#1 enters M::D from M::B on back\n"
                     "250 talker#1 receives go from talker#1\n"
                     "250 talker#1 sends go by remind due 252\n"
                     "250 talker#1 enters M::E from M::D on go\n"
                     "252 talker#1 receives go from talker#1\n");
}

/* Prints each state change that does not start where the creature's previous one ended. */
#define GAPS \
    "awk '$3 == \"enters\" { if ($5 == \"from\" && $6 != state[$2]) print; state[$2] = $4 }'"

static const struct {
    const char *file, *part;
} frozen[] = {
    {"1.0/lost.rec", "::CHASE on catch\n"},
    {"1.0/data/monkeymaze/saves/*.rec", " sends alarm by shout due "},
    {"2.0/echo.rec", "\n376 watchman#5 enters Watchman::LOOK from Watchman::POST on whistle\n"},
    {"2.0/expedition.rec", "\n0 floor 10\n0 monkey enters Monkey::STOP\n"},
};

TEST_EACH(a_recording_of_an_earlier_release_has_a_trace_without_gaps, COUNT_OF(frozen))
{
    script_output(test_format("monkeymaze replay " RELEASES "/%s --trace >trace", frozen[_i].file));
    ASSERT_CONTAINS(script_output("cat trace"), frozen[_i].part);
    ck_assert_str_eq(script_output(GAPS " trace"), "");
}

TEST(the_trace_of_a_faulty_machine_leads_up_to_the_fault)
{
    test_write("m/guard.sm", "%class G\n%start M::A\n%map M\n%%\n"
                             "A Entry { after(3); } { timeout B {} }\n"
                             "B Entry { after(3); } { timeout pop {} }\n%%\n");
    script_run("echo wait 9 | monkeymaze bot --seed 1 --monsters guard=1 --mod m --record run");
    const struct outcome outcome = script_run("monkeymaze replay run --trace");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, "\n3 guard#1 enters M::B from M::A on timeout\n");
    ASSERT_CONTAINS(outcome.err, "pops an empty stack");
}

TEST(several_files_are_verified_even_if_some_fail)
{
    script_output("cp " RELEASES "/1.0/lost.rec a && cp " RELEASES "/2.0/echo.rec 'b c' &&"
                  "head -n 200 a >cut");
    const char *first = script_output("monkeymaze replay a --verify");
    const char *second = script_output("monkeymaze replay 'b c' --verify");
    ck_assert_ptr_null(strstr(first, "file:"));
    ck_assert_str_eq(script_output("monkeymaze replay a 'b c' --verify"),
                     test_format("file: a\n%s\nfile: b c\n%s", first, second));
    const struct outcome outcome = script_run("monkeymaze replay missing cut a --verify");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(outcome.out, test_format("file: missing\nresult: error\n\n"
                                              "file: cut\nresult: error\n\nfile: a\n%s",
                                              first));
    ASSERT_CONTAINS(outcome.err, "missing: ");
    ASSERT_CONTAINS(outcome.err, "\ncut:");
}

static const struct {
    const char *arguments, *message;
} misuses[] = {
    {"a b", "only --verify takes several files"},
    {"a b --trace", "only --verify takes several files"},
    {"a b --verify --moves", "only --verify takes several files"},
    {"a --trace --verify", "--trace or --verify, not both"},
};

TEST_EACH(replay_does_one_job_at_a_time, COUNT_OF(misuses))
{
    const struct outcome outcome = script_run("monkeymaze replay %s", misuses[_i].arguments);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_CONTAINS(outcome.err, misuses[_i].message);
}

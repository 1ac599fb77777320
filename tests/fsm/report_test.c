/* Tests the text and position of a machine's errors and warnings. */
#include "fixture.h"
#include "support/printed.h"

struct mistake {
    const char *text, *said;
};

static const struct mistake about_any_file[] = {
    {MAP("A { go CHACE {} } CHASE {}"),
     ":2:8: error: map 'M' has no state 'CHACE'; did you mean 'CHASE'?"},
    {MAP("A { go push(Look) {} }") "%map Sub %% Look {} %%", "did you mean 'Sub::Look'?"},
    {MAP("A { go Sbu::L {} }") "%map Sub %% L {} %%",
     ":2:8: error: there is no map 'Sbu'; did you mean 'Sub'?"},
    {MAP("A { go Nil {} }"), "did you mean 'nil'?"},
    {MAP("A { go Nope {} }"), "no state 'Nope'\n"},
    {MAP("A { go ::A {} }"), ":2:8: error: map 'M' has no state '::A'"},
    {MAP("A { go puhs(A) {} }"),
     ":2:8: error: expected push, pop or jump before '(', not 'puhs'; did you mean 'push'?"},
    {MAP("A entry { a(); } {}"), ":2:3: error: expected '{', not 'entry'; did you mean 'Entry'?"},
    {"%strat M::A", ":1:1: error: unknown directive '%strat'; did you mean '%start'?"},
    {"%class C %start A %map M %% A {} %%",
     ":1:17: error: the start state needs its map, as in 'M::A'"},
    {"%{ code", ":1:1: error: this is never closed: no '%}' follows"},
    {"\xff\xfe%", ":1:1: error: this is UTF-16"},
    {FROM_A("go B { a()\n b(); }"), ":3:11: error: expected ';' after the action, not 'b'"},
    {FROM_A("go B { a(\"); }"), ":3:10: error: this is never closed: no '\"' follows"},
    {FROM_A("go B { a(1; }"), ":3:13: error: expected ')' before '}'"},
    {FROM_A("go [a() B {}"), ":3:4: error: this is never closed: no ']' follows"},
    {FROM_A("/* /* */"), ":3:1: error: this comment is never closed; every '/*' needs its own"},
    {FROM_A("go(a: T) B {} go(a : T ) A {}"),
     ":3:15: error: this state already has a transition 'go'"},
    {FROM_A("next() [] A {}"),
     ":3:1: error: this state already has a transition 'next' with no guard"},
    {FROM_A("café B {}"), "not 'é'; names are ASCII"},
    {MAP("A {} B { go A {} }"), ":2:6: warning: state 'B' is unreachable"},
    {MAP("A {}") "%map N %% C {} Default { go C {} } %%", "warning: state 'C' is unreachable"},
    {FROM_A("up nil {} next [a()] A {}"), ":3:11: warning: this alternative can never fire"},
    {FROM_A("go pop(nxet) {}"),
     ":3:8: warning: nothing handles the pop event 'nxet'; did you mean 'next'?"},
    {MAP("A Exit {} Exit {} {}"), ":2:11: warning: Exit is repeated"},
    {"%start M::A " MAP("A {}"), ":1:29: warning: %start is repeated"},
};

TEST_EACH(a_message_gives_its_place_and_cause, COUNT_OF(about_any_file))
{
    const char *said = checked(span_of(about_any_file[_i].text), FSM_TO_CHECK);
    ASSERT_CONTAINS(said, about_any_file[_i].said);
    ck_assert_uint_eq(occurrences(said, "error: ") + occurrences(said, "warning: "), 1);
}

static const struct mistake about_running[] = {
    {FROM_A("go [hungry] B {}"), ":3:5: error: 'hungry' cannot be run"},
    {FROM_A("go [1 < near(3)] B {}"), ":3:9: error: 'near' cannot be run"},
    {FROM_A("go [a() + 1] B {}"), ":3:9: error: expected a comparison, && or ||"},
    {FROM_A("go [a() = 1] B {}"), ":3:9: error: expected a comparison, && or ||"},
    {FROM_A("go [a())] B {}"), ":3:8: error: expected a comparison, && or ||"},
    {FROM_A("go [a() &&] B {}"), ":3:11: error: expected name() or an integer"},
    {FROM_A("go [(a()] B {}"), ":3:9: error: expected ')', but nothing follows"},
    {FROM_A("go [a /*] B {}"), ":3:7: error: this comment is never closed"},
    {FROM_A("go B { a(\"s\"); }"), ":3:10: error: expected an integer"},
    {FROM_A("go B { a(1,); }"), ":3:12: error: expected an integer"},
    {FROM_A("go B { a(1 + 1); }"), ":3:12: error: expected just one integer"},
    {FROM_A("go B { a(1.5); }"), ":3:10: error: expected a decimal integer"},
    {FROM_A("go B { a(2147483648); }"), ":3:10: error: expected a decimal integer"},
    {FROM_A("go B { a(010); }"), ":3:10: error: expected an integer with no leading zero"},
    {FROM_A("go B { x = 1; }"), ":3:10: error: an assignment cannot be run"},
    {FROM_A("go(n) B {}"), ":3:4: error: an event with parameters cannot be run"},
    {FROM_A("go pop(next, 1) {}"), ":3:12: error: an event with arguments cannot be run"},
};

TEST_EACH(what_cannot_be_run_can_still_be_checked, COUNT_OF(about_running))
{
    const struct span text = span_of(about_running[_i].text);
    const char *said = checked(text, FSM_TO_RUN);
    ASSERT_CONTAINS(said, about_running[_i].said);
    ck_assert_uint_eq(occurrences(said, "error: "), 1);
    ck_assert_str_eq(checked(text, FSM_TO_CHECK), "t.sm: 1 map, 2 states, 2 transitions\n");
}

TEST(a_default_state_reaches_states_and_a_default_transition_handles_pops)
{
    const char *text = MAP("A {} B { go pop(x) {} } Default { Default push(B) {} }");
    ck_assert_str_eq(checked(span_of(text), FSM_TO_RUN), "t.sm: 1 map, 2 states, 2 transitions\n");
}

TEST_EACH(the_line_is_shown_safely_with_a_caret, 3)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    const char *text = test_replace(FROM_A("\t/*猴\033*/ go Nope {}"), "\n", line_ends[_i]);
    ck_assert_str_eq(checked(span_of(text), FSM_TO_CHECK),
                     "t.sm:3:12: error: map 'M' has no state 'Nope'\n"
                     "     /*猴\\x1b*/ go Nope {}\n"
                     "                   ^\n");
}

TEST(a_long_line_is_cut_around_the_place)
{
    const char *text = test_replace(FROM_A("@go Nope {}@"), "@", repeated(" ", 5000));
    ck_assert_str_eq(checked(span_of(text), FSM_TO_CHECK),
                     test_format("t.sm:3:5004: error: map 'M' has no state 'Nope'\n"
                                 "    ...%57sgo Nope {}%33s...\n%67s^\n",
                                 "", "", ""));
}

TEST(messages_are_capped_but_all_are_counted)
{
    const char *text = test_replace(MAP("@"), "@", repeated("A {}\n", 1001));
    struct diagnostics diagnostics = {0};
    struct fsm_report report = {.diagnostics = &diagnostics, .errors = 50};
    ck_assert_ptr_null(fsm_load("t.sm", span_of(text), FSM_TO_CHECK, &report));
    const char *said = printed_diagnostics(&diagnostics);
    ck_assert_uint_eq(report.errors, 1050);
    ck_assert_uint_eq(occurrences(said, "error: "), FSM_MESSAGES_MAX);
    ck_assert_uint_eq(occurrences(said, "t.sm: further errors are not shown\n"), 1);
}

TEST(a_host_can_report_an_error_and_warnings_can_be_hidden)
{
    struct diagnostics diagnostics = {0};
    struct fsm_report report = {.diagnostics = &diagnostics};
    struct fsm *machine =
        fsm_load("\033.sm", span_of(MAP("A Entry { fly(); } {} B {}")), FSM_TO_RUN, &report);
    fsm_error(machine, &report, fsm_use(machine, FSM_ACTION, 0)->offset, "no %s", "wings\a");
    fsm_free(machine);
    const char *said = printed_diagnostics(&diagnostics);
    ck_assert_str_eq(said, "\\x1b.sm:2:11: error: no wings\\x07\n"
                           "    A Entry { fly(); } {} B {}\n"
                           "              ^\n");
    ck_assert(report.errors == 1 && report.warnings == 1);
}

TEST(hints_for_long_names_in_a_huge_file_are_rationed)
{
    const char *text =
        test_replace(MAP("A { a @2 {} b @2 {} c @2 {} } @1 {}"), "@", repeated("x", 63));
    const char *padded = test_format("%-*s", FSM_FILE_LIMIT, text);
    ck_assert_uint_eq(occurrences(checked(span_of(text), FSM_TO_CHECK), "did you mean"), 3);
    ck_assert_uint_eq(occurrences(checked(span_of(padded), FSM_TO_CHECK), "did you mean"), 1);
}

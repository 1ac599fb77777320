/* Tests the syntax that the machine loader accepts, and its limits. */
#include "fixture.h"

/* SMC 6.6.0 accepts each of these, for at least one target language. */
static const char *const accepted[] = {
    FROM_A("go B { a(,); b(1,); }"),
    FROM_A("go B { a(\"(\", f(\")\"), '\\'', \"x\ny\", {1, [2]}); }"),
    FROM_A("go B { x = ; y = '; a.b<c>::d(); ::global(); emptyStateStack(1); }"),
    FROM_A("go(a:int) B {} go(b:int) B {} go(a:long) B {} go(a:int, b:int) B {} go B {}"),
    FROM_A("go(a:) B {} up(a,) B {} down(a: int = 3) B {} _(a::b) B {}"),
    FROM_A("go [c == '\"'] B {} go [c == '('] B {}"),
    FROM_A("go pop(next, '\"') {} up pop(next,) {} down pop(Default) {}"),
    FROM_A("/* a\n //******\n // */ hidden\n */"),
    FROM_A("/* http://example.org/*.sm\n */ /*/ */ /**/"),
    "%header\n  a.h\n%access \n%class ::C %{ 100% /* %} %start M::A %map M %% A {} %%",
    MAP("A { default nil {} } dEfAuLt { Default nil {} }") "%map Empty %% %%",
};

TEST_EACH(what_smc_accepts_is_accepted, COUNT_OF(accepted))
{
    const char *said = checked(span_of(accepted[_i]), FSM_TO_CHECK);
    ck_assert_msg(!strstr(said, "error"), "%s", said);
}

TEST(a_url_does_not_hide_the_end_of_its_comment)
{
    const char *text = test_replace(FROM_A("@ go B {}"), "@", repeated("/* a://b */\n", 99));
    ASSERT_CONTAINS(checked(span_of(text), FSM_TO_RUN), "2 transitions");
}

TEST(comments_and_raw_text_may_hold_any_byte)
{
    static const char text[] = FROM_A("// \0\xff\n /* \0\xfe */ go [\0] B { a(\0\x80); }");
    ck_assert_str_eq(checked((struct span){text, sizeof text - 1}, FSM_TO_CHECK),
                     "t.sm: 1 map, 2 states, 2 transitions\n");
}

TEST(every_truncation_of_a_file_is_refused)
{
    static const char text[] = "%{ x %} %import a\n" HEAD "A Entry { a(\"s\", 1); x = 1; } {"
                               " go(n: T<a>) [g()] A/push(A) {} /* c */ up pop(go, 1) {} } %%";
    for (size_t length = 0; length < sizeof text - 1; length++)
        ASSERT_CONTAINS(checked((struct span){text, length}, FSM_TO_CHECK), ": error: ");
    ASSERT_CONTAINS(checked(span_of(text), FSM_TO_CHECK), "1 map, 1 state, 2 transitions");
}

TEST(a_file_may_be_a_megabyte_and_no_more)
{
    const char *text = test_format("%-*s", FSM_FILE_LIMIT + 1, MAP("A {}"));
    ASSERT_CONTAINS(checked((struct span){text, FSM_FILE_LIMIT}, FSM_TO_RUN), "1 state");
    ASSERT_CONTAINS(checked(span_of(text), FSM_TO_RUN), "larger than the limit of 1 MB");
}

static const struct {
    const char *text, *opening, *closing;
    enum fsm_purpose purpose;
    size_t deepest;
} nestings[] = {
    {FROM_A("@"), "/*", "*/", FSM_TO_CHECK, FSM_NESTING_MAX},
    {FROM_A("go @ B {}"), "[", "]", FSM_TO_CHECK, FSM_NESTING_MAX},
    {FROM_A("go [@] B {}"), "(", ")", FSM_TO_RUN, FSM_NESTING_MAX},
    {FROM_A("go B { a(@); }"), "{", "}", FSM_TO_CHECK, FSM_NESTING_MAX},
    {FROM_A("go(n: @) B {}"), "(", ")", FSM_TO_CHECK, FSM_NESTING_MAX},
    {FROM_A("go pop(next, @) {}"), "(", ")", FSM_TO_CHECK, FSM_NESTING_MAX - 1},
};

static const char *checked_nest(int row, size_t depth)
{
    const char *nest = test_format("%s 1 %s", repeated(nestings[row].opening, depth),
                                   repeated(nestings[row].closing, depth));
    return checked(span_of(test_replace(nestings[row].text, "@", nest)), nestings[row].purpose);
}

TEST_EACH(nesting_has_a_limit, COUNT_OF(nestings))
{
    ASSERT_CONTAINS(checked_nest(_i, nestings[_i].deepest), "1 map");
    ASSERT_CONTAINS(checked_nest(_i, nestings[_i].deepest + 1), "nested more than 64 deep");
    ASSERT_CONTAINS(checked_nest(_i, 100000), "nested more than 64 deep");
}

static void assert_uses(const struct fsm *machine, enum fsm_use_kind kind, const char *expected)
{
    const char *names = "";
    for (uint32_t i = 0; i < fsm_use_count(machine, kind); i++)
        names = test_format("%s%s ", names, fsm_use(machine, kind, i)->name);
    ck_assert_str_eq(names, expected);
}

TEST(a_machine_lists_the_words_that_it_needs)
{
    struct fsm *machine = loaded(
        FROM_A("go [ctxt.near() || far()] pop(back) { exit(); emptyStateStack(); ctxt.exit(); }"
               "go pop(next) { shout.alarm(); } Default nil {}"),
        FSM_TO_RUN);
    assert_uses(machine, FSM_EVENT, "next go back ");
    assert_uses(machine, FSM_POP_EVENT, "back next ");
    assert_uses(machine, FSM_ACTION, "exit exit shout.alarm ");
    assert_uses(machine, FSM_SENSE, "near far ");
    ck_assert_uint_eq(fsm_find_event(machine, span_of("back")), 2);
    ck_assert_uint_eq(fsm_find_event(machine, span_of("Default")), FSM_NONE);
    fsm_free(machine);
}

TEST(arguments_are_counted_and_the_first_are_kept)
{
    struct fsm *machine = loaded(
        FROM_A("go B { a( /* none */ ); b(-2147483648, +2147483647, 0 /* ticks */, - 4, 5, 6); }"),
        FSM_TO_RUN);
    const int32_t expected[FSM_ARGUMENTS_MAX] = {INT32_MIN, INT32_MAX, 0, -4};
    ck_assert_uint_eq(fsm_use(machine, FSM_ACTION, 0)->argument_count, 0);
    ck_assert_uint_eq(fsm_use(machine, FSM_ACTION, 1)->argument_count, 6);
    ck_assert_mem_eq(fsm_use(machine, FSM_ACTION, 1)->arguments, expected, sizeof expected);
    fsm_free(machine);
}

TEST(the_first_of_a_repeat_counts)
{
    ck_assert_str_eq(traced("%start M::B " MAP("A {} B Entry {} Exit { x(); } Entry { a(); }"
                                               " Exit { b(); } { go B {} }"),
                            "go", false),
                     "state M::B\naction x\nstate M::B\n");
}

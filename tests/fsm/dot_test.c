/* Tests the Graphviz diagram of a machine. */
#include "fixture.h"

static const char *drawn(const char *text)
{
    struct fsm *machine = loaded(text, FSM_TO_CHECK);
    struct mem_stream dot;
    fsm_write_dot(mem_stream_open(&dot), machine);
    fsm_free(machine);
    return test_keep(mem_stream_close(&dot));
}

/* Returns the only line of the diagram that starts with the given text. */
static const char *line_of(const char *dot, const char *start)
{
    ck_assert_msg(occurrences(dot, start) == 1, "not one '%s' in:\n%.1500s", start, dot);
    const char *line = strstr(dot, start);
    return test_format("%.*s", (int)strcspn(line, "\n"), line);
}

TEST(each_kind_of_transition_has_its_place)
{
    const char *dot =
        drawn(MAP("A Entry { wake(); } { go B {} stay nil {} run [fast()] B { hop(1); }"
                  " both B/push(N::C) {} } B {} Default { reset A {} }") //
              "%map N %% C { done pop(stay) {} } %%");
    const char *moves = line_of(dot, "\"M::A\" -> \"M::B\" [label=");
    ASSERT_CONTAINS(moves, ">go<");
    ASSERT_CONTAINS(moves, ">run [fast()&#93;<");
    ASSERT_CONTAINS(moves, "hop(1);");
    ASSERT_CONTAINS(line_of(dot, "\"M::A\" -> \"N::C\" [style=dashed"), "both / push(N::C)");
    ASSERT_CONTAINS(line_of(dot, "\"N::C\" -> \"N::C pop\""), "done / pop(stay)");
    ASSERT_CONTAINS(line_of(dot, "\"M::Default\" -> \"M::A\""), "reset");
    ASSERT_CONTAINS(line_of(dot, "  \"M::A\" ["), ">stay<");
    ASSERT_CONTAINS(line_of(dot, "  \"M::A\" ["), "wake();");
    ASSERT_CONTAINS(line_of(dot, "  \"M::B\" ["), "peripheries=2");
    ASSERT_CONTAINS(dot, "start -> \"M::A\";");
    ck_assert_uint_eq(occurrences(dot, " -> "), 5);
    ck_assert_uint_eq(occurrences(dot, "subgraph cluster"), 2);
}

TEST(the_users_text_stays_text)
{
    ASSERT_CONTAINS(drawn(FROM_A("go<b> [</td>&\"\\N\033\xff\r\n\t猴] B {}")),
                    "go&#60;b&#62; [&#60;/td&#62;&#38;&#34;\\\\N&#65533;&#65533; 猴&#93;");
}

TEST(crowded_labels_are_wrapped_and_cut)
{
    const char *transitions =
        test_format("go [%s] B { %s }", repeated("word ", 1000), repeated("a();", 50));
    for (int i = 0; i < 20; i++)
        transitions = test_format("%s e%d B {}", transitions, i);
    const char *dot = drawn(test_replace(FROM_A("@"), "@", transitions));
    ASSERT_CONTAINS(dot, "word<br align=\"left\"/>    word");
    ASSERT_CONTAINS(dot, "and 10 more");
    ck_assert_uint_eq(occurrences(dot, "word"), 19);
    ck_assert_uint_eq(occurrences(dot, "a();"), 6);
}

TEST(long_names_that_start_alike_are_different_nodes)
{
    const char *dot = drawn(test_replace(MAP("A {} @1 {} @2 {}"), "@", repeated("x", 200)));
    ASSERT_CONTAINS(dot, "xxx 36\" [");
    ASSERT_CONTAINS(dot, "xxx 241\" [");
}

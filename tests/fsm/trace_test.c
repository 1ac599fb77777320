/* Tests running a machine on a script of events. */
#include "fixture.h"
#include "monkeymaze/fsm/trace.h"

static const char *sentence_machine(void)
{
    return test_read(test_source("assets/examples/sentence.sm"));
}

static const struct {
    const char *words, *result;
} sentences[] = {
    {"mazes are fun", "Sentence::positive\n"},
    {"mazes are not fun", "Sentence::negative\n"},
    {"mazes are purple", "Sentence::error\n"},
    {"mazes is fun", "Sentence::error\n"},
    {"fog is not very scary", "Sentence::positive\n"},
    {"rain is not not boring", "Sentence::negative\n"},
    {"mazes are fun not", "Sentence::positive\n"},
    {"mazes are", "Sentence::plain\nfailed: "},
};

TEST_EACH(the_example_judges_sentences, COUNT_OF(sentences))
{
    const char *events = test_replace(sentences[_i].words, " ", "\n");
    ck_assert_str_eq(traced(sentence_machine(), events, true), sentences[_i].result);
}

TEST(the_example_has_no_warnings)
{
    ck_assert_str_eq(checked(span_of(sentence_machine()), FSM_TO_RUN),
                     "t.sm: 1 map, 8 states, 24 transitions\n");
}

TEST(arguments_take_the_place_of_the_stream)
{
    struct fsm *machine = loaded(FROM_A("go [ready()] B {}"), FSM_TO_RUN);
    char first[] = "go";
    char second[] = "go ready stray";
    char *const events[] = {first, second};
    struct mem_stream said;
    struct error error;
    const struct fsm_script script = {.events = events, .event_count = 2, .in = stdin};
    ck_assert(fsm_trace(machine, &script, mem_stream_open(&said), &error));
    fsm_free(machine);
    test_keep(mem_stream_close(&said));
    ck_assert_str_eq(said.text, "state M::A\nundefined go\nstate M::A\nstate M::B\n");
}

TEST(an_action_s_arguments_are_shown_only_if_asked_for)
{
    const char *text = MAP("A Entry { a(); ctxt.b(+7); c.d(16,/* late */-40); e(1,2,3,4); "
                           "f(1,2,3,4,5); } {}");
    ck_assert_str_eq(traced(text, "", false),
                     "action a\naction b\naction c.d\naction e\naction f\nstate M::A\n");

    struct fsm *machine = loaded(text, FSM_TO_RUN);
    struct mem_stream said;
    struct error error;
    const struct fsm_script script = {.show_arguments = true};
    ck_assert(fsm_trace(machine, &script, mem_stream_open(&said), &error));
    fsm_free(machine);
    test_keep(mem_stream_close(&said));
    ck_assert_str_eq(said.text, "action a()\naction b(7)\naction c.d(16, -40)\n"
                                "action e(1, 2, 3, 4)\naction f(1, 2, 3, 4, ...)\nstate M::A\n");
}

static const struct {
    const char *events, *said;
} scripts[] = {
    {"\n \ngo level=-3\n\n", "state M::A\nstate M::B\n"},
    {"go ctxt.level()=-3", "state M::A\nstate M::B\n"},
    {"\033[2J level=-3\ngo", "undefined \\x1b[2J\nstate M::A\nundefined go\nstate M::A\n"},
    {"go level=low", "failed: 'level=low' after the event 'go' needs an integer after '='"},
    {"go levle",
     "no guard asks about 'levle', which follows the event 'go'; did you mean 'level'?"},
    {"down\nup", "state M::A\nundefined Default\nstate M::A\n"},
};

TEST_EACH(a_line_is_an_event_and_its_guards, COUNT_OF(scripts))
{
    const char *text = FROM_A("go [level() < -2] B {} down push(A) {} up pop(Default) {}");
    ASSERT_CONTAINS(traced(text, scripts[_i].events, false), scripts[_i].said);
}

TEST(a_start_state_may_be_the_result)
{
    ck_assert_str_eq(traced(MAP("A Entry { a(); } {} Default { go pop {} }"), "go", true),
                     "M::A\n");
}

TEST(a_machine_that_pushes_without_end_is_stopped)
{
    const char *text = FROM_A("down push(A) {}");
    ck_assert_str_eq(traced(text, repeated("down\n", FSM_TRACE_STACK_MAX), true), "M::A\nfailed: ");
    ck_assert_str_eq(traced(text, repeated("down\n", FSM_TRACE_STACK_MAX + 1), true),
                     "error full-stack\nfailed: t.sm: state M::A pushes onto a full stack");
}

TEST(a_line_of_events_has_a_limit)
{
    const char *line = test_format("%*s", FSM_TRACE_LINE_MAX + 1, "next");
    ck_assert_str_eq(traced(FROM_A(""), line + 1, true), "M::B\n");
    ck_assert_str_eq(traced(FROM_A(""), line, true),
                     "failed: a line of events is over 4096 bytes long");
}

TEST(events_in_utf16_are_refused_with_the_cause)
{
    struct fsm *machine = loaded(FROM_A(""), FSM_TO_RUN);
    char bytes[] = "\xff\xfen\0e\0x\0t";
    const struct fsm_script script = {.in = fmemopen(bytes, sizeof bytes, "r"),
                                      .result_only = true};
    struct error error;
    ck_assert(!fsm_trace(machine, &script, stdout, &error));
    ASSERT_CONTAINS(error.message, "UTF-16");
    fclose(script.in);
    fsm_free(machine);
}

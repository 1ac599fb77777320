/* Tests the callbacks that the runner makes to a host. The recorded traces test the order of
 * actions. */
#include "fixture.h"
#include "monkeymaze/fsm/run.h"

enum { DEEP = FSM_CHAIN_MAX + 2 };

struct witness {
    struct fsm *machine;
    struct fsm_place place;
    uint32_t stack[DEEP];
    struct fsm_runner runner;
    const char *log;
};

static void note(struct witness *witness, const char *entry)
{
    witness->log = test_format("%s%s ", witness->log, entry);
}

static void act(void *context, uint32_t action)
{
    struct witness *witness = context;
    note(witness, fsm_use(witness->machine, FSM_ACTION, action)->name);
}

static int32_t sense(void *context, uint32_t number)
{
    struct witness *witness = context;
    const char *name = fsm_use(witness->machine, FSM_SENSE, number)->name;
    note(witness, test_format("%s?", name));
    return name[0] == 'y';
}

static void suspend(void *context, uint32_t slot)
{
    note(context, test_format("suspend%u", (unsigned)slot));
}

static void resume(void *context, uint32_t slot)
{
    note(context, test_format("resume%u", (unsigned)slot));
}

static void moved(void *context, uint32_t event)
{
    struct witness *witness = context;
    const struct fsm *machine = witness->machine;
    note(witness,
         test_format("%s>%s", event == FSM_NONE ? "" : fsm_use(machine, FSM_EVENT, event)->name,
                     fsm_state_name(machine, witness->place.state)));
}

static void undefined(void *context, uint32_t event)
{
    note(context, event == FSM_NONE ? "unknown" : "undefined");
}

static const struct fsm_host watchful = {act, sense, suspend, resume, moved, undefined};
static const struct fsm_host minimal = {.act = act, .sense = sense};

/* The caller must fsm_free its machine. */
static struct witness *started(const char *text, const struct fsm_host *host, uint32_t stack_limit)
{
    struct witness *witness = test_keep(mem_alloc(1, sizeof *witness));
    witness->machine = loaded(text, FSM_TO_RUN);
    witness->log = "";
    witness->runner = (struct fsm_runner){
        witness->machine, &witness->place, witness->stack, stack_limit, host, witness,
    };
    fsm_start(&witness->runner);
    return witness;
}

static enum fsm_fault send(struct witness *witness, const char *event)
{
    witness->log = "";
    return fsm_send(&witness->runner, fsm_find_event(witness->machine, span_of(event)));
}

static void assert_answer(struct witness *witness, const char *event, const char *log)
{
    ck_assert_int_eq(send(witness, event), FSM_FINE);
    ck_assert_str_eq(witness->log, log);
}

TEST(the_host_hears_of_each_move_in_order)
{
    struct witness *witness =
        started(MAP("A Entry { inA(); } Exit { outA(); } { go B/push(C) { step(); } }"
                    "B Entry { inB(); } Exit { outB(); } { back nil { home(); } }"
                    "C Entry { inC(); } Exit { outC(); } { done pop(back) { bye(); } }"),
                &watchful, 1);
    ck_assert_str_eq(witness->log, ">A inA ");
    ck_assert_uint_eq(witness->place.previous, FSM_NONE);
    assert_answer(witness, "go", "outA step go>B inB suspend0 go>C inC ");
    ck_assert(witness->place.previous == 1 && witness->place.depth == 1);
    assert_answer(witness, "go", "undefined ");
    assert_answer(witness, "other", "unknown ");
    assert_answer(witness, "done", "outC bye done>B resume0 home ");
    ck_assert(witness->place.previous == 2 && witness->place.depth == 0);
    fsm_free(witness->machine);
}

TEST(guards_are_tried_level_by_level_and_only_as_far_as_needed)
{
    struct witness *witness =
        started(MAP("A { Default [n3() && never()] nil {} go [n1()] nil {} }"
                    "Default { Default [y4() || never()] nil { last(); } go [n2()] nil {} }"),
                &minimal, 0);
    assert_answer(witness, "go", "n1? n2? n3? y4? last ");
    assert_answer(witness, "other", "n3? y4? last ");
    fsm_free(witness->machine);
}

TEST(events_that_share_a_bit_are_told_apart)
{
    const char *others = "";
    for (int i = 0; i < 200; i++)
        others = test_format("%s e%d nil {}", others, i);
    const char *text = test_replace(MAP("B { @ } A { e70 nil { hit(); } }"), "@", others);
    struct witness *witness = started(text, &watchful, 0);
    for (int i = 0; i < 200; i++)
        assert_answer(witness, test_format("e%d", i), i == 70 ? "hit " : "undefined ");
    fsm_free(witness->machine);
}

TEST(a_fault_leaves_the_state_in_which_it_happened)
{
    struct witness *witness =
        started(MAP("A { down push(B) {} up pop {} } B { down push(A) {} }"), &minimal, 1);
    ck_assert_int_eq(send(witness, "up"), FSM_EMPTY_STACK);
    ck_assert_uint_eq(witness->place.state, 0);
    ck_assert_int_eq(send(witness, "down"), FSM_FINE);
    ck_assert_int_eq(send(witness, "down"), FSM_FULL_STACK);
    ck_assert(witness->place.state == 1 && witness->place.depth == 1);
    fsm_free(witness->machine);
}

TEST_EACH(a_chain_of_pops_has_a_limit, 2)
{
    struct witness *witness =
        started(MAP("A { down push(B) {} } B { down push(B) {} up pop(up) {} }"), &minimal, DEEP);
    for (int i = 0; i < FSM_CHAIN_MAX + _i; i++)
        ck_assert_int_eq(send(witness, "down"), FSM_FINE);
    ck_assert_int_eq(send(witness, "up"), _i == 0 ? FSM_FINE : FSM_ENDLESS_CHAIN);
    fsm_free(witness->machine);
}

/* Tests the descriptions of states and transitions that a host can read. */
#include <inttypes.h>

#include "fixture.h"
#include "support/printed.h"

static void write_actions(FILE *out, const struct fsm *machine, struct fsm_range actions)
{
    fputs(" {", out);
    for (uint32_t i = actions.first; i < actions.end; i++)
        fprintf(out, "%s;", fsm_use(machine, FSM_ACTION, i)->name);
    fputc('}', out);
}

static const char *state_name(const struct fsm *machine, uint32_t state)
{
    return state == FSM_NONE ? "-" : fsm_state_name(machine, state);
}

static void write_transition(FILE *out, const struct fsm *machine, struct fsm_transition transition)
{
    static const char *const kinds[] = {[FSM_TARGET_NIL] = "nil",
                                        [FSM_TARGET_STATE] = "state",
                                        [FSM_TARGET_PUSH] = "push",
                                        [FSM_TARGET_POP] = "pop"};
    const char *event = "Default";
    if (transition.event != FSM_NONE)
        event = fsm_use(machine, FSM_EVENT, transition.event)->name;
    ck_assert(strncmp(fsm_source(machine).start + transition.offset, event, strlen(event)) == 0);
    fprintf(out, "  %s%s %s %s %s", event, transition.is_guarded ? "?" : "", kinds[transition.kind],
            state_name(machine, transition.target), state_name(machine, transition.returns_to));
    write_actions(out, machine, transition.actions);
    fputc('\n', out);
}

static void write_state(FILE *out, const struct fsm *machine, const char *name,
                        struct fsm_state state)
{
    fprintf(out, "%s in %" PRIu32, name, state.map);
    write_actions(out, machine, state.entry_actions);
    write_actions(out, machine, state.exit_actions);
    fputc('\n', out);
    for (uint32_t i = state.transitions.first; i < state.transitions.end; i++)
        write_transition(out, machine, fsm_transition(machine, i));
}

static const char *outline(const char *text, enum fsm_purpose purpose)
{
    struct fsm *machine = loaded(text, purpose);
    struct mem_stream said;
    FILE *out = mem_stream_open(&said);
    for (uint32_t i = 0; i < fsm_state_count(machine); i++)
        write_state(out, machine, fsm_state_name(machine, i), fsm_state(machine, i));
    for (uint32_t i = 0; i < fsm_map_count(machine); i++)
        write_state(out, machine, "Default", fsm_default_state(machine, i));
    fsm_free(machine);
    return test_keep(mem_stream_close(&said));
}

TEST_EACH(a_host_can_walk_every_state_and_transition, 2)
{
    static const enum fsm_purpose purposes[] = {FSM_TO_CHECK, FSM_TO_RUN};
    const char *text = MAP("A Entry { a(); emptyStateStack(); b(); } Exit { c(); } {\n"
                           "  Default nil { emptyStateStack(); }\n"
                           "  go [ready()] B { emptyStateStack(); d(); }\n"
                           "  dive push(N::C) {} go jump(A) {} leap B/push(N::C) { e(); f(); } }\n"
                           "Default { go nil { g(); } }\n"
                           "B {}\n"
                           "%% %map N %%\n"
                           "C Entry { h(); } Entry { ignored(); } { up pop(go) { i(); } }");
    ck_assert_str_eq(outline(text, purposes[_i]), "A in 0 {a;b;} {c;}\n"
                                                  "  go? state B - {d;}\n"
                                                  "  go state A - {}\n"
                                                  "  dive push C - {}\n"
                                                  "  leap push C B {e;f;}\n"
                                                  "  Default nil - - {}\n"
                                                  "B in 0 {} {}\n"
                                                  "C in 1 {h;} {}\n"
                                                  "  up pop - - {i;}\n"
                                                  "Default in 0 {} {}\n"
                                                  "  go nil - - {g;}\n"
                                                  "Default in 1 {} {}\n");
}

static const char *warned(bool show_warnings)
{
    struct fsm *machine = loaded(MAP("A {\n  go A {} }"), FSM_TO_RUN);
    struct diagnostics diagnostics = {0};
    struct fsm_report report = {.diagnostics = &diagnostics, .show_warnings = show_warnings};
    fsm_warn(machine, &report, fsm_transition(machine, 0).offset, "'%s' never comes", "go");
    fsm_free(machine);
    ck_assert_uint_eq(report.warnings, 1);
    ck_assert_uint_eq(report.errors, 0);
    return printed_diagnostics(&diagnostics);
}

TEST(a_host_s_warning_is_always_counted_and_shown_if_asked_for)
{
    ck_assert_str_eq(warned(true),
                     "t.sm:3:3: warning: 'go' never comes\n      go A {} }\n      ^\n");
    ck_assert_str_eq(warned(false), "");
}

#include "monkeymaze/fsm/machine.h"

#include <inttypes.h>
#include <stdlib.h>

#include "load.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"

static struct fsm *blank_machine(const char *file, struct span text)
{
    struct fsm *machine = mem_alloc(1, sizeof *machine);
    machine->file = mem_string(file);
    machine->source = mem_copy(text.start, text.length);
    machine->length = (uint32_t)text.length;
    machine->words = mem_alloc(text.length + 1, 1);
    return machine;
}

struct fsm *fsm_load(const char *file, struct span text, enum fsm_purpose purpose,
                     struct fsm_report *report)
{
    const bool fits = text.length <= FSM_FILE_LIMIT;
    span_skip(&text, BYTE_ORDER_MARK);
    struct fsm_report own = {.diagnostics = report->diagnostics,
                             .show_warnings = report->show_warnings};
    if (!fits)
        text = span_of("");
    const struct load load = {blank_machine(file, text), &own};
    if (!fits)
        fsm_error(load.machine, &own, 0, "the file is larger than the limit of 1 MB");
    else if (parse_file(&load, purpose))
        link_machine(&load);
    if (own.errors == 0)
        lint_machine(&load);
    report->errors += own.errors;
    report->warnings += own.warnings;
    if (own.errors == 0)
        return load.machine;
    fsm_free(load.machine);
    return NULL;
}

void fsm_free(struct fsm *machine)
{
    if (!machine)
        return;
    for (size_t kind = 0; kind < USE_KINDS; kind++)
        free(machine->uses[kind]);
    names_release(&machine->events);
    free(machine->code);
    free(machine->steps);
    free(machine->transitions);
    free(machine->states);
    free(machine->maps);
    free(machine->words);
    free(machine->source);
    free(machine->file);
    free(machine);
}

const char *fsm_file(const struct fsm *machine)
{
    return machine->file;
}

struct span fsm_source(const struct fsm *machine)
{
    return (struct span){machine->source, machine->length};
}

static void print_count(FILE *out, uint32_t count, const char *noun, char after)
{
    fprintf(out, " %" PRIu32 " %s%s%c", count, noun, count == 1 ? "" : "s", after);
}

void fsm_print_counts(FILE *out, const struct fsm *machine)
{
    quote_terminal(out, span_of(machine->file));
    fputc(':', out);
    print_count(out, machine->map_count, "map", ',');
    print_count(out, machine->state_count, "state", ',');
    print_count(out, machine->transition_count, "transition", '\n');
}

uint32_t fsm_state_count(const struct fsm *machine)
{
    return machine->state_count;
}

uint32_t fsm_start_state(const struct fsm *machine)
{
    return machine->start.state;
}

const char *fsm_state_name(const struct fsm *machine, uint32_t state)
{
    return word_string(machine, machine->states[state].name);
}

const char *fsm_state_map(const struct fsm *machine, uint32_t state)
{
    return word_string(machine, machine->maps[machine->states[state].map].name);
}

bool fsm_state_is_end(const struct fsm *machine, uint32_t state)
{
    const struct fsm_range own = machine->states[state].transitions;
    return own.first == own.end;
}

uint32_t fsm_use_count(const struct fsm *machine, enum fsm_use_kind kind)
{
    return machine->use_counts[kind];
}

const struct fsm_use *fsm_use(const struct fsm *machine, enum fsm_use_kind kind, uint32_t index)
{
    return &machine->uses[kind][index];
}

uint32_t fsm_find_event(const struct fsm *machine, struct span name)
{
    return names_find(&machine->events, 0, name);
}

/* Actions are numbered in the order of the file, so the actions of one block have consecutive
 * numbers. */
static struct fsm_range actions_in(const struct fsm *machine, struct fsm_range steps)
{
    struct fsm_range actions = {0, 0};
    for (uint32_t i = steps.first; i < steps.end; i++) {
        const uint32_t action = machine->steps[i].action;
        if (action == FSM_NONE)
            continue;
        if (actions.first == actions.end)
            actions.first = action;
        actions.end = action + 1;
    }
    return actions;
}

static struct fsm_state describe_state(const struct fsm *machine, const struct state *state,
                                       uint32_t map)
{
    return (struct fsm_state){
        .map = map,
        .entry_actions = actions_in(machine, state->entry),
        .exit_actions = actions_in(machine, state->exit),
        .transitions = state->transitions,
    };
}

uint32_t fsm_map_count(const struct fsm *machine)
{
    return machine->map_count;
}

struct fsm_state fsm_state(const struct fsm *machine, uint32_t state)
{
    return describe_state(machine, &machine->states[state], machine->states[state].map);
}

struct fsm_state fsm_default_state(const struct fsm *machine, uint32_t map)
{
    return describe_state(machine, &machine->maps[map].default_state, map);
}

struct fsm_transition fsm_transition(const struct fsm *machine, uint32_t number)
{
    const struct transition *transition = &machine->transitions[number];
    struct fsm_transition result = {
        .event = transition->event,
        .offset = offset_of(machine, transition->name),
        .is_guarded = transition->guard.length > 0,
        .kind = FSM_TARGET_NIL,
        .target = transition->target.state,
        .returns_to = FSM_NONE,
        .actions = actions_in(machine, transition->steps),
    };
    if (transition->pops) {
        result.kind = FSM_TARGET_POP;
    } else if (transition->pushed.state != FSM_NONE) {
        result.kind = FSM_TARGET_PUSH;
        result.target = transition->pushed.state;
        result.returns_to = transition->target.state;
    } else if (transition->target.state != FSM_NONE) {
        result.kind = FSM_TARGET_STATE;
    }
    return result;
}

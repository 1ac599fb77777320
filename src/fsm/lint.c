/* Warns about unreachable states, transitions that can never fire, and pop events that nothing
 * handles. */
#include <stdlib.h>

#include "load.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"

/* A breadth-first search from the start state. */
struct search {
    const struct fsm *machine;
    bool *reached, *map_reached;
    uint32_t *queue;
    uint32_t queued;
};

static void reach(struct search *search, uint32_t state)
{
    if (state == FSM_NONE || search->reached[state])
        return;
    search->reached[state] = true;
    search->queue[search->queued++] = state;
}

static void follow(struct search *search, const struct state *state)
{
    for (uint32_t i = state->transitions.first; i < state->transitions.end; i++) {
        reach(search, search->machine->transitions[i].target.state);
        reach(search, search->machine->transitions[i].pushed.state);
    }
}

static void explore(struct search *search)
{
    const struct fsm *machine = search->machine;
    reach(search, machine->start.state);
    for (uint32_t i = 0; i < search->queued; i++) {
        const struct state *state = &machine->states[search->queue[i]];
        follow(search, state);
        if (!search->map_reached[state->map])
            follow(search, &machine->maps[state->map].default_state);
        search->map_reached[state->map] = true;
    }
}

static void find_unreachable_states(const struct load *load)
{
    const struct fsm *machine = load->machine;
    struct search search = {
        .machine = machine,
        .reached = mem_alloc(machine->state_count, sizeof(bool)),
        .map_reached = mem_alloc(machine->map_count, sizeof(bool)),
        .queue = mem_alloc(machine->state_count, sizeof(uint32_t)),
    };
    explore(&search);
    for (uint32_t i = 0; i < machine->state_count; i++)
        if (!search.reached[i])
            warn_at(load, machine->states[i].name.start, "state '%.*s' is unreachable",
                    SPAN_SHOWN(machine->states[i].name));
    free(search.reached);
    free(search.map_reached);
    free(search.queue);
}

static void find_dead_alternatives(const struct load *load)
{
    const struct fsm *machine = load->machine;
    bool *always_taken = mem_alloc(machine->length, sizeof(bool)); /* by signature */
    for (uint32_t i = 0; i < machine->transition_count; i++) {
        const struct transition *transition = &machine->transitions[i];
        if (always_taken[transition->signature])
            warn_at(load, transition->name.start,
                    "this alternative can never fire: an earlier '%.*s' has no guard",
                    SPAN_SHOWN(transition->name));
        if (transition->guard.length == 0)
            always_taken[transition->signature] = true;
    }
    free(always_taken);
}

static void warn_of_pop_event(const struct load *load, struct span name, const bool *handled)
{
    const struct fsm *machine = load->machine;
    struct suggestion nearest = suggest_for(name);
    if (hint_is_affordable(machine, load->report->warnings, name))
        for (uint32_t i = 0; i < machine->use_counts[FSM_EVENT]; i++)
            if (handled[i])
                suggest_consider(&nearest, span_of(machine->uses[FSM_EVENT][i].name));
    warn_at(load, name.start, "nothing handles the pop event '%.*s'%s", SPAN_SHOWN(name),
            nearest.hint);
}

static void find_unhandled_pop_events(const struct load *load)
{
    const struct fsm *machine = load->machine;
    for (uint32_t i = 0; i < machine->transition_count; i++)
        if (machine->transitions[i].event == ANY_EVENT)
            return; /* a Default transition may handle any of them */
    bool *handled = mem_alloc(machine->use_counts[FSM_EVENT], sizeof(bool));
    for (uint32_t i = 0; i < machine->transition_count; i++)
        handled[machine->transitions[i].event] = true;
    for (uint32_t i = 0; i < machine->transition_count; i++) {
        const struct transition *pop = &machine->transitions[i];
        if (pop->pop_name.length > 0 && (pop->pop_event == ANY_EVENT || !handled[pop->pop_event]))
            warn_of_pop_event(load, pop->pop_name, handled);
    }
    free(handled);
}

void lint_machine(const struct load *load)
{
    find_unreachable_states(load);
    find_dead_alternatives(load);
    find_unhandled_pop_events(load);
}

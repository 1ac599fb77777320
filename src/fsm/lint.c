#include <stdlib.h>

#include "check.h"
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
            follow(search, &machine->maps[state->map].fallback);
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
            caution(load, machine->states[i].name.start, "state '%.*s' is unreachable",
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
            caution(load, transition->name.start,
                    "this alternative can never fire: an earlier '%.*s' has no guard",
                    SPAN_SHOWN(transition->name));
        always_taken[transition->signature] |= transition->guard.length == 0;
    }
    free(always_taken);
}

static void unhandled_reply(const struct load *load, struct span reply, const bool *handled)
{
    const struct fsm *machine = load->machine;
    struct suggestion nearest = suggest_for(reply);
    const bool hints = hint_is_affordable(machine, load->report->warnings, reply);
    for (uint32_t i = 0; hints && i < machine->use_counts[FSM_EVENT]; i++)
        if (handled[i])
            suggest_consider(&nearest, span_of(machine->uses[FSM_EVENT][i].name));
    caution(load, reply.start, "nothing handles the pop event '%.*s'%s", SPAN_SHOWN(reply),
            nearest.hint);
}

static void find_unhandled_replies(const struct load *load)
{
    const struct fsm *machine = load->machine;
    bool *handled = mem_alloc(machine->use_counts[FSM_EVENT], sizeof(bool));
    bool any_is_handled = false;
    for (uint32_t i = 0; i < machine->transition_count; i++) {
        const uint32_t event = machine->transitions[i].event;
        *(event == ANY_EVENT ? &any_is_handled : &handled[event]) = true;
    }
    for (uint32_t i = 0; !any_is_handled && i < machine->transition_count; i++) {
        const struct transition *pop = &machine->transitions[i];
        if (pop->reply.length > 0 && (pop->reply_event == ANY_EVENT || !handled[pop->reply_event]))
            unhandled_reply(load, pop->reply, handled);
    }
    free(handled);
}

void lint_machine(const struct load *load)
{
    find_unreachable_states(load);
    find_dead_alternatives(load);
    find_unhandled_replies(load);
}

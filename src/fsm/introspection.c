/* What a host may see of a machine's states and transitions. */
#include "tables.h"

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

#include "monkeymaze/fsm/run.h"

#include "tables.h"

/* At each depth of parentheses, at most two left operands are on the stack, as in a == b < c. */
enum { SAVED_MAX = 2 * (FSM_NESTING_MAX + 1) };

/* `orders` is a bit set of enum order values. */
static bool is_in_order(int32_t left, int32_t right, int32_t orders)
{
    if (left == right)
        return orders & ORDER_EQUAL;
    if (left < right)
        return orders & ORDER_LESS;
    return orders & ORDER_GREATER;
}

static bool guard_holds(const struct fsm_runner *runner, struct fsm_range code)
{
    int32_t saved[SAVED_MAX] = {0};
    size_t saved_count = 0;
    int32_t value = 0;
    uint32_t next = code.first;
    while (next < code.end) {
        const struct instruction instruction = runner->machine->code[next++];
        switch (instruction.opcode) {
        case OP_NUMBER:
            value = instruction.operand;
            break;
        case OP_SENSE:
            value = runner->host->sense(runner->context, (uint32_t)instruction.operand);
            break;
        case OP_NOT:
            value = value == 0;
            break;
        case OP_TRUTH:
            value = value != 0;
            break;
        case OP_AND:
            if (value == 0)
                next = (uint32_t)instruction.operand;
            break;
        case OP_OR:
            if (value != 0)
                next = (uint32_t)instruction.operand;
            break;
        case OP_SAVE:
            saved[saved_count++] = value;
            break;
        case OP_COMPARE:
            saved_count--;
            value = is_in_order(saved[saved_count], value, instruction.operand);
            break;
        }
    }
    return value != 0;
}

/* Uses binary search to find the first of the sorted `rows` whose event is at least `event`. */
static uint32_t first_for(const struct transition *transitions, struct fsm_range rows,
                          uint32_t event)
{
    while (rows.first < rows.end) {
        const uint32_t middle = rows.first + (rows.end - rows.first) / 2;
        if (transitions[middle].event < event)
            rows.first = middle + 1;
        else
            rows.end = middle;
    }
    return rows.first;
}

static const struct transition *choose_in(const struct fsm_runner *runner,
                                          const struct state *state, uint32_t event)
{
    const struct transition *transitions = runner->machine->transitions;
    for (uint32_t i = first_for(transitions, state->transitions, event);
         i < state->transitions.end && transitions[i].event == event; i++) {
        const struct fsm_range code = transitions[i].code;
        if (code.first == code.end || guard_holds(runner, code))
            return &transitions[i];
    }
    return NULL;
}

/* Follows the order of SMC. It looks for the event in the current state and then in the Default
 * state, and then looks for a Default transition in the same two states. */
static const struct transition *choose(const struct fsm_runner *runner, uint32_t event)
{
    const struct state *state = &runner->machine->states[runner->place->state];
    const struct state *default_state = &runner->machine->maps[state->map].default_state;
    const struct transition *chosen = NULL;
    if (event != ANY_EVENT) {
        chosen = choose_in(runner, state, event);
        if (!chosen)
            chosen = choose_in(runner, default_state, event);
    }
    if (!chosen)
        chosen = choose_in(runner, state, ANY_EVENT);
    if (!chosen)
        chosen = choose_in(runner, default_state, ANY_EVENT);
    return chosen;
}

static void perform(const struct fsm_runner *runner, struct fsm_range steps)
{
    for (uint32_t i = steps.first; i < steps.end; i++) {
        const uint32_t action = runner->machine->steps[i].action;
        if (action == FSM_NONE) /* emptyStateStack() */
            runner->place->depth = 0;
        else
            runner->host->act(runner->context, action);
    }
}

static void notify(const struct fsm_runner *runner, void (*callback)(void *, uint32_t),
                   uint32_t number)
{
    if (callback)
        callback(runner->context, number);
}

static void move(const struct fsm_runner *runner, uint32_t state, uint32_t event)
{
    runner->place->previous = runner->place->state;
    runner->place->state = state;
    notify(runner, runner->host->moved, event);
}

static void enter(const struct fsm_runner *runner, uint32_t state, uint32_t event)
{
    move(runner, state, event);
    perform(runner, runner->machine->states[state].entry);
}

static enum fsm_fault push(const struct fsm_runner *runner, uint32_t state, uint32_t event)
{
    struct fsm_place *place = runner->place;
    if (place->depth >= runner->stack_limit)
        return FSM_FULL_STACK;
    const uint32_t slot = place->depth++;
    runner->stack[slot] = place->state;
    notify(runner, runner->host->suspend, slot);
    enter(runner, state, event);
    return FSM_FINE;
}

static enum fsm_fault pop(const struct fsm_runner *runner, uint32_t event)
{
    if (runner->place->depth == 0)
        return FSM_EMPTY_STACK;
    const uint32_t slot = --runner->place->depth;
    move(runner, runner->stack[slot], event);
    notify(runner, runner->host->resume, slot);
    return FSM_FINE;
}

static enum fsm_fault take(const struct fsm_runner *runner, const struct transition *transition,
                           uint32_t event)
{
    const bool moves = transition->target.state != FSM_NONE;
    if (moves || transition->pops)
        perform(runner, runner->machine->states[runner->place->state].exit);
    perform(runner, transition->steps);
    if (moves)
        enter(runner, transition->target.state, event);
    if (transition->pushed.state != FSM_NONE)
        return push(runner, transition->pushed.state, event);
    if (transition->pops)
        return pop(runner, event);
    return FSM_FINE;
}

static enum fsm_fault deliver(const struct fsm_runner *runner, uint32_t event)
{
    for (unsigned pops = 0; pops <= FSM_CHAIN_MAX; pops++) {
        const struct transition *transition = choose(runner, event);
        if (!transition) {
            notify(runner, runner->host->undefined, event);
            return FSM_FINE;
        }
        const enum fsm_fault fault = take(runner, transition, event);
        if (fault != FSM_FINE || transition->pop_name.length == 0)
            return fault;
        event = transition->pop_event;
    }
    return FSM_ENDLESS_CHAIN;
}

void fsm_start(const struct fsm_runner *runner)
{
    *runner->place = (struct fsm_place){.state = FSM_NONE};
    enter(runner, runner->machine->start.state, FSM_NONE);
}

/* Most states ignore most events, so one bit test rejects those events without a search. */
enum fsm_fault fsm_send(const struct fsm_runner *runner, uint32_t event)
{
    if (runner->machine->states[runner->place->state].event_bits & event_bit(event))
        return deliver(runner, event);
    notify(runner, runner->host->undefined, event);
    return FSM_FINE;
}

const char *fsm_fault_text(enum fsm_fault fault)
{
    static const char *const texts[] = {
        [FSM_FINE] = "is fine",
        [FSM_EMPTY_STACK] = "pops an empty stack",
        [FSM_FULL_STACK] = "pushes onto a full stack",
        [FSM_ENDLESS_CHAIN] = "sends events without end",
    };
    return texts[fault];
}

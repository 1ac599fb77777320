#include "monkeymaze/fsm/run.h"

#include "tables.h"

/* Inside each pair of parentheses, and outside them all, an == and a < can be waiting. */
enum { SAVED_MAX = 2 * (FSM_NESTING_MAX + 1) };

static enum order order_of(int32_t left, int32_t right)
{
    if (left == right)
        return ORDER_EQUAL;
    return left < right ? ORDER_LESS : ORDER_GREATER;
}

static bool guard_holds(const struct fsm_runner *runner, struct fsm_range code)
{
    int32_t saved[SAVED_MAX] = {0};
    size_t saved_count = 0;
    int32_t value = 0;
    for (uint32_t next = code.first; next < code.end;) {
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
        case OP_OR:
            if ((value != 0) == (instruction.opcode == OP_OR))
                next = (uint32_t)instruction.operand;
            break;
        case OP_SAVE:
            saved[saved_count++] = value;
            break;
        case OP_COMPARE:
            value = (instruction.operand & (int32_t)order_of(saved[--saved_count], value)) != 0;
            break;
        }
    }
    return value != 0;
}

/* The first of the sorted `rows` whose event is not below `event`. */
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

static const struct transition *choose(const struct fsm_runner *runner, uint32_t event)
{
    const struct state *state = &runner->machine->states[runner->place->state];
    const struct state *fallback = &runner->machine->maps[state->map].fallback;
    for (;; event = ANY_EVENT) {
        const struct transition *chosen = choose_in(runner, state, event);
        if (!chosen)
            chosen = choose_in(runner, fallback, event);
        if (chosen || event == ANY_EVENT)
            return chosen;
    }
}

static void perform(const struct fsm_runner *runner, struct fsm_range steps)
{
    for (uint32_t i = steps.first; i < steps.end; i++) {
        const uint32_t action = runner->machine->steps[i].action;
        if (action == FSM_NONE)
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
    return transition->pops ? pop(runner, event) : FSM_FINE;
}

static enum fsm_fault deliver(const struct fsm_runner *runner, uint32_t event)
{
    for (unsigned replies = 0; replies <= FSM_CHAIN_MAX; replies++) {
        const struct transition *transition = choose(runner, event);
        if (!transition) {
            notify(runner, runner->host->undefined, event);
            return FSM_FINE;
        }
        const enum fsm_fault fault = take(runner, transition, event);
        if (fault != FSM_FINE || transition->reply.length == 0)
            return fault;
        event = transition->reply_event;
    }
    return FSM_ENDLESS_CHAIN;
}

void fsm_start(const struct fsm_runner *runner)
{
    *runner->place = (struct fsm_place){.state = FSM_NONE};
    enter(runner, runner->machine->start.state, FSM_NONE);
}

/* Most events mean nothing to most states, and those are turned away by the test of one bit. */
enum fsm_fault fsm_send(const struct fsm_runner *runner, uint32_t event)
{
    if (runner->machine->states[runner->place->state].heeded & event_bit(event))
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

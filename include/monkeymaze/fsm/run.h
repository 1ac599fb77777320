/* Runs a machine that was loaded with FSM_TO_RUN. The runner stores no state and allocates no
 * memory. The caller owns the current state and the stack, and the host's callbacks implement the
 * actions and senses. */
#ifndef MONKEYMAZE_FSM_RUN_H
#define MONKEYMAZE_FSM_RUN_H

#include "monkeymaze/fsm/machine.h"

enum { FSM_CHAIN_MAX = 4096 }; /* the most pop events that one event may cause */

struct fsm_place {
    uint32_t state;
    uint32_t previous; /* FSM_NONE at first */
    uint32_t depth;    /* states saved by a push */
};

/* A callback must not call the runner. If an action raises an event, the host must queue it. */
struct fsm_host {
    void (*act)(void *context, uint32_t action);     /* the number of an FSM_ACTION */
    int32_t (*sense)(void *context, uint32_t sense); /* the number of an FSM_SENSE */

    /* The remaining callbacks may be NULL. `slot` is the stack index of the state that is saved or
     * restored. A push calls `suspend` and then `moved`, and a pop calls `moved` and then
     * `resume`. */

    /* This is called on a push, before the new state's Entry actions. */
    void (*suspend)(void *context, uint32_t slot);
    /* This is called on a pop, after its actions and before its event is sent. */
    void (*resume)(void *context, uint32_t slot);
    /* This is called when the state has just been set, before any Entry actions. */
    void (*moved)(void *context, uint32_t event);
    /* This is called when no transition accepts the event. */
    void (*undefined)(void *context, uint32_t event);
};

struct fsm_runner {
    const struct fsm *machine;
    struct fsm_place *place;
    uint32_t *stack; /* room for `stack_limit` states */
    uint32_t stack_limit;
    const struct fsm_host *host;
    void *context;
};

/* After a fault, `place->state` is the state in which it happened. */
enum fsm_fault { FSM_FINE, FSM_EMPTY_STACK, FSM_FULL_STACK, FSM_ENDLESS_CHAIN };

/* Resets the place to the start state, calls `moved` with FSM_NONE, and runs the state's Entry. */
void fsm_start(const struct fsm_runner *runner);

/* `event` is the number of an FSM_EVENT use. Pass FSM_NONE for an event that the file does not
 * mention, which only a Default transition can accept. */
enum fsm_fault fsm_send(const struct fsm_runner *runner, uint32_t event);

/* Describes a fault with a phrase that follows the state's name, such as "pops an empty stack". */
const char *fsm_fault_text(enum fsm_fault fault);

#endif

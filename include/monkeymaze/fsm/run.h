/* Running a machine that was loaded FSM_TO_RUN. The runner keeps nothing and allocates nothing:
 * where a machine has got to is the caller's value, and what its words mean is the host's. */
#ifndef MONKEYMAZE_FSM_RUN_H
#define MONKEYMAZE_FSM_RUN_H

#include "monkeymaze/fsm/machine.h"

enum { FSM_CHAIN_MAX = 4096 }; /* events that pops may send in answer to one event */

struct fsm_place {
    uint32_t state;
    uint32_t previous; /* FSM_NONE at first */
    uint32_t depth;    /* states saved by a push */
};

/* No callback may call back into the runner: a host queues the events that actions raise. */
struct fsm_host {
    void (*act)(void *context, uint32_t action);     /* the number of an FSM_ACTION */
    int32_t (*sense)(void *context, uint32_t sense); /* the number of an FSM_SENSE */

    /* The rest may be NULL. `slot` is the place on the stack of the state saved or returned to.
     * A push calls `suspend` and then `moved`; a pop calls `moved` and then `resume`. */
    void (*suspend)(void *context, uint32_t slot); /* a push, just before the new state's Entry */
    void (*resume)(void *context, uint32_t slot);  /* a pop, after its actions, before its event */
    void (*moved)(void *context, uint32_t event);  /* the state was just set, before any Entry */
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

/* `event` is the number of an FSM_EVENT, or FSM_NONE for a name that the file does not mention,
 * which only a Default transition can take. */
enum fsm_fault fsm_send(const struct fsm_runner *runner, uint32_t event);

/* What the state did wrong, such as "pops an empty stack". */
const char *fsm_fault_text(enum fsm_fault fault);

#endif

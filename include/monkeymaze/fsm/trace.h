/* Running a machine with no world around it: events come from a script, and actions are printed. */
#ifndef MONKEYMAZE_FSM_TRACE_H
#define MONKEYMAZE_FSM_TRACE_H

#include "monkeymaze/fsm/machine.h"

enum { FSM_TRACE_STACK_MAX = 1024, FSM_TRACE_LINE_MAX = 4096 };

/* Each line is an event and then the guards that hold for it, as NAME or NAME=INTEGER. */
struct fsm_script {
    char *const *events; /* one line each */
    size_t event_count;
    FILE *in;            /* read if `event_count` is 0; may be NULL */
    bool result_only;    /* stop at the first end state, and print only the last state */
    bool show_arguments; /* "action after(200)" and "action scan()", instead of the bare names */
    /* A warning about a guard that the machine never asks about is written here at once, because
     * the user may be typing the events. It may be NULL. */
    FILE *warnings;
};

/* The machine must have been loaded FSM_TO_RUN. False after a fault or a bad line, and also, with
 * an empty message, if `result_only` and the events ran out before an end state. */
bool fsm_trace(const struct fsm *machine, const struct fsm_script *script, FILE *out,
               struct error *error);

#endif

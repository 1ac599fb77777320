/* Runs a machine outside the game, for `monkeymaze fsm run`. The events come from a script, and the
 * actions are printed. */
#ifndef MONKEYMAZE_FSM_TRACE_H
#define MONKEYMAZE_FSM_TRACE_H

#include "monkeymaze/fsm/machine.h"

enum { FSM_TRACE_STACK_MAX = 1024, FSM_TRACE_LINE_MAX = 4096 };

/* Each line of a script is an event followed by the values of senses, as NAME=INTEGER or as NAME
 * for the value 1. All other senses are 0. */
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

/* The machine must have been loaded with FSM_TO_RUN. Returns false after a fault or an invalid
 * line. It also returns false, with an empty message, if `result_only` is set and the events run
 * out before an end state is reached. */
bool fsm_trace(const struct fsm *machine, const struct fsm_script *script, FILE *out,
               struct error *error);

#endif

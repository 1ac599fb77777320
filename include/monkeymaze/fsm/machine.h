/* Loads a state machine that is written in the language of SMC, the State Machine Compiler. A
 * loaded machine never changes, so any number of creatures can share it. run.h runs it. */
#ifndef MONKEYMAZE_FSM_MACHINE_H
#define MONKEYMAZE_FSM_MACHINE_H

#include <stdio.h>

#include "monkeymaze/base/diagnostics.h"
#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

#define FSM_NONE UINT32_MAX

enum {
    FSM_FILE_LIMIT = 1024 * 1024,
    FSM_NESTING_MAX = 64,  /* of comments, and of brackets in guards, arguments and types */
    FSM_ARGUMENTS_MAX = 4, /* the number that are stored; an action may have more */
    FSM_MESSAGES_MAX = 20, /* the most errors, and the most warnings, shown for one file */
};

struct fsm;

/* Counts a machine's errors and warnings, and adds the first FSM_MESSAGES_MAX of each to a list.
 * A message reads "FILE:LINE:COLUMN: error: cause", and its excerpt is that line and a caret. */
struct fsm_report {
    struct diagnostics *diagnostics;
    bool show_warnings;
    uint32_t errors; /* both counts include messages that were not shown */
    uint32_t warnings;
};

enum fsm_purpose {
    FSM_TO_CHECK, /* guards and arguments may be any text */
    FSM_TO_RUN,   /* guards and arguments must be ones that run.h can evaluate */
};

/* Returns NULL if there was an error. The file name and the text are copied. The caller must call
 * fsm_free. */
struct fsm *fsm_load(const char *file, struct span text, enum fsm_purpose purpose,
                     struct fsm_report *report);
void fsm_free(struct fsm *machine); /* takes NULL */

const char *fsm_file(const struct fsm *machine);
struct span fsm_source(const struct fsm *machine);

/* Prints a line such as "FILE: 1 map, 3 states, 4 transitions". */
void fsm_print_counts(FILE *out, const struct fsm *machine);

/* Writes a diagram of the machine in Graphviz's DOT language. */
void fsm_write_dot(FILE *out, const struct fsm *machine);

/* States are numbered from 0 in the order of the file; Default states are not among them. */
uint32_t fsm_state_count(const struct fsm *machine);
uint32_t fsm_start_state(const struct fsm *machine);
const char *fsm_state_name(const struct fsm *machine, uint32_t state);
const char *fsm_state_map(const struct fsm *machine, uint32_t state);
/* Returns whether the state has no transitions of its own. */
bool fsm_state_is_end(const struct fsm *machine, uint32_t state);

/* A use is a name in the machine's file that the host must give a meaning to. The host is the code
 * that runs the machine. A sense is a function that a guard calls. */
enum fsm_use_kind {
    FSM_EVENT,     /* one for each name that a transition waits for or a pop sends; not Default */
    FSM_POP_EVENT, /* one for each pop(event) */
    FSM_ACTION,    /* one for each call; not the built-in emptyStateStack() */
    FSM_SENSE,     /* one for each name() in a guard; only if loaded to run */
};

struct fsm_use {
    const char *name;        /* without any "ctxt." */
    uint32_t offset;         /* in the source, for fsm_error */
    uint32_t argument_count; /* of an action, if loaded to run */
    int32_t arguments[FSM_ARGUMENTS_MAX];
};

/* The uses of each kind are numbered from 0 in the order of the file. */
uint32_t fsm_use_count(const struct fsm *machine, enum fsm_use_kind kind);
const struct fsm_use *fsm_use(const struct fsm *machine, enum fsm_use_kind kind, uint32_t index);

/* Returns the number of the FSM_EVENT use with this name, or FSM_NONE. */
uint32_t fsm_find_event(const struct fsm *machine, struct span name);

/* Numbers from `first` up to, but not including, `end`. */
struct fsm_range {
    uint32_t first, end;
};

/* A host uses the next two structs to find transitions that can never fire in its world. */
struct fsm_state {
    uint32_t map;
    struct fsm_range entry_actions, exit_actions; /* numbers of FSM_ACTION uses */
    struct fsm_range transitions; /* grouped by event, in the order in which they are tried */
};

enum fsm_target { FSM_TARGET_NIL, FSM_TARGET_STATE, FSM_TARGET_PUSH, FSM_TARGET_POP };

struct fsm_transition {
    uint32_t event;  /* FSM_NONE for a Default transition */
    uint32_t offset; /* of the event's name in the source */
    bool is_guarded;
    enum fsm_target kind;     /* a jump is FSM_TARGET_STATE */
    uint32_t target;          /* the state that is entered or pushed; FSM_NONE for nil and pop */
    uint32_t returns_to;      /* the T of T/push(S); otherwise FSM_NONE */
    struct fsm_range actions; /* numbers of FSM_ACTION uses */
};

uint32_t fsm_map_count(const struct fsm *machine);
struct fsm_state fsm_state(const struct fsm *machine, uint32_t state);
struct fsm_transition fsm_transition(const struct fsm *machine, uint32_t number);

/* If the map has no Default state, this returns a state without transitions. */
struct fsm_state fsm_default_state(const struct fsm *machine, uint32_t map);

/* Lets a host report an error of its own, such as an action that it does not have. */
void fsm_error(const struct fsm *machine, struct fsm_report *report, uint32_t offset,
               const char *format, ...) PRINTF_LIKE(4);

/* Works like fsm_error for a warning. The warning is counted even if the report does not show
 * warnings. */
void fsm_warn(const struct fsm *machine, struct fsm_report *report, uint32_t offset,
              const char *format, ...) PRINTF_LIKE(4);

#endif

/* The tables of a loaded machine. The parser fills them, the linker resolves names to numbers, and
 * all other code only reads them. Every span points into the machine's `source`. */
#ifndef MONKEYMAZE_FSM_TABLES_H
#define MONKEYMAZE_FSM_TABLES_H

#include "monkeymaze/fsm/machine.h"
#include "names.h"

/* This is the event number of a Default transition. It sorts after all other events. */
#define ANY_EVENT FSM_NONE

enum { USE_KINDS = FSM_SENSE + 1 };

/* One statement of a block. */
struct step {
    struct span text;
    uint32_t action; /* FSM_NONE for emptyStateStack() */
};

/* A guard is compiled to instructions that work on a single value. The left operand of a comparison
 * is kept on a stack while the right operand is evaluated. */
enum opcode {
    OP_NUMBER, /* value = operand */
    OP_SENSE,  /* value = the host's result for sense number `operand` */
    OP_NOT,
    OP_TRUTH, /* value = 0 or 1 */
    OP_AND,   /* go to `operand` if the value is 0 */
    OP_OR,    /* go to `operand` unless it is 0 */
    OP_SAVE,  /* push the value on the stack */
    OP_COMPARE,
};

/* The operand of OP_COMPARE is a bit set of the orderings that make the comparison true. */
enum order { ORDER_LESS = 1, ORDER_EQUAL = 2, ORDER_GREATER = 4 };

struct instruction {
    enum opcode opcode;
    int32_t operand;
};

struct state_reference {
    struct span name; /* as written; empty if there is none */
    uint32_t state;   /* once linked; FSM_NONE if there is none */
};

/* A transition without a target, a push or a pop is a `nil` transition. One that has both a target
 * and a push is written `T/push(S)`. */
struct transition {
    struct span name;
    struct span parameters; /* between the parentheses */
    struct span guard;      /* trimmed; empty if there is none */
    uint32_t event;
    uint32_t signature; /* equal for the alternatives of one transition in one state */
    struct fsm_range code;
    struct fsm_range steps;
    struct state_reference target, pushed;
    bool pops;
    struct span pop_name; /* the name of the event that the pop sends, or empty */
    uint32_t pop_event;
};

struct state {
    struct span name; /* empty for the Default state of a map that has none */
    uint32_t map;
    struct fsm_range entry, exit;
    struct fsm_range transitions; /* once linked, sorted by event and then by place in the file */
    /* This has the event_bit of each event that the state or its map's Default state may accept. */
    uint64_t event_bits;
};

struct map {
    struct span name;
    struct fsm_range states;
    struct state default_state;
};

struct fsm {
    char *file;
    char *source;
    uint32_t length;
    /* This is a copy of the source in which every byte outside a word is NUL, so that each word is
     * a C string. */
    char *words;
    struct state_reference start;

    struct map *maps;
    struct state *states;
    struct transition *transitions;
    struct step *steps;
    struct instruction *code;
    struct fsm_use *uses[USE_KINDS];
    uint32_t map_count, state_count, transition_count, step_count, code_count;
    uint32_t use_counts[USE_KINDS];
    struct names events;
};

/* If there are more than 64 events, some share a bit. That can cause a needless search, but never a
 * missed event. */
static inline uint64_t event_bit(uint32_t event)
{
    return UINT64_C(1) << (event % 64);
}

static inline uint32_t offset_of(const struct fsm *machine, struct span text)
{
    return (uint32_t)(text.start - machine->source);
}

/* Returns a word that the lexer has read, or a suffix of one, as a C string. */
static inline const char *word_string(const struct fsm *machine, struct span word)
{
    return machine->words + offset_of(machine, word);
}

#endif

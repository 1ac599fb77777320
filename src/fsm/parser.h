/* Parses the text of a machine into tables, in which states are still referred to by name. When a
 * parsing function returns false, it has reported an error and parsing stops. After a less serious
 * error, it reports it and continues. */
#ifndef MONKEYMAZE_FSM_PARSER_H
#define MONKEYMAZE_FSM_PARSER_H

#include "lexer.h"

struct parser {
    const struct load *load;
    struct fsm *machine;
    enum fsm_purpose purpose;
    struct lexer lexer;
    bool has_class;
    struct names signatures;
};

bool parse_file(const struct load *load, enum fsm_purpose purpose);

/* `scope` is any number that no other state has. */
bool parse_transition(struct parser *parser, uint32_t scope);

bool parse_block(struct parser *parser, struct fsm_range *steps);

/* Compiles the text between a guard's brackets, or reports that it cannot be run. */
struct fsm_range guard_compile(const struct load *load, struct span text);

/* Records one more use of `word`, and returns its number. */
uint32_t use_add(struct fsm *machine, enum fsm_use_kind kind, struct span word);

/* Whether it is "Default" in any letter case. */
bool is_default_state_name(struct span name);

#endif

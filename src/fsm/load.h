/* Declares the stages of loading a machine, which are parsing, linking and linting, and the
 * functions that they report errors and warnings with. */
#ifndef MONKEYMAZE_FSM_LOAD_H
#define MONKEYMAZE_FSM_LOAD_H

#include "tables.h"

/* Every stage of loading receives this. */
struct load {
    struct fsm *machine;
    struct fsm_report *report; /* counts for this file alone */
};

/* Fills the tables. Returns false if an error stopped the parse before the end of the file. */
bool parse_file(const struct load *load, enum fsm_purpose purpose);

/* Compiles the text between a guard's brackets, or reports that it cannot be run. */
struct fsm_range guard_compile(const struct load *load, struct span text);

/* Records one more use of `word`, and returns its number. */
uint32_t use_add(struct fsm *machine, enum fsm_use_kind kind, struct span word);

/* Returns whether the name is "Default" in any letter case. */
bool is_default_state_name(struct span name);

/* These run after a complete parse, and each takes time in proportion to the size of the file.
 * The second needs a machine that was linked without errors. */
void link_machine(const struct load *load);
void lint_machine(const struct load *load);

/* `at` points into the source. Returns false, so that a caller can `return fail_at(...)`. */
bool fail_at(const struct load *load, const char *at, const char *format, ...) PRINTF_LIKE(3);
void warn_at(const struct load *load, const char *at, const char *format, ...) PRINTF_LIKE(3);

bool fail_too_deep(const struct load *load, const char *at);

/* Returns whether to search for a "did you mean" hint for `wrong`, given that `earlier` messages of
 * the same severity have been reported. It returns false if the message will not be shown, or if
 * the searches would take too long in total. */
bool hint_is_affordable(const struct fsm *machine, uint32_t earlier, struct span wrong);

#endif

/* The two passes that follow a parse. Each takes time in proportion to the file. */
#ifndef MONKEYMAZE_FSM_CHECK_H
#define MONKEYMAZE_FSM_CHECK_H

#include "report.h"

/* Reports names that are repeated or unknown, numbers the rest, and orders the transitions. */
void link_machine(const struct load *load);

/* Warns of what can never happen in a machine that was linked without error. */
void lint_machine(const struct load *load);

#endif

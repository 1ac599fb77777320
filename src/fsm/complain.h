/* Errors and warnings that point into the source. */
#ifndef MONKEYMAZE_FSM_COMPLAIN_H
#define MONKEYMAZE_FSM_COMPLAIN_H

#include "tables.h"

/* What every stage of loading works on. */
struct load {
    struct fsm *machine;
    struct fsm_report *report; /* counts for this file alone */
};

/* `at` points into the source. Returns false, so that a caller can `return complain(...)`. */
bool complain(const struct load *load, const char *at, const char *format, ...) PRINTF_LIKE(3);
void caution(const struct load *load, const char *at, const char *format, ...) PRINTF_LIKE(3);

bool complain_of_nesting(const struct load *load, const char *at);

/* False once further errors will only be counted, when a costly hint would be wasted. */
bool complaints_are_shown(const struct load *load);

#endif

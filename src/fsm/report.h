/* Errors and warnings that point into the source. */
#ifndef MONKEYMAZE_FSM_REPORT_H
#define MONKEYMAZE_FSM_REPORT_H

#include "tables.h"

/* What every stage of loading works on. */
struct load {
    struct fsm *machine;
    struct fsm_report *report; /* counts for this file alone */
};

/* `at` points into the source. Returns false, so that a caller can `return fail_at(...)`. */
bool fail_at(const struct load *load, const char *at, const char *format, ...) PRINTF_LIKE(3);
void warn_at(const struct load *load, const char *at, const char *format, ...) PRINTF_LIKE(3);

bool fail_too_deep(const struct load *load, const char *at);

/* Whether a "did you mean" for `wrong` is worth looking for, after `earlier` messages of its
 * kind. It is not if the message will not be shown, or if the searches would take too long. */
bool hint_is_affordable(const struct fsm *machine, uint32_t earlier, struct span wrong);

#endif

/* Errors and warnings that point into the source. */
#ifndef MONKEYMAZE_FSM_REPORT_H
#define MONKEYMAZE_FSM_REPORT_H

#include "tables.h"

/* Every stage of loading receives this. */
struct load {
    struct fsm *machine;
    struct fsm_report *report; /* counts for this file alone */
};

/* `at` points into the source. Returns false, so that a caller can `return fail_at(...)`. */
bool fail_at(const struct load *load, const char *at, const char *format, ...) PRINTF_LIKE(3);
void warn_at(const struct load *load, const char *at, const char *format, ...) PRINTF_LIKE(3);

bool fail_too_deep(const struct load *load, const char *at);

/* Whether to search for a "did you mean" hint for `wrong`, given that `earlier` messages of the
 * same severity have been reported. It returns false if the message will not be shown, or if the
 * searches would take too long in total. */
bool hint_is_affordable(const struct fsm *machine, uint32_t earlier, struct span wrong);

#endif

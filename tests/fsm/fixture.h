/* Machines loaded from text, as "t.sm". Everything that is returned lasts until the test ends. */
#ifndef MONKEYMAZE_TESTS_FSM_FIXTURE_H
#define MONKEYMAZE_TESTS_FSM_FIXTURE_H

#include "monkeymaze/fsm/machine.h"
#include "support/test.h"

/* This text takes one line, so the states begin on line 2. */
#define HEAD "%class C %start M::A %map M %%\n"
#define MAP(states) HEAD states "\n%%\n"

/* State A has these transitions, which begin at 3:1, and state B has none. */
#define FROM_A(transitions) MAP("A { next B {}\n" transitions "\n} B {}")

/* Fails the test if it does not load. The caller must fsm_free. */
struct fsm *loaded(const char *text, enum fsm_purpose purpose);

/* Returns the errors and warnings, followed by the line of counts if the machine loaded. */
const char *checked(struct span text, enum fsm_purpose purpose);

/* What fsm_trace prints for these lines of events, then "failed: MESSAGE" if it returns false. */
const char *traced(const char *text, const char *events, bool result_only);

const char *repeated(const char *text, size_t times);
size_t occurrences(const char *text, const char *part);

#endif

/* Warnings about a machine that is valid, but cannot do what its author meant. */
#ifndef MONKEYMAZE_WORLD_WARNINGS_H
#define MONKEYMAZE_WORLD_WARNINGS_H

#include "monkeymaze/world/cast.h"

/* The cast's words must have been bound without an error. */
void warnings_give(const struct cast *cast, struct fsm_report *report);

#endif

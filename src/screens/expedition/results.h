/* The last screen of an expedition: each floor, the score, and its place among the player's others.
 */
#ifndef MONKEYMAZE_SCREENS_EXPEDITION_RESULTS_H
#define MONKEYMAZE_SCREENS_EXPEDITION_RESULTS_H

#include "app.h"
#include "monkeymaze/modes/expedition/log.h"

enum { RESULTS_LEAVE = 0, RESULTS_ANOTHER = FLOOR_COUNT + 1, RESULTS_SAME_SEED };

/* Returns one of those choices, or the number of a floor to watch. */
uint32_t results_run(struct app *app, const struct expedition_log *log);

#endif

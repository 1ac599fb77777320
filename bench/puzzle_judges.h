/* Players that try to win a puzzle without solving it. The generator uses none of this code. */
#ifndef MONKEYMAZE_BENCH_PUZZLE_JUDGES_H
#define MONKEYMAZE_BENCH_PUZZLE_JUDGES_H

#include "monkeymaze/world/level.h"

enum search_outcome { SEARCH_WON, SEARCH_IMPOSSIBLE, SEARCH_UNDECIDED };

/* Tries every command at every tick, without an echo and with no safety margin. It is valid only
 * for a level in which no creature depends on a player whom it has not noticed. */
enum search_outcome judge_search_on_foot(const struct level *level);

/* Runs straight for the key and the exit. Whenever it is noticed or meets a shut gate, it goes
 * back, sends its own run ahead as an echo, waits, and runs on. It tries several rewinds and waits
 * each time, and returns whether any combination wins unseen. */
bool judge_straight_bot_wins(const struct level *level);

#endif

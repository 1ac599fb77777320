/* Finds what keeps the pilot from winning a level, and says it in words. The cause is found by
 * experiment: a monster or a gate is in the way if the pilot wins without it. */
#ifndef MONKEYMAZE_GAME_OBSTACLE_H
#define MONKEYMAZE_GAME_OBSTACLE_H

#include "monkeymaze/game/verdict.h"

/* `failed` is the pilot's attempt at `request`. The level is not changed. */
struct explanation obstacle_find(const struct level *level, struct solve_request request,
                                 const struct search_result *failed, struct budget budget);

#endif

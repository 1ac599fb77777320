/* Finds what keeps the pilot from winning a level. */
#ifndef MONKEYMAZE_GAME_OBSTACLE_H
#define MONKEYMAZE_GAME_OBSTACLE_H

#include "monkeymaze/game/verdict.h"

/* `failed` is the pilot's attempt at `request`. The level is not changed. */
struct explanation obstacle_find(const struct level *level, struct solve_request request,
                                 const struct attempt *failed, struct progress *progress);

#endif

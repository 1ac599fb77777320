/* The modes for an expedition and for one of its floors alone, and taking a game through the
 * floors. */
#ifndef MONKEYMAZE_MODES_EXPEDITION_GAME_H
#define MONKEYMAZE_MODES_EXPEDITION_GAME_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/modes/expedition/log.h"
#include "monkeymaze/pilot/pilot.h"

/* The game owns the log. Its run is that of the latest floor, or NULL before the first. */
struct game game_start_expedition(struct expedition_log *log);

/* Returns NULL if the game is not an expedition. The functions below are only for one that is. */
struct expedition_log *game_expedition(const struct game *game);

/* The level must come from expedition_make_floor. The game owns it. */
void game_begin_floor(struct game *game, struct level_bundle bundle);

/* Call game_finish afterwards. */
void game_give_up(struct game *game);

/* Lets the pilot play every floor as practice, buying nothing. If its supplies are not enough for
 * every gem, it settles for a plain win. Returns false at the first floor that it cannot win. */
bool game_hand_expedition_to_pilot(struct game *game, struct solve_request request,
                                   struct progress *progress);

/* Turns the game into one of that floor alone, as it was played. Fails if the floor has no run. */
bool game_keep_only_floor(struct game *game, uint32_t floor, struct error *error);

#endif

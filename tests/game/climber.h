/* Someone on an expedition, who plays as well as the pilot and yet counts as a player. */
#ifndef MONKEYMAZE_TESTS_GAME_CLIMBER_H
#define MONKEYMAZE_TESTS_GAME_CLIMBER_H

#include "monkeymaze/game/game.h"
#include "support/test.h"

/* Before the first floor. The caller must game_release. */
struct game climber_start(const char *seed, enum difficulty difficulty);

void climber_enter(struct game *game); /* the next floor */

/* These are for a floor that has just been entered. */
void climber_win(struct game *game); /* unseen, with every gem; the logbook is not told */
void climber_run_at_monster(struct game *game);            /* until the catch */
void climber_take_back(struct game *game, uint32_t ticks); /* as if they were never played */

/* Through that many more floors, to the shop after them. Nothing is stored. */
void climber_clear(struct game *game, uint32_t floors);

/* Buys that one of the three offers, and returns it. */
struct offer climber_buy(struct game *game, size_t choice);

const char *climber_text(const struct game *game); /* its file, until the test ends */

#endif

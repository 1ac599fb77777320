/* Plays expeditions for tests. The pilot wins the floors, but the runs are not marked as practice.
 */
#ifndef MONKEYMAZE_TESTS_GAME_EXPEDITION_FIXTURE_H
#define MONKEYMAZE_TESTS_GAME_EXPEDITION_FIXTURE_H

#include "monkeymaze/game/game.h"
#include "support/test.h"

/* Returns an expedition before its first floor. The caller must call game_release. */
struct game start_expedition(const char *seed, enum difficulty difficulty);

void enter_next_floor(struct game *game);

/* These are for a floor that has just been entered. */
void win_floor(
    struct game *game); /* Wins unseen with every gem, but does not end the floor in the log. */
void run_into_monster(struct game *game);                 /* Plays until the player is caught. */
void erase_last_ticks(struct game *game, uint32_t ticks); /* This does not count as a rewind. */

/* Wins that many more floors, and stops in the shop after them. Nothing is stored. */
void clear_floors(struct game *game, uint32_t floors);

/* Buys the offer with that index, from 0 to 2, and returns it. */
struct offer buy_offer(struct game *game, size_t choice);

const char *
expedition_file_text(const struct game *game); /* The text is freed when the test ends. */

#endif

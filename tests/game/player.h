/* Gives a test a store of its own, and plays small levels to fill it. */
#ifndef MONKEYMAZE_TESTS_GAME_PLAYER_H
#define MONKEYMAZE_TESTS_GAME_PLAYER_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/pack_stars.h"
#include "monkeymaze/store/store.h"
#include "replay/fixture.h"

/* Puts the store in the test's scratch folder. Call this before storing anything. */
void use_scratch_store(void);

const char *stored(const char *name); /* Returns the file's path in the store. */
const char *store_text(const char *name,
                       const char *text); /* Writes the file, and returns its path. */
size_t count_in(const char *folder);      /* Counts the recordings in the folder. */

/* Returns a game in an empty corridor. Each seed gives a different level. The caller releases it.
 */
struct game easy_game(uint32_t seed);

void play_for(struct game *game, enum command command, uint32_t ticks);

/* Idles, runs east until the game is over, and finishes it. */
struct game_result run_to_the_end(struct game *game, uint32_t idle_ticks);
struct game_result win(uint32_t seed, uint32_t idle_ticks); /* Wins easy_game(seed). */
struct game_result
win_campaign_level(uint32_t level); /* Wins easy_game(0) as that classic level. */

/* Loads the pack's progress, and fails the test on an error. */
struct pack_progress pack_progress_of(const char *pack);

/* Stores the stars for a level of the classic pack. */
void award_stars(uint32_t level, uint32_t stars, struct error *errors);

#endif

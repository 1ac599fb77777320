/* Someone with a store of their own, who plays small levels. */
#ifndef MONKEYMAZE_TESTS_GAME_PLAYER_H
#define MONKEYMAZE_TESTS_GAME_PLAYER_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/pack_stars.h"
#include "monkeymaze/store/store.h"
#include "replay/fixture.h"

/* Puts the store in the test's scratch folder. A test that stores anything begins with it. */
void use_scratch_store(void);

const char *stored(const char *name);                       /* its path in the store */
const char *store_text(const char *name, const char *text); /* writes it, and returns the path */
size_t count_in(const char *folder);                        /* how many recordings are there */

/* A corridor with nothing in the way, and another level for each seed. The caller releases it. */
struct game easy_game(uint32_t seed);

void play_for(struct game *game, enum command command, uint32_t ticks);

/* Idles, runs east until the game is over, and finishes it. */
struct game_result run_to_the_end(struct game *game, uint32_t idle_ticks);
struct game_result win(uint32_t seed, uint32_t idle_ticks); /* an easy game */
struct game_result win_campaign_level(uint32_t level);      /* easy game 0 stands in for it */

/* Its progress must be sound. */
struct pack_progress pack_progress_of(const char *pack);

/* For a level of the classic pack. */
void award_stars(uint32_t level, uint32_t stars, struct error *errors);

#endif

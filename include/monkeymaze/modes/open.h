/* Opening stored games of any mode: to watch them, to continue them, or to enter their scores. */
#ifndef MONKEYMAZE_MODES_OPEN_H
#define MONKEYMAZE_MODES_OPEN_H

#include "monkeymaze/game/game.h"

/* Loads a finished or unfinished game to look at. It will not be saved to that file. */
bool game_load(struct game *game, const char *path, struct progress *progress, struct error *error);

/* Continues the unfinished game in `path`, which goes on receiving its saves. For NULL it continues
 * the latest save that loads. On success, `errors` names any later saves that did not load, or is
 * "". A game from the store may already be over, if it was killed before game_finish had moved it.
 */
bool game_continue(struct game *game, const char *path, struct progress *progress,
                   struct error *errors);

/* Enters the finished games that an earlier game could not. Returns how many it entered, and adds
 * the reasons for the others to `errors`. */
uint32_t games_enter_pending(struct error *errors);

#endif

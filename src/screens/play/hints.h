/* Help for a player who is stuck on a puzzle or on a level from a file: hints, or skipping the
 * level.
 *
 * Hints come in steps, which are numbered from 1. The level's own hints come first, and the last
 * step shows the whole solution. A level without hints of its own shows the first half of the
 * solution instead. The run's assists count the steps that the player has seen. */
#ifndef MONKEYMAZE_SCREENS_PLAY_HINTS_H
#define MONKEYMAZE_SCREENS_PLAY_HINTS_H

#include "app.h"
#include "caption.h"

/* Starts zeroed, and lasts from one try to the next. */
struct hints {
    uint32_t retries, catches; /* in the present level */
};

enum hint_kind { HINT_WORDS, HINT_FIRST_HALF, HINT_SOLUTION };

uint32_t hints_count(const struct game *game); /* the number of steps, which may be 0 */
enum hint_kind hints_kind(const struct game *game, uint32_t step);

/* Returns the step that the hint key gives while step `shown` is on the screen, or while none is
 * for 0. Hints in words begin again from the first, so that reading them again costs nothing. */
uint32_t hints_next(const struct game *game, uint32_t shown);

/* Notes in the run that the player has seen the step. For a puzzle it is noted in the store too,
 * because a puzzle's answer is not forgotten by starting it afresh. */
void hints_take(struct game *game, uint32_t step);

/* Adds the hints that the store has noted for a puzzle to its unfinished run. */
void hints_recall(struct game *game);

/* Returns the message of a step of the kind HINT_WORDS. */
struct caption hints_caption(const struct game *game, uint32_t step);

/* Returns the room to mark, or NO_ROOM. It is that of the latest hint with a room, up to the step
 * that is shown. If `shown` is 0, all the steps that the player has seen are considered. */
uint32_t hints_marked_room(const struct game *game, uint32_t shown);

/* Takes a step of another kind, and shows it in the viewer. The player's run is left as it is,
 * unless they take over. Then this returns true, their run stays among the saved games, and the
 * game goes on as practice from where they took over. */
bool hints_watch(struct app *app, struct game *game, uint32_t step);

/* This reads the player's progress from the store. */
bool hints_allow_skip(const struct game *game);

/* Returns whether the player is caught and should be pointed to the hint key, because an echo has
 * not helped or this is not their first catch in the level. */
bool hints_are_due(const struct hints *hints, const struct game *game);

/* Returns the caption that offers help at the start of a retry. Its text is "" if there is no
 * offer. */
struct caption hints_offer(const struct hints *hints, const struct game *game,
                           const struct bindings *bindings);

#endif

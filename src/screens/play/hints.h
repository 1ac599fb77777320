/* Help for a player who is stuck on a level from a file: a hint, or skipping the level. */
#ifndef MONKEYMAZE_SCREENS_PLAY_HINTS_H
#define MONKEYMAZE_SCREENS_PLAY_HINTS_H

#include "caption.h"
#include "monkeymaze/game/game.h"
#include "monkeymaze/ui/settings.h"

/* Starts zeroed, and lasts from one try to the next. */
struct hints {
    uint32_t retries;      /* of the present level */
    uint64_t hinted_level; /* the hash of the latest level whose hint was shown */
    bool has_just_shown_half;
};

bool hints_exist(const struct game *game);

/* The first hint is half of a winning run, and the second is all of it. */
bool hints_next_is_whole(const struct hints *hints, const struct game *game);

/* Turns the pilot's winning run into the next hint. */
void hints_cut_run(struct hints *hints, struct recording *run);

/* This reads the player's progress from the store. */
bool hints_allow_skip(const struct game *game);

/* Returns the caption that offers help at the start of a retry. Its text is "" if there is no
 * offer. */
struct caption hints_offer(struct hints *hints, const struct game *game,
                           const struct bindings *bindings);

#endif

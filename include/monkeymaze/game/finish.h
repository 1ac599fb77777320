/* Storing a finished game: its recording, its record, and whatever its mode keeps.
 *
 * The game is first saved, and the save is moved to the store's pending folder. It stays there
 * until every score file has it, so neither a full disk nor a crash can lose a win or count it
 * twice. */
#ifndef MONKEYMAZE_GAME_FINISH_H
#define MONKEYMAZE_GAME_FINISH_H

#include <time.h>

#include "monkeymaze/game/game.h"
#include "monkeymaze/game/share.h"
#include "monkeymaze/store/records.h"

struct game_result {
    struct score score;
    struct record_comparison record;
    bool completes_pack; /* This was the only level of its pack that had not been won. */
    struct share share;  /* of an expedition, a puzzle, or the best attempt at a daily level */
    uint32_t streak;     /* the daily streak that this win is part of, or 0 */
    uint32_t solved;     /* after a puzzle, how many of its grade are solved, and otherwise 0 */
    bool is_unsaved; /* The game could not be written at all. game_finish may be called again. */
    struct error errors; /* everything that went wrong, or "" */
};

struct pending_file {
    const char *name; /* in FOLDER_PENDING, or NULL if the game could not be written */
    time_t finished_at;
};

/* Call this when the game's run has ended. If a series goes on, it only saves the game.
 * `progress` is told while another game has the store locked. */
struct game_result game_finish(struct game *game, struct progress *progress);

/* Enters a game that was loaded from the pending folder, and moves it out of there on success. */
bool game_enter_pending(const struct game *game, struct pending_file file,
                        struct progress *progress, struct game_result *result);

#endif

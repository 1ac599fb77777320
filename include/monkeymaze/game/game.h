/* One play-through: a recording that a player is making, the rewind allowance, and where it is
 * saved. Whoever runs the frame loop calls game_play for each tick of the recording's clock. */
#ifndef MONKEYMAZE_GAME_GAME_H
#define MONKEYMAZE_GAME_GAME_H

#include "monkeymaze/game/ghost.h"
#include "monkeymaze/game/logbook.h"
#include "monkeymaze/game/records.h"
#include "monkeymaze/game/share.h"
#include "monkeymaze/pilot/pilot.h"
#include "monkeymaze/replay/recording.h"

#define AUTOSAVE_PERIOD (30 * SECOND)

struct game {
    struct recording *run;
    struct logbook *logbook; /* of an expedition, whose runs it owns; or NULL */
    struct ghost *ghost;     /* to race, or NULL; the game owns it */
    bool is_rewinding;       /* nothing has been played since the last step back */
    bool has_unsaved_play;   /* a tick or a step back, since it was loaded or saved */

    char *save_path;             /* in the store; NULL until it has one */
    char *copy_path;             /* a file of the player's that gets every save too; or NULL */
    bool is_continued_from_copy; /* so no other run may replace that file */
    /* Of what this game last read from or wrote to each, to notice another game's writing. */
    uint64_t save_hash, copy_hash;
};

/* The game owns the recording. The caller must game_release, which also takes a zeroed game. */
struct game game_start(struct recording *run);
void game_release(struct game *game);

/* The same for an expedition. Its run is that of the latest floor, and NULL before the first. */
struct game game_start_expedition(struct logbook *logbook);

/* Of either kind, finished or not, to look at. It does not remember the file. */
bool game_load(struct game *game, const char *path, struct progress *progress, struct error *error);

/* Sets `copy_path` to a copy of `path`; NULL for none. */
void game_copy_to(struct game *game, const char *path);

/* Refuses a file that a copy must not replace: one that is neither empty nor a recording. */
bool game_check_copy_path(const char *path, struct error *error);

/* The unfinished game in `path`, where it goes on being saved; or for NULL the latest that loads.
 * An expedition in the store may be over, if its game was killed before game_finish was done.
 * One from a file that the store has no save of goes on as practice.
 * On success `trouble` tells of any later ones that did not, and is otherwise "". */
bool game_continue(struct game *game, const char *path, struct progress *progress,
                   struct error *trouble);

/* Goes on from the present of a recording that was being watched, as practice. The rewind
 * allowance is whole again, but for what the run's echoes took, so that its moves still play.
 * An expedition forgets its later floors. */
void game_take_over(struct game *game);

/* Starts the run afresh, as practice that a bot or the pilot plays. */
void game_restart_for_program(struct game *game);

/* Starts the run afresh and lets the pilot play it, as practice. Where it fails, the level's
 * solution is played, unless the errand is to do without something. False if there is no win. */
bool game_hand_to_pilot(struct game *game, struct errand errand, struct progress *progress);

bool game_is_begun(const struct game *game); /* even if it has been rewound to its start */
bool game_is_over(const struct game *game);  /* an expedition is not, between two floors */

/* These are for an expedition. */

void game_begin_floor(struct game *game, struct level *level); /* as logbook_begin_floor */
void game_give_up(struct game *game);                          /* then game_finish */

/* Lets the pilot play every floor, as practice, and buy nothing. Where its supplies do not allow
 * every gem, a plain win will do. False, on that floor, if there is none. */
bool game_hand_expedition_to_pilot(struct game *game, struct errand errand,
                                   struct progress *progress);

/* Makes it a game of that floor alone, as it was played; or says that there is no such run. */
bool game_keep_only_floor(struct game *game, uint32_t floor, struct error *error);

/* One tick. The clock stops at a catch and at the end. */
void game_play(struct game *game, enum command command);

/* A move of a bot or a solution, which takes no notice of the clock. One that is not allowed now
 * changes nothing. It ends early at a catch and at the end. */
bool game_move(struct game *game, struct move move, struct error *error);

/* All in ticks. What is left may be REWIND_UNLIMITED. */
uint32_t game_rewind_left(const struct game *game);
uint32_t game_escape_cost(const struct game *game);  /* to a second before a catcher took notice */
uint32_t game_rewind_reach(const struct game *game); /* of one press: that, a second, or the rest */

/* Goes back, and pays for it, as far as the allowance lets it; a game that is over stays so.
 * The clock is left stopped. */
void game_step_back(struct game *game, uint32_t ticks);

/* Writes the save and the copy, or says which it could not. Play can go on either way.
 * What another game has written there is never replaced: this one gets a new save if it has unsaved
 * play, and otherwise needs none. An expedition is practice from then on. */
bool game_save(struct game *game, struct error *error);

/* The same in mid-play. A copy that is a stream is left out, as it would get run after run. */
bool game_autosave(struct game *game, struct error *error);

/* The copy alone. A run that was never begun replaces nothing. */
bool game_save_copy(struct game *game, struct error *error);

/* Gives up the run and its save. A copy that was asked for still gets it, or else this fails. */
bool game_drop(struct game *game, struct error *error);

struct summary {
    struct score score;
    struct standing standing;
    bool ends_pack;       /* the level is its last, or the last that had not been won */
    struct share share;   /* of an expedition, or of a daily level's best attempt */
    uint32_t streak;      /* that this level's day is part of; or 0 */
    struct error trouble; /* all that went wrong with storing it; or "" */
};

/* For a game that is over: stores its recording, its record, its stars and its day, and
 * deletes its save. `progress` is told of a wait for another game that is doing the same.
 * At the end of an expedition's floor it saves, and does the rest only if that was the last. */
struct summary game_finish(struct game *game, struct progress *progress);

#endif

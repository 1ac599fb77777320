/* What differs between the ways to play: a single level, a pack, the daily level and the
 * expedition. Each fills in one `struct mode`, and modes/modes.c lists them. */
#ifndef MONKEYMAZE_GAME_MODE_H
#define MONKEYMAZE_GAME_MODE_H

#include "monkeymaze/game/finish.h"

#define SERIES_KIND "expedition" /* the word after "monkeymaze" in the first line of a series */

enum after_win { AFTER_WIN_NEW_MAZE, AFTER_WIN_NEXT_LEVEL, AFTER_WIN_SHOP };

/* A mode whose game is several runs in one file supplies these. `state` is the game's series_state,
 * which owns the runs. */
struct series {
    bool (*is_past_first_run)(const void *state);
    bool (*is_over)(const void *state);
    void (*end_run)(void *state);
    void (*forget_after)(void *state, const struct recording *run); /* makes `run` the latest */
    void (*write)(FILE *out, const void *state);
    void (*release)(void *state);
};

struct mode {
    const char *noun; /* as in "To play this level again" */

    /* The player may retry, take another maze, or watch the pilot. */
    bool allows_retry;
    /* The game is saved at each sighting and catch, so that quitting takes nothing back. If the
     * same save is continued twice, only the first copy can set a score. */
    bool saves_setbacks;
    bool is_trial; /* The editor is trying out a level. Nothing is saved, and leaving returns there.
                    */
    bool keeps_records;
    bool counts_losses; /* enter_result is called for a loss as well as for a win. */
    enum after_win after_win;

    /* Fills in the presets of a recipe. May be NULL. */
    void (*complete)(struct recipe *recipe);
    /* A few characters for the top line, such as "level 5". */
    struct phrase (*label)(const struct recipe *recipe);
    /* The heading above the maze, such as "Level 5: Night shift", or "". */
    struct phrase (*title)(const struct recipe *recipe);
    /* The first message of a run, or "". It may name keys as a lesson does. May be NULL. */
    struct phrase (*opening)(const struct recording *run);

    /* Enters a finished game in the mode's own score file, with the store locked. It is not called
     * for practice. It may be called twice for one game, and must count that game once. Returns
     * false, and adds the cause to the result's errors, if it could not write. May be NULL. */
    bool (*enter_result)(const struct game *game, struct pending_file file,
                         struct game_result *result);

    const struct series *series; /* NULL if a game is a single run */
};

#endif

/* What a player can send to a friend: one line to paste, and a recording to race. */
#ifndef MONKEYMAZE_GAME_SHARE_H
#define MONKEYMAZE_GAME_SHARE_H

#include "monkeymaze/base/file.h"
#include "monkeymaze/store/score.h"

/* A zeroed share means that there is nothing to share. */
struct share {
    char line[512];
    char recording[FILE_PATH_MAX];
};

/* Returns the time and the stars of a win, as in "0:20.8  **-", or else "lost". */
struct phrase share_outcome(const struct score *score);

/* Returns "seen 0, rewinds 1". If the level has an echo par, "echoes 1/2" replaces the sightings.
 * Any hints come last. */
struct phrase share_details(const struct score *score);

/* The line is "monkeymaze WHAT  DETAILS". The recording is `name` in that folder of the store, and
 * there is none if `name` is NULL. */
struct share share_make(const char *what, const struct score *score, const char *folder,
                        const char *name);

/* Prints the line, and the path of the recording unless that has been deleted. */
void share_print(FILE *out, const struct share *share);

#endif

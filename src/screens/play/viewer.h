/* The screen for watching a recording. It has the game's keys for time, and seeks instead of
 * steering. */
#ifndef MONKEYMAZE_SCREENS_PLAY_VIEWER_H
#define MONKEYMAZE_SCREENS_PLAY_VIEWER_H

#include "app.h"

enum viewer_exit { VIEWER_LEFT, VIEWER_TAKEN_OVER, VIEWER_WENT_ON };

/* Plays the game's run from its start. After VIEWER_TAKEN_OVER the game is ready to be played.
 * VIEWER_WENT_ON is only returned with `has_sequel`, which means that something follows the run. */
enum viewer_exit viewer_run(struct app *app, struct game *game, bool has_sequel);

#endif

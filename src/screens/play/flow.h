/* The order of screens while a game is played or watched: retries, the next level, hints and taking
 * over. The functions that take a game own it from then on. All of them return RESULT_BACK if the
 * game could not be opened, and the ui's notice then says why. */
#ifndef MONKEYMAZE_SCREENS_PLAY_FLOW_H
#define MONKEYMAZE_SCREENS_PLAY_FLOW_H

#include "app.h"

enum result play_new_game(struct app *app, struct game game); /* Time waits for the first move. */
enum result resume_game(struct app *app, struct game game);   /* It starts paused. */

/* Returns RESULT_BACK when the player leaves the viewer. */
enum result watch_game(struct app *app, struct game game);

/* These make or load the game first, with a progress screen if that takes long. */
enum result play_level(struct app *app, struct recipe recipe);
enum result resume_save(struct app *app, const char *path); /* NULL means the latest save. */
enum result watch_recording(struct app *app, const char *path);

/* Saves an unfinished game because the player is quitting. Returns whether it can be continued. */
bool save_on_quitting(struct app *app, struct game *game);

#endif

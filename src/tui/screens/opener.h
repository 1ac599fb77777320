/* Giving the app a game. Each of these may take a while, so it shows progress and stops for Esc.
 * Each returns the page to go to; on failure the app keeps its game and gets a notice. */
#ifndef MONKEYMAZE_TUI_OPENER_H
#define MONKEYMAZE_TUI_OPENER_H

#include "app.h"

enum page open_level(struct app *app, struct recipe recipe, enum page on_failure);

/* From play: the run is dropped, but only once the other level is ready. */
enum page open_level_instead(struct app *app, struct recipe recipe);

enum page open_save(struct app *app, const char *path, enum page on_failure); /* NULL: the latest */
enum page open_recording(struct app *app, const char *path, enum page afterwards);

/* The pilot's run of the level that has just ended. */
enum page open_demonstration(struct app *app);

#endif

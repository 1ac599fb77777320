/* Giving the app a game. Each of these may take a while, so it shows progress and stops for Esc.
 * Each returns the page to go to; on failure the app keeps its game and gets a notice. */
#ifndef MONKEYMAZE_TUI_OPENER_H
#define MONKEYMAZE_TUI_OPENER_H

#include "app.h"

/* Its list. Any pack but the classic one becomes the title's campaign. */
enum page open_pack(struct app *app, const char *pack);

enum page open_level(struct app *app, struct recipe recipe, enum page on_failure);

/* From play: the run is dropped, but only once the other level is ready. */
enum page open_level_instead(struct app *app, struct recipe recipe);

/* From play: the same level, made anew if its files have changed. If they have a mistake, the old
 * one starts again; but a run that was left only because they were edited goes on. */
enum page open_again(struct app *app, bool is_edited);

enum page open_save(struct app *app, const char *path, enum page on_failure); /* NULL: the latest */
enum page open_recording(struct app *app, const char *path, enum page afterwards);

/* From play: the pilot's run, or a hint of it, in place of the player's. */
enum page open_demonstration(struct app *app, struct errand errand);

#endif

/* Playing beside a ghost: finding it, switching it, and saying who is ahead. */
#ifndef MONKEYMAZE_TUI_RACE_H
#define MONKEYMAZE_TUI_RACE_H

#include "caption.h"
#include "loop.h"

/* Gives the app's game the ghost of its best run, unless the settings say no. This may take a
 * while; if the player quits meanwhile, it ends the screen. Returns what to say, or "". */
struct caption race_begin(struct app *app, struct screen *screen);

/* Turns the ghost off or on for as long as the program runs, and returns what to say. */
struct caption race_switch(struct app *app, struct screen *screen);

const struct mover *race_ghost(const struct app *app); /* where to draw it, or NULL */

/* What the latest tick calls for: the lead at the key, or that the ghost is out; else "". */
struct caption race_news(const struct app *app);

/* For a game that is won, and has a ghost: by how much. */
struct caption race_result(const struct game *game);

#endif

/* A chapter's story, on a screen of its own before a level and above a pack's list of levels. */
#ifndef MONKEYMAZE_SCREENS_PLAY_STORY_H
#define MONKEYMAZE_SCREENS_PLAY_STORY_H

#include "app.h"

/* Returns the rows that story_draw takes on that canvas. */
int story_rows(const struct canvas *canvas, const struct story *story);

/* Draws the lines from row `top` down, as a centred block. A line that is too wide is wrapped. */
void story_draw(const struct canvas *canvas, int top, const struct story *story);

/* Shows the story of the run's level until a key or a click. Does nothing if it has no story. */
void story_run(struct ui *ui, const struct recording *run);

#endif

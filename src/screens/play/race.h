/* Racing the ghost: finding it, and saying how the race stands. A message with the text "" says
 * nothing. */
#ifndef MONKEYMAZE_SCREENS_PLAY_RACE_H
#define MONKEYMAZE_SCREENS_PLAY_RACE_H

#include "app.h"
#include "caption.h"

/* Call this when a run starts or resumes. It loads the ghost if the settings ask for one. */
struct caption race_begin(struct ui *ui, struct game *game);

/* Turns the ghost on or off. */
struct caption race_switch(struct ui *ui, struct game *game);

/* Where to draw the ghost, or NULL. */
const struct mover *race_ghost(const struct ui *ui, const struct game *game);

/* What the latest tick has changed in the race. */
struct caption race_news(const struct ui *ui, const struct game *game);

/* For a won game that has a ghost. */
struct caption race_result(const struct game *game);

#endif

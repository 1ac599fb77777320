/* Loads the ghost, and makes the captions about the race against it. A caption with the text "" is
 * not shown. */
#ifndef MONKEYMAZE_SCREENS_PLAY_RACE_H
#define MONKEYMAZE_SCREENS_PLAY_RACE_H

#include "app.h"
#include "caption.h"

/* Call this when a run starts or resumes. It loads the ghost if the settings ask for one. */
struct caption race_begin(struct ui *ui, struct game *game);

/* Turns the ghost on or off. */
struct caption race_switch(struct ui *ui, struct game *game);

/* Returns where to draw the ghost, or NULL. */
const struct mover *race_ghost(const struct ui *ui, const struct game *game);

/* Describes what the latest tick has changed in the race. */
struct caption race_news(const struct ui *ui, const struct game *game);

/* Says who won the race. The game must be won and have a ghost. */
struct caption race_result(const struct game *game);

#endif

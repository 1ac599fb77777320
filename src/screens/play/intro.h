/* The screen before a new level, which shows the level's maze being carved. */
#ifndef MONKEYMAZE_SCREENS_PLAY_INTRO_H
#define MONKEYMAZE_SCREENS_PLAY_INTRO_H

#include "app.h"

typedef void intro_work(void *context, struct progress *progress);

/* Carves the maze of a completed recipe for a second and a half, or until any key. `work`, which
 * may be NULL, is done meanwhile. It must report its progress so that the picture can move. The
 * carving is left out with reduced motion and in fog, where it would give the maze away. The work
 * then has an ordinary progress screen, on which the player can stop it. */
void intro_run(struct ui *ui, const struct recipe *recipe, intro_work *work, void *context);

#endif

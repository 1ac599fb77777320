/* The inspector is a panel that shows the clock, the load of the frame loop, and each creature's
 * state machine. */
#ifndef MONKEYMAZE_SCREENS_PLAY_INSPECTOR_H
#define MONKEYMAZE_SCREENS_PLAY_INSPECTOR_H

#include "monkeymaze/clock/scheduler.h"
#include "monkeymaze/render/picture.h"

/* Returns how many of the `available` rows the panel needs. */
int inspector_rows(const struct world *world, int available);

/* If the creatures do not all fit, the list starts at the focus of the picture. Without a focus, it
 * has those nearest to the player. */
void inspector_draw(const struct canvas *canvas, const struct picture *picture,
                    const struct scheduler *scheduler);

#endif

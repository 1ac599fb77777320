/* The inspector: the clock, the frame loop, and what is in each creature's mind. */
#ifndef MONKEYMAZE_SCREENS_PLAY_INSPECTOR_H
#define MONKEYMAZE_SCREENS_PLAY_INSPECTOR_H

#include "monkeymaze/clock/scheduler.h"
#include "monkeymaze/render/picture.h"

/* The rows that it takes of `available`. */
int inspector_rows(const struct world *world, int available);

/* If the creatures do not all fit, it lists those from the picture's focus on, or else the nearest
 * to the player. */
void inspector_draw(const struct canvas *canvas, const struct picture *picture,
                    const struct scheduler *scheduler);

#endif

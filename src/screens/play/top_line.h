/* The top line. */
#ifndef MONKEYMAZE_SCREENS_PLAY_TOP_LINE_H
#define MONKEYMAZE_SCREENS_PLAY_TOP_LINE_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/render/canvas.h"

/* `state` is a word for why time stands still, such as "PAUSED"; or NULL. */
void top_line_draw(const struct canvas *canvas, const struct game *game, const char *state);

/* The columns in which it has room for everything, however the game goes. */
int top_line_width(const struct canvas *canvas, const struct game *game);

struct phrase seconds_of(uint32_t ticks); /* such as "10s" or "2.4s" */

#endif

/* The top line. */
#ifndef MONKEYMAZE_TUI_STATUS_H
#define MONKEYMAZE_TUI_STATUS_H

#include "canvas.h"
#include "monkeymaze/game/game.h"

/* `state` is a word for why time stands still, such as "PAUSED"; or NULL. */
void status_draw(const struct canvas *canvas, const struct game *game, const char *state);

/* The columns in which it has room for everything, however the game goes. */
int status_width(const struct canvas *canvas, const struct game *game);

struct words status_seconds(uint32_t ticks); /* such as "10s" or "2.4s" */

#endif

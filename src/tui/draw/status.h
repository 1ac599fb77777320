/* The top line. */
#ifndef MONKEYMAZE_TUI_STATUS_H
#define MONKEYMAZE_TUI_STATUS_H

#include "canvas.h"
#include "monkeymaze/game/game.h"

void status_draw(const struct canvas *canvas, const struct game *game, bool is_paused);

enum { LEVEL_NAME_MAX = 256 };

/* "seed 42", or the name of the maze's file. Returns `text`. */
const char *status_level_name(const struct recipe *recipe, char text[LEVEL_NAME_MAX]);

/* Such as "10s" or "2.4s". Returns `text`. */
const char *status_seconds(uint32_t ticks, char text[TIME_TEXT_MAX]);

#endif

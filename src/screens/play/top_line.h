/* The top line of the play screen shows the name of the level, the clock, the speed and the
 * supplies. */
#ifndef MONKEYMAZE_SCREENS_PLAY_TOP_LINE_H
#define MONKEYMAZE_SCREENS_PLAY_TOP_LINE_H

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/game/game.h"
#include "monkeymaze/render/canvas.h"

/* `state` is a word that says why time has stopped, such as "PAUSED", or is NULL. `title` replaces
 * the level's short name, unless it is NULL. */
void top_line_draw(const struct canvas *canvas, const struct game *game, const char *state,
                   const char *title);

/* Returns the number of columns in which every part fits at any moment of the game. */
int top_line_width(const struct canvas *canvas, const struct game *game);

/* Returns a duration as text, such as "10s" or "2.4s". */
struct phrase seconds_of(uint32_t ticks);

#endif

/* How a win is shown. */
#ifndef MONKEYMAZE_TUI_WIN_H
#define MONKEYMAZE_TUI_WIN_H

#include "../draw/panel.h"
#include "monkeymaze/game/game.h"

/* The stars and the score. The caller adds what the player may do next. */
struct panel win_panel(const struct game *game, const struct summary *summary,
                       enum glyph_tier tier);

#endif

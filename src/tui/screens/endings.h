/* What the panels say after a catch, a win and a loss. */
#ifndef MONKEYMAZE_TUI_ENDINGS_H
#define MONKEYMAZE_TUI_ENDINGS_H

#include "../draw/panel.h"
#include "monkeymaze/game/game.h"

struct panel catch_panel(const struct game *game, const struct bindings *bindings,
                         bool teaches_echoes);
struct panel ending_panel(const struct game *game, const struct summary *summary,
                          const struct bindings *bindings, enum glyph_tier tier);

#endif

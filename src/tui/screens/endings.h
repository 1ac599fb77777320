/* What the panels say after a catch, a win and a loss. */
#ifndef MONKEYMAZE_TUI_ENDINGS_H
#define MONKEYMAZE_TUI_ENDINGS_H

#include "../draw/panel.h"
#include "monkeymaze/game/game.h"

struct panel catch_panel(const struct game *game, const struct bindings *bindings,
                         bool teaches_echoes);
struct panel ending_panel(const struct game *game, const struct summary *summary,
                          const struct bindings *bindings);

/* What the pilot has to show after a run: every gem, to a player who has won unseen without. */
struct errand errand_to_show(const struct score *score);

#endif

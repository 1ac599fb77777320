/* How a win is shown. */
#ifndef MONKEYMAZE_TUI_WIN_H
#define MONKEYMAZE_TUI_WIN_H

#include "../draw/panel.h"
#include "caption.h"
#include "lap.h"
#include "monkeymaze/game/game.h"

/* The score. The caller adds what the player may do next. */
struct panel win_panel(const struct game *game, const struct summary *summary);

/* That panel under its stars, as far as the lap has come. */
void win_draw(const struct canvas *body, struct panel *panel, const struct score *score,
              const struct lap *lap);

/* What the marks on the route are. */
struct caption win_caption(const struct recording *run);

#endif

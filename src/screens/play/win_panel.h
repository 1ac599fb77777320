/* The panel and the message that show a win. */
#ifndef MONKEYMAZE_SCREENS_PLAY_WIN_PANEL_H
#define MONKEYMAZE_SCREENS_PLAY_WIN_PANEL_H

#include "app.h"
#include "caption.h"
#include "victory_route.h"

/* It has the score. The caller adds what the player can do next. */
struct panel win_panel(const struct game *game, const struct game_result *result);

/* Draws the panel once the victory route is complete, with the stars that have been given so far.
 */
void win_draw(struct ui *ui, const struct canvas *body, struct panel *panel,
              const struct score *score, const struct victory_route *victory);

/* Explains the marks on the victory route. */
struct caption win_caption(const struct recording *run);

#endif

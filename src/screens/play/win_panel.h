/* The panel and the message that show a win. */
#ifndef MONKEYMAZE_SCREENS_PLAY_WIN_PANEL_H
#define MONKEYMAZE_SCREENS_PLAY_WIN_PANEL_H

#include "app.h"
#include "caption.h"
#include "victory_route.h"

/* It has the score. The caller adds what the player can do next. */
struct panel win_panel(const struct game *game, const struct game_result *result);

/* Makes room in the panel for the stars, in the form that suits a canvas of that size. */
void win_make_room(struct panel *panel, const struct canvas *area, const struct score *score);

/* Draws the panel once the victory route is complete, with the stars that have been given so far.
 */
void win_draw(struct ui *ui, const struct canvas *area, struct panel *panel,
              const struct score *score, const struct victory_route *victory);

/* Says the same as the panel in a sentence or two, for a window that has no room beside the maze.
 */
struct caption win_summary(const struct game *game, const struct game_result *result,
                           const char *title, enum capability capability);

/* Returns a second message to go with the summary, for a level with an echo par. It compares the
 * time and the echoes with their pars. For any other level the text is "". */
struct phrase win_details(const struct game *game, const struct game_result *result);

/* Explains the marks on the victory route. */
struct caption win_caption(const struct recording *run);

#endif

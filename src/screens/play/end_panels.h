/* What the panels say after a win and a loss. */
#ifndef MONKEYMAZE_SCREENS_PLAY_END_PANELS_H
#define MONKEYMAZE_SCREENS_PLAY_END_PANELS_H

#include "app.h"
#include "monkeymaze/pilot/pilot.h"

struct panel ending_panel(const struct game *game, const struct game_result *result,
                          bool ends_pack);

bool offers_gif(const struct game *game); /* Only a win can be saved as a GIF. */

/* What the confirm key does after the end, in a few words. */
const char *words_for_going_on(const struct game *game, bool ends_pack);

/* What the pilot should show after a run. A player who won unseen but missed a gem is shown all
 * gems. */
struct solve_request request_to_show(const struct score *score);

#endif

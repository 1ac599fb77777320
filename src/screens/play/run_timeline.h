/* Turns a run's history into the timeline of the play screen and of the viewer. */
#ifndef MONKEYMAZE_SCREENS_PLAY_RUN_TIMELINE_H
#define MONKEYMAZE_SCREENS_PLAY_RUN_TIMELINE_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/ui/timeline.h"

/* Draws the seconds around the present, with the rewind time that is left before them. */
void run_timeline_draw_recent(const struct canvas *row, const struct game *game);

/* Draws a whole run. `playback` shows the making of an echo of that run, or is NULL. */
void run_timeline_draw_whole(const struct canvas *row, const struct history *history,
                             const struct history *playback);

#endif

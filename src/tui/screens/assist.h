/* Help for a player who is stuck on a drawn level: a hint, or going on without it. */
#ifndef MONKEYMAZE_TUI_ASSIST_H
#define MONKEYMAZE_TUI_ASSIST_H

#include "app.h"
#include "caption.h"

/* All of these are about the level of the app's game. */
bool assist_has_hint(const struct app *app);
bool assist_hint_is_whole(const struct app *app); /* its first half has been shown */
bool assist_may_skip(const struct app *app);      /* it reads the player's progress */

/* Cuts the pilot's run down to its first half, unless that has been shown. */
void assist_make_hint(struct app *app);

/* What to say at the start of another try; its text is "" if there is nothing. */
struct caption assist_offer(const struct app *app);

#endif

/* The daily level's calendar is a page; these are what the title menu says of it. */
#ifndef MONKEYMAZE_TUI_CALENDAR_H
#define MONKEYMAZE_TUI_CALENDAR_H

#include "../draw/canvas.h"
#include "level_words.h"
#include "monkeymaze/game/dailies.h"

/* "Daily level", and then such as ": done, streak 5". */
struct words calendar_label(const struct dailies *dailies, struct date today);

/* The stars of the last seven days, or of as many as a line of the canvas holds. Before there are
 * any, what the daily level is. */
struct words calendar_week(const struct dailies *dailies, struct date today,
                           const struct canvas *canvas);

#endif

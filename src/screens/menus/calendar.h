/* The calendar of daily levels, and the title menu's row for it. */
#ifndef MONKEYMAZE_SCREENS_MENUS_CALENDAR_H
#define MONKEYMAZE_SCREENS_MENUS_CALENDAR_H

#include "app.h"
#include "monkeymaze/modes/daily.h"

struct phrase calendar_label(const struct dailies *dailies, struct date today);

/* The stars of as many recent days as fit in the canvas's width. */
struct phrase calendar_week(const struct dailies *dailies, struct date today,
                            const struct canvas *canvas);

#endif

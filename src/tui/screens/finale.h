/* The end of a pack: its totals, under a sky with each star that the player has earned. */
#ifndef MONKEYMAZE_TUI_FINALE_H
#define MONKEYMAZE_TUI_FINALE_H

#include "app.h"

enum page show_finale(struct app *app, const char *pack);

#endif

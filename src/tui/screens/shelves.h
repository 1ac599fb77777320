/* The lists of what a player has stored: stars, saves and records. */
#ifndef MONKEYMAZE_TUI_SHELVES_H
#define MONKEYMAZE_TUI_SHELVES_H

#include "list.h"
#include "monkeymaze/game/stars.h"

/* None if the file cannot be read, which the app's notice then says. */
struct stars load_stars(struct app *app);

/* Its time and its level. Returns `text`. */
const char *describe_save(const char *path, char text[LIST_TEXT_MAX]);

#endif

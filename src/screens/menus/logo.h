/* The background of the title menu: the game's name in a box, over a maze. */
#ifndef MONKEYMAZE_SCREENS_MENUS_LOGO_H
#define MONKEYMAZE_SCREENS_MENUS_LOGO_H

#include "maze_preview.h"

/* Returns the part of `body` that is left for a menu of that many rows. */
struct canvas logo_draw(const struct canvas *body, struct maze_preview *preview, int menu_rows);

#endif

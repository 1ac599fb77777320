/* What lies behind the title menu: the game's name in a box, over a maze. */
#ifndef MONKEYMAZE_TUI_LOGO_H
#define MONKEYMAZE_TUI_LOGO_H

#include "list.h"

/* A list's draw_backdrop, for one that has a glimpse. */
struct canvas logo_draw(const struct canvas *body, const struct list *list);

#endif

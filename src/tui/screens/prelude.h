/* The screen before a new level, on which its maze is seen being carved. */
#ifndef MONKEYMAZE_TUI_PRELUDE_H
#define MONKEYMAZE_TUI_PRELUDE_H

#include "app.h"

/* The maze of a completed recipe is carved under that title, for a second and a half or until any
 * key. It is left out under reduced motion, for walls from a file, and in fog, where it would give
 * the maze away. False if the player wants to quit. */
bool show_prelude(struct app *app, const struct recipe *recipe, const char *title);

/* The same while `work` is done, which tells its progress so that the picture can move. Where the
 * carving is left out, the player can stop the work as any other. */
bool show_prelude_during(struct app *app, const struct recipe *recipe, const char *title,
                         void (*work)(void *context, struct progress *progress), void *context);

#endif

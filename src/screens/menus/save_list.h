/* The list of unfinished games. */
#ifndef MONKEYMAZE_SCREENS_MENUS_SAVE_LIST_H
#define MONKEYMAZE_SCREENS_MENUS_SAVE_LIST_H

#include "app.h"

/* Describes a save by its time and its level. Returns false if it cannot be read, and says that
 * instead. */
bool describe_save(const char *path, struct phrase *phrase);

#endif

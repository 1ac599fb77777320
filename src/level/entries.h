/* The "name = value" lines of a level file. Some settle what kind of level it is, and the others
 * need that level to be there. */
#ifndef MONKEYMAZE_LEVEL_ENTRIES_H
#define MONKEYMAZE_LEVEL_ENTRIES_H

#include "monkeymaze/level/metadata.h"
#include "sketch.h"

/* The title, and the presets. */
bool entries_read_options(const struct sheet *sheet, struct recipe *recipe);

/* The monsters, and the notes. */
bool entries_read_contents(const struct sketch *sketch);

#endif

/* The list of unfinished games. */
#ifndef MONKEYMAZE_TUI_SAVE_LIST_H
#define MONKEYMAZE_TUI_SAVE_LIST_H

#include "level_words.h"

/* Its time and its level. False if it cannot be read, which `words` then says. */
bool describe_save(const char *path, struct words *words);

#endif

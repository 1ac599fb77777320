/* Saves a run as a GIF in the store, for the key on the win panel. */
#ifndef MONKEYMAZE_SCREENS_PLAY_SAVE_GIF_H
#define MONKEYMAZE_SCREENS_PLAY_SAVE_GIF_H

#include "monkeymaze/replay/recording.h"

/* The file is named after the level, and never replaces another file. Returns its path, which the
 * caller frees, or NULL on failure. */
char *save_gif(const struct recording *run, const char *theme_name, struct error *error);

#endif

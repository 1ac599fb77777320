/* This writes a run as an animated GIF, drawn by the same view as the game. It needs giflib, which
 * is optional. */
#ifndef MONKEYMAZE_RENDER_GIF_H
#define MONKEYMAZE_RENDER_GIF_H

#include "monkeymaze/replay/recording.h"

/* Returns whether this build has giflib. */
bool gif_is_available(void);

/* Writes the run from its start to its present, with the walk and the rewind that made each echo.
 * A theme without the solid look is replaced with the default one. It fails if giflib is missing or
 * if `out` cannot be written. It flushes `out`, and leaves it open. */
bool gif_write(FILE *out, const struct recording *run, const char *theme_name, struct error *error);

#endif

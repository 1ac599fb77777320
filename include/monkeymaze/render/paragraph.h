/* Text that is broken into lines at its spaces. */
#ifndef MONKEYMAZE_RENDER_PARAGRAPH_H
#define MONKEYMAZE_RENDER_PARAGRAPH_H

#include "monkeymaze/render/canvas.h"

/* From the top left of `area`, and cut short in its last row. Returns the rows that it takes. */
int paragraph_draw(const struct canvas *area, enum style style, const char *text);

/* The rows that it would take in `width` columns, up to `most`. */
int paragraph_rows(const struct canvas *canvas, const char *text, int width, int most);

#endif

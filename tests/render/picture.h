/* Canvases for tests of drawing, and what is on them as text. Both last until the test ends. */
#ifndef MONKEYMAZE_TESTS_RENDER_PICTURE_H
#define MONKEYMAZE_TESTS_RENDER_PICTURE_H

#include "monkeymaze/render/canvas.h"

/* Also sets a UTF-8 locale, as opening a terminal would. */
struct canvas picture_blank(int width, int height, enum capability capability);

/* A line for each row, with its trailing blanks. */
const char *picture_text(const struct canvas *canvas);

#endif

/* These helpers make canvases for tests and read them back as text. Their results are freed when
 * the test ends. */
#ifndef MONKEYMAZE_TESTS_RENDER_PICTURE_H
#define MONKEYMAZE_TESTS_RENDER_PICTURE_H

#include "monkeymaze/render/canvas.h"

/* This also sets a UTF-8 locale, as opening a terminal would. */
struct canvas picture_blank(int width, int height, enum capability capability);

const struct theme *picture_theme(void); /* This is the default theme. */

/* The canvas shows sprites if its capability is CAPABILITY_SOLID. */
struct canvas picture_with_sprites(int width, int height, enum capability capability);

/* Returns one line for each row, including its trailing spaces. */
const char *picture_text(const struct canvas *canvas);

#endif

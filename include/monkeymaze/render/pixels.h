/* The solid look splits each cell into an upper and a lower pixel, which are roughly square. A
 * pixel's colour is the ink of a style. Rectangles here are measured in pixels, so `y` is twice the
 * row. */
#ifndef MONKEYMAZE_RENDER_PIXELS_H
#define MONKEYMAZE_RENDER_PIXELS_H

#include "monkeymaze/render/canvas.h"

enum { PIXELS_PER_ROW = 2 };

/* Returns the cells whose lower pixels are inside `area`. */
struct rect pixels_as_cells(struct rect area);

/* Returns the pixel's style, or STYLE_GROUND outside the canvas. */
enum style pixels_at(const struct canvas *canvas, int x, int y);

/* Sets every pixel in `area`, and erases any character there. */
void pixels_fill(const struct canvas *canvas, struct rect area, enum style style);

/* Colours only the floor pixels whose paint comes before `paint` in enum style. A character drawn
 * with pixels_mark stays, and gets the new colour as its background. */
void pixels_wash(const struct canvas *canvas, struct rect area, enum style paint);

/* Does what pixels_wash does, for the two pixels of one cell. Pass STYLE_GROUND to leave a pixel
 * unchanged. */
void pixels_tint(const struct canvas *canvas, int x, int row, enum style upper, enum style lower);

/* The remaining functions take positions in cells, and work in every look. */

/* The first returns whether the cell shows only floor, light or fog. The second returns whether
 * light falls on it. */
bool pixels_are_bare(const struct canvas *canvas, int x, int y);
bool pixels_are_lit(const struct canvas *canvas, int x, int y);

/* Draws one narrow character and keeps the background of the cell. On a lit background the
 * character is dark. */
void pixels_mark(const struct canvas *canvas, int x, int y, enum style style, uint32_t code);

/* Does what pixels_mark does, but only if the cell is bare. */
void pixels_hint(const struct canvas *canvas, int x, int y, enum style style, uint32_t code);

/* Draws one narrow character in reverse, so that the style's ink is the background. */
void pixels_badge(const struct canvas *canvas, int x, int y, enum style style, uint32_t code);

#endif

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

/* These colour a pixel only if it is floor whose paint comes before `paint` in enum style. A
 * character on the pixel stays, and its background follows the lower pixel of its cell. */
void pixels_tint(const struct canvas *canvas, int x, int y, enum style paint);
void pixels_tint_area(const struct canvas *canvas, struct rect area, enum style paint);

/* Draws one narrow character in a cell, over the colour that is there. In light it is dark. */
void pixels_put_character(const struct canvas *canvas, struct point at, enum style style,
                          uint32_t code);

/* Returns whether light falls on a cell. */
bool pixels_are_lit(const struct canvas *canvas, struct point at);

#endif

/* The solid look splits each cell into an upper and a lower pixel, which are about square. A pixel
 * has the colour of a style's ink. Rectangles here count in pixels, so `y` is twice the row. */
#ifndef MONKEYMAZE_TUI_PIXELS_H
#define MONKEYMAZE_TUI_PIXELS_H

#include "canvas.h"

enum { PIXELS_PER_ROW = 2 };

/* The cells whose lower halves it covers. */
struct rect pixels_as_cells(struct rect area);

/* STYLE_GROUND outside the canvas. */
enum style pixels_at(const struct canvas *canvas, int x, int y);

/* Covers whatever is there. */
void pixels_fill(const struct canvas *canvas, struct rect area, enum style style);

/* Colours only what is floor of a fainter paint. A mark there stays, on the new colour. */
void pixels_wash(const struct canvas *canvas, struct rect area, enum style paint);

/* The same for the two halves of one cell. STYLE_GROUND leaves a half as it is. */
void pixels_tint(const struct canvas *canvas, int x, int row, enum style upper, enum style lower);

/* The rest count in cells, and serve every look. */

/* Whether the cell shows only floor, lit or not, or fog. */
bool pixels_are_bare(const struct canvas *canvas, int x, int y);
bool pixels_are_lit(const struct canvas *canvas, int x, int y);

/* One narrow character, on the colour that is there. On light it is dark. */
void pixels_mark(const struct canvas *canvas, int x, int y, enum style style, uint32_t code);

/* A mark of no great weight: it goes only on bare floor. */
void pixels_hint(const struct canvas *canvas, int x, int y, enum style style, uint32_t code);

/* One that is cut out of a block of the style's ink. */
void pixels_badge(const struct canvas *canvas, int x, int y, enum style style, uint32_t code);

#endif

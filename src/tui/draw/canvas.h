/* A grid of cells to draw into, which needs no terminal. Whatever falls outside it is clipped. */
#ifndef MONKEYMAZE_TUI_CANVAS_H
#define MONKEYMAZE_TUI_CANVAS_H

#include "glyph.h"
#include "theme.h"

/* Where a cell's two colours come from. pixels.h makes all but the first. */
enum cell_kind {
    CELL_TEXT,   /* the style's ink and paper */
    CELL_BADGE,  /* the same, exchanged */
    CELL_MARK,   /* the style's ink, or a dark one on light, on the ink of `paper` */
    CELL_PIXELS, /* the style's ink on that of `paper`, with no attributes */
};

/* Has no padding, so rows can be compared as bytes. */
struct cell {
    uint32_t code;
    uint8_t style, paper; /* each an enum style */
    uint8_t kind;
    uint8_t width; /* 1, or 2 for a wide letter and 0 for the cell that it spills into */
};

/* Like a pointer to its cells: a const canvas can still be drawn into. */
struct canvas {
    struct cell *cells;
    int width, height;
    int stride; /* cells from one row to the next */
    enum glyph_tier tier;
    const struct cell **parked; /* where the cursor is parked; parts share it */
};

struct point {
    int x, y;
};

struct rect {
    int x, y, width, height;
};

/* A blank canvas. The caller must canvas_release, which also takes a zeroed one. */
struct canvas canvas_create(int width, int height, enum glyph_tier tier);
void canvas_release(struct canvas *canvas);

/* A window on the part of `area` that lies inside the canvas, with its own (0, 0) and clipping.
 * It shares the cells, and is not released. */
struct canvas canvas_part(const struct canvas *canvas, struct rect area);

/* An area of that size in the middle of the canvas. */
static inline struct rect canvas_middle(const struct canvas *canvas, int width, int height)
{
    return (struct rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

/* NULL outside the canvas. */
static inline const struct cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    const bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? canvas->cells + (ptrdiff_t)y * canvas->stride + x : NULL;
}

/* The cell is one column wide. */
void canvas_set(const struct canvas *canvas, int x, int y, struct cell cell);

/* Also parks the cursor at the top left. */
void canvas_clear(const struct canvas *canvas);

/* Screen readers and magnifiers follow the cursor, even a hidden one. So it is parked on whatever
 * the player is to look at, and what is drawn last wins. A place outside the canvas is ignored. */
void canvas_park_cursor(const struct canvas *canvas, struct point at);
struct point canvas_cursor(const struct canvas *canvas); /* of a whole canvas, not a part */

/* Copies a prepared background, top left to top left, a row at a time. They must not overlap. */
void canvas_copy(const struct canvas *to, const struct canvas *from);

/* These five draw from (x, y) rightwards and return the column after what they drew.
 * Text is UTF-8 and may be the user's: a byte that is not text shows as \xNN, a letter that the
 * tier or the locale lacks as '?', and a combining mark not at all. */
int canvas_put(const struct canvas *canvas, int x, int y, enum style style, uint32_t code);
int canvas_glyph(const struct canvas *canvas, int x, int y, enum style style, enum glyph glyph);
int canvas_text(const struct canvas *canvas, int x, int y, enum style style, const char *text);
int canvas_print(const struct canvas *canvas, int x, int y, enum style style, const char *format,
                 ...) PRINTF_LIKE(5);
/* Ends in an ellipsis if it needs more than `width` columns. */
int canvas_text_within(const struct canvas *canvas, int x, int y, int width, enum style style,
                       const char *text);

/* In the middle of row `y`, and cut short in the same way. */
void canvas_text_centred(const struct canvas *canvas, int y, enum style style, const char *text);

/* The columns that canvas_text would take. */
int canvas_text_width(const struct canvas *canvas, const char *text);

/* `code` is one column wide. An area in STYLE_SELECTED is a selected row, and gets the cursor. */
void canvas_fill(const struct canvas *canvas, struct rect area, enum style style, uint32_t code);

/* Frames `area`, blanks what is inside the frame, and returns that as a part. */
struct canvas canvas_box(const struct canvas *canvas, struct rect area, enum style style);

/* Fills `part` in `whole` of the area's width, to an eighth of a column. */
void canvas_bar(const struct canvas *canvas, struct rect area, enum style style, int64_t part,
                int64_t whole);

#endif

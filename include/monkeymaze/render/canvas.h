/* A canvas is a grid of cells to draw into. It needs no terminal. Anything drawn outside it is
 * clipped. */
#ifndef MONKEYMAZE_RENDER_CANVAS_H
#define MONKEYMAZE_RENDER_CANVAS_H

#include "monkeymaze/render/glyph.h"
#include "monkeymaze/render/theme.h"

/* The kind of a cell says where its foreground (ink) and background (paper) come from. The
 * functions in pixels.h make marks and pixels, and surface_show makes the last kind. */
enum cell_kind {
    CELL_TEXT,    /* It has the style's ink and paper. */
    CELL_BADGE,   /* It has the style's ink and paper, swapped. */
    CELL_MARK,    /* It has the style's ink, or a dark ink in light, on the ink of `paper`. */
    CELL_PIXELS,  /* It has the style's ink on the ink of `paper`, without attributes. */
    CELL_COLOURS, /* Its `style` and `paper` are not styles, but two of the 256 colours. */
};

/* This struct has no padding, so rows can be compared with memcmp. */
struct cell {
    uint32_t code;
    uint8_t style, paper; /* Both are values of enum style, except in CELL_COLOURS. */
    uint8_t kind;
    uint8_t width;       /* This is 1, or 2 for a wide character and 0 for its right half. */
    uint16_t accents[2]; /* These are the combining marks on the character, or 0. */
};

/* A canvas only points to its cells, so a const canvas can still be drawn into. */
struct canvas {
    struct cell *cells;
    int width, height;
    int stride; /* This is the number of cells from one row to the next. */
    enum capability capability;
    const struct cell **parked; /* This is the cursor's cell. All parts of a canvas share it. */
    /* Sprites take their colours from this theme. It is NULL in a new canvas, and wherever the
     * terminal cannot show sprites. */
    const struct theme *theme;
};

static inline bool canvas_shows_sprites(const struct canvas *canvas)
{
    return canvas->theme != NULL;
}

struct point {
    int x, y;
};

struct rect {
    int x, y, width, height;
};

/* Returns a blank canvas, which the caller must free with canvas_release. Releasing a zeroed canvas
 * does nothing. */
struct canvas canvas_create(int width, int height, enum capability capability);
void canvas_release(struct canvas *canvas);

/* Returns a view of the part of `area` that lies inside the canvas, with its own origin and
 * clipping. It shares the cells of the canvas and must not be released. */
struct canvas canvas_part(const struct canvas *canvas, struct rect area);

/* Returns an area of the given size in the middle of the canvas. */
static inline struct rect canvas_middle(const struct canvas *canvas, int width, int height)
{
    return (struct rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

/* Returns NULL for a position outside the canvas. */
static inline const struct cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    const bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? canvas->cells + (ptrdiff_t)y * canvas->stride + x : NULL;
}

/* `cell` must be one column wide. */
void canvas_set(const struct canvas *canvas, int x, int y, struct cell cell);

/* Draws one narrow character in reverse, so that the style's ink is the background. */
void canvas_badge(const struct canvas *canvas, struct point at, enum style style, uint32_t code);

/* Returns whether a cell shows nothing but floor, light or fog. */
bool canvas_is_bare(const struct canvas *canvas, int x, int y);

/* Blanks every cell and moves the cursor to the top left. */
void canvas_clear(const struct canvas *canvas);

/* Screen readers and magnifiers follow the cursor even when it is hidden, so put it on whatever the
 * player should look at. The last call wins. A position outside the canvas is ignored. */
void canvas_park_cursor(const struct canvas *canvas, struct point at);
struct point canvas_cursor(const struct canvas *canvas); /* It needs a whole canvas, not a part. */

/* Copies `from` to the top left corner of `to`. The two must not overlap. */
void canvas_copy(const struct canvas *to, const struct canvas *from);

/* These five functions draw from (x, y) to the right, and return the column after the last one
 * drawn. Text is UTF-8 and may come from the user. A control character or an invalid byte is shown
 * as \xNN, a character that the terminal or the locale lacks is shown as '?', and a combining mark
 * joins the character on its left. */
int canvas_put(const struct canvas *canvas, int x, int y, enum style style, uint32_t code);
int canvas_glyph(const struct canvas *canvas, int x, int y, enum style style, enum glyph glyph);
int canvas_text(const struct canvas *canvas, int x, int y, enum style style, const char *text);
int canvas_print(const struct canvas *canvas, int x, int y, enum style style, const char *format,
                 ...) PRINTF_LIKE(5);
/* Text that needs more than `width` columns is cut short and ends in an ellipsis. */
int canvas_text_within(const struct canvas *canvas, int x, int y, int width, enum style style,
                       const char *text);

/* Draws text in the middle of row `y`, with an ellipsis if it does not fit. */
void canvas_text_centred(const struct canvas *canvas, int y, enum style style, const char *text);

/* Returns the number of columns that canvas_text would use. */
int canvas_text_width(const struct canvas *canvas, const char *text);

/* Draws text from the top left of `area`, broken into lines at its spaces and cut short in the last
 * row. Returns the number of rows used. */
int paragraph_draw(const struct canvas *area, enum style style, const char *text);

/* Returns the number of rows that a paragraph needs in `width` columns, up to `most`. */
int paragraph_rows(const struct canvas *canvas, const char *text, int width, int most);

/* `code` must be one column wide. Filling with STYLE_SELECTED marks a selected row, so it also
 * moves the cursor there. */
void canvas_fill(const struct canvas *canvas, struct rect area, enum style style, uint32_t code);

/* Draws a frame on the edge of `area`, blanks the inside, and returns the inside as a part. */
struct canvas canvas_box(const struct canvas *canvas, struct rect area, enum style style);

#endif

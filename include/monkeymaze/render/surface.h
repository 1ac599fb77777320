/* A surface is a grid of pixels in xterm's 256 colours. It needs no terminal. It can be shown on a
 * canvas, two pixels to a cell, or written as an image. Anything drawn outside it is clipped. */
#ifndef MONKEYMAZE_RENDER_SURFACE_H
#define MONKEYMAZE_RENDER_SURFACE_H

#include "monkeymaze/render/canvas.h"

/* A pixel belongs to a layer, and is never covered by a pixel of an earlier layer. So light can be
 * drawn after the walls without covering them, and the brighter of two lights wins. */
enum layer {
    LAYER_FLOOR,
    LAYER_HINT,
    LAYER_LIGHT, /* Light and alarm each have one layer for each ring, faintest first. */
    LAYER_ALARM = LAYER_LIGHT + LIGHT_RINGS,
    LAYER_PATH = LAYER_ALARM + LIGHT_RINGS,
    LAYER_WALL,
    LAYER_THING,
    LAYER_SIGN,
    LAYER_ACTOR,
};

static inline bool layer_is_light(enum layer layer)
{
    return layer >= LAYER_LIGHT && layer < LAYER_PATH;
}

struct pixel {
    uint8_t colour;
    uint8_t layer; /* This is a value of enum layer. */
};

/* A surface only points to its pixels, so a const surface can still be drawn on. */
struct surface {
    struct pixel *pixels;
    int width, height;
};

/* Returns a surface of one colour, which the caller must free with surface_release. Releasing a
 * zeroed surface does nothing. */
struct surface surface_create(int width, int height, uint8_t colour);
void surface_release(struct surface *surface);

/* Returns NULL for a position outside the surface. */
static inline struct pixel *surface_at(const struct surface *surface, int x, int y)
{
    const bool inside = x >= 0 && x < surface->width && y >= 0 && y < surface->height;
    return inside ? surface->pixels + (ptrdiff_t)y * surface->width + x : NULL;
}

static inline void surface_put(const struct surface *surface, int x, int y, uint8_t colour,
                               enum layer layer)
{
    struct pixel *pixel = surface_at(surface, x, y);
    if (pixel && pixel->layer <= layer)
        *pixel = (struct pixel){colour, (uint8_t)layer};
}

void surface_fill(const struct surface *surface, struct rect area, uint8_t colour,
                  enum layer layer);

/* The two surfaces must have the same size. */
void surface_copy(const struct surface *to, const struct surface *from);

/* Turns the surface into half-block cells, from the top left of the canvas. */
void surface_show(const struct surface *surface, const struct canvas *canvas);

/* These functions are about the colours from 16 up, which are the same in every terminal. */
enum { COLOUR_BLACK = 16, COLOUR_WHITE = 231 };

struct rgb {
    int red, green, blue;
};

struct rgb colour_rgb(uint8_t colour);
uint8_t colour_darker(uint8_t colour);
uint8_t colour_lighter(uint8_t colour);

/* Returns the ink of a style in a theme that has the solid look. */
static inline uint8_t theme_colour(const struct theme *theme, enum style style)
{
    return (uint8_t)theme->looks[style].rich.ink;
}

bool theme_is_pale(const struct theme *theme);

#endif

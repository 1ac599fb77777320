#include "monkeymaze/render/surface.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/render/pixels.h"

struct surface surface_create(int width, int height, uint8_t colour)
{
    const struct surface surface = {mem_alloc((size_t)width * (size_t)height, sizeof(struct pixel)),
                                    width, height};
    surface_fill(&surface, (struct rect){0, 0, width, height}, colour, LAYER_FLOOR);
    return surface;
}

void surface_release(struct surface *surface)
{
    free(surface->pixels);
    *surface = (struct surface){0};
}

void surface_fill(const struct surface *surface, struct rect area, uint8_t colour, enum layer layer)
{
    for (int y = at_least(area.y, 0); y < at_most(area.y + area.height, surface->height); y++)
        for (int x = at_least(area.x, 0); x < at_most(area.x + area.width, surface->width); x++)
            surface_put(surface, x, y, colour, layer);
}

void surface_copy(const struct surface *to, const struct surface *from)
{
    memcpy(to->pixels, from->pixels,
           (size_t)from->width * (size_t)from->height * sizeof *from->pixels);
}

/* A cell of one colour is a space, because some fonts leave gaps around a block character. */
void surface_show(const struct surface *surface, const struct canvas *canvas)
{
    const struct canvas part =
        canvas_part(canvas, (struct rect){0, 0, surface->width, surface->height / PIXELS_PER_ROW});
    /* This erases any wide character that lies only half inside the part. */
    canvas_fill(&part, (struct rect){0, 0, part.width, part.height}, STYLE_TEXT, ' ');
    for (int y = 0; y < part.height; y++) {
        const struct pixel *upper =
            surface->pixels + (ptrdiff_t)y * PIXELS_PER_ROW * surface->width;
        const struct pixel *lower = upper + surface->width;
        struct cell *cells = part.cells + (ptrdiff_t)y * part.stride;
        for (int x = 0; x < part.width; x++)
            cells[x] = (struct cell){upper[x].colour == lower[x].colour ? ' ' : U'▄',
                                     lower[x].colour,
                                     upper[x].colour,
                                     CELL_COLOURS,
                                     1,
                                     {0}};
    }
}

/* The colours from 16 up are a cube with six levels on each side, and then a ramp of greys. */
enum { CUBE_SIDE = 6, FIRST_GREY = 232, LAST_GREY = 255, GREY_STEP = 5 };

struct rgb colour_rgb(uint8_t colour)
{
    static const int levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};
    if (colour >= FIRST_GREY) {
        const int grey = 8 + 10 * (colour - FIRST_GREY);
        return (struct rgb){grey, grey, grey};
    }
    const int cube = at_least(colour - COLOUR_BLACK, 0);
    return (struct rgb){levels[cube / CUBE_SIDE / CUBE_SIDE], levels[cube / CUBE_SIDE % CUBE_SIDE],
                        levels[cube % CUBE_SIDE]};
}

/* Gives each of red, green and blue a new level from a table. */
static uint8_t with_levels(uint8_t colour, const int levels[CUBE_SIDE])
{
    const int cube = at_least(colour - COLOUR_BLACK, 0);
    const int red = levels[cube / CUBE_SIDE / CUBE_SIDE];
    const int green = levels[cube / CUBE_SIDE % CUBE_SIDE];
    return (uint8_t)(COLOUR_BLACK + (red * CUBE_SIDE + green) * CUBE_SIDE +
                     levels[cube % CUBE_SIDE]);
}

uint8_t colour_darker(uint8_t colour)
{
    if (colour >= FIRST_GREY)
        return (uint8_t)at_least(colour - GREY_STEP, FIRST_GREY);
    return with_levels(colour, (const int[CUBE_SIDE]){0, 0, 1, 2, 2, 3});
}

uint8_t colour_lighter(uint8_t colour)
{
    if (colour >= FIRST_GREY)
        return (uint8_t)at_most(colour + GREY_STEP, LAST_GREY);
    return with_levels(colour, (const int[CUBE_SIDE]){2, 3, 4, 4, 5, 5});
}

bool theme_is_pale(const struct theme *theme)
{
    return colour_rgb(theme_colour(theme, STYLE_GROUND)).green > UINT8_MAX / 2;
}

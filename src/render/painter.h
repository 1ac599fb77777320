/* A painter decides how the parts of a maze look. There are two: pixel_painter.c uses coloured
 * pixels, and character_painter.c uses lines and other characters. The rest of this layer decides
 * what is where and what is visible, and calls the window's painter without knowing which it is. */
#ifndef MONKEYMAZE_RENDER_PAINTER_H
#define MONKEYMAZE_RENDER_PAINTER_H

#include "monkeymaze/render/symbols.h"

/* This is the light of one monster. */
struct lamp {
    struct position source;
    uint32_t reach; /* This is measured in rooms. */
    bool is_alert;
};

/* A shade is the state of a room while a maze is carved or searched. Where rooms share a pixel, the
 * later shade is shown. SHADE_FLOOR to SHADE_ROUTE are in the order of enum mark. */
enum shade {
    SHADE_ROCK,
    SHADE_FLOOR,
    SHADE_SEARCHED,
    SHADE_ALTERED,
    SHADE_HELD,
    SHADE_ROUTE,
    SHADE_HEAD,
    SHADE_COUNT
};

struct carved_room {
    uint32_t room;
    enum shade shade;
    enum shade east, south;       /* These are the shades of two sides. A wall is SHADE_ROCK. */
    bool has_south_wall;          /* This is false for a room that is still rock. */
    uint32_t label[SYMBOL_WIDTH]; /* These characters go across the middle. A 0 draws nothing. */
};

/* A set of sides has one wall_bit for each. A rectangle is measured in pixels. */
struct painter {
    /* These draw the maze itself. The style of a floor is STYLE_FLOOR, or that of the walls if the
     * room is solid. A corner is the north-west corner of the room at that place. It draws the
     * walls that lead east and south from it, and `arms` is the set of walls that meet there. */
    void (*floor)(const struct window *window, uint32_t room, enum style style);
    void (*corner)(const struct window *window, struct point room, unsigned arms, enum style style);
    void (*recolour_walls)(const struct window *window, struct rect area, enum style style);
    void (*closed_gate)(const struct window *window, const struct gate *gate);

    /* These draw what falls on a room's floor: light, light that is about to arrive, and the front
     * of a whistle. `lit_sides` says which of the east and south sides open on more of the light.
     */
    void (*light)(const struct window *window, const struct lamp *light, uint32_t room,
                  unsigned lit_sides);
    void (*coming_light)(const struct window *window, uint32_t room);
    void (*ripple)(const struct window *window, uint32_t room);

    /* Draws an actor or an object in the maze, as large as the room size allows. */
    void (*thing)(const struct window *window, struct position place, struct symbol symbol);

    /* These draw text over the picture, at a cell. The last gives the legend's sample of light. */
    void (*character)(const struct canvas *canvas, struct point at, enum style style,
                      uint32_t code);
    void (*symbol)(const struct canvas *canvas, struct point middle, struct symbol symbol);
    struct symbol (*light_symbol)(enum capability capability);

    /* These draw a maze that is being carved. `rock` is the background at ROOM_SIZE_MAP. At
     * ROOM_SIZE_DOT the maze is made of dots, each one pixel wide and `dot_height` pixels high. */
    void (*carved_room)(const struct window *window, const struct carved_room *carved);
    void (*rock)(const struct window *window);
    void (*dot)(const struct window *window, struct rect area, enum shade shade);
    int dot_height;
};

extern const struct painter pixel_painter;
extern const struct painter character_painter;

static inline const struct painter *painter_for(const struct canvas *canvas)
{
    return canvas->capability == CAPABILITY_SOLID ? &pixel_painter : &character_painter;
}

/* A hint is a character that is drawn only on bare floor, so that it never hides anything. */
static inline void draw_hint(const struct window *window, struct point at, enum style style,
                             uint32_t code)
{
    if (canvas_is_bare(window->canvas, at.x, at.y))
        window->painter->character(window->canvas, at, style, code);
}

static inline void draw_hint_glyph(const struct window *window, struct point at, enum style style,
                                   enum glyph glyph)
{
    draw_hint(window, at, style, glyph_code(glyph, window->canvas->capability));
}

/* Draws a hint in each cell of the doorway that a gate stands in. */
static inline void draw_gate_bars(const struct window *window, const struct gate *gate,
                                  enum glyph glyph)
{
    const struct rect cells = pixels_as_cells(window_side(window, gate->room, gate->side));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            draw_hint_glyph(window, (struct point){x, y}, STYLE_GATE, glyph);
}

#endif

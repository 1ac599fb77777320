/* A painter decides how the parts of a maze look. The rest of this layer decides what is where and
 * what is visible, and calls the window's painter without knowing which it is.
 *
 *     sprite_painter.c     tiles and sprites on a surface, for rooms of 6 pixels or more
 *     pixel_painter.c      coloured walls and light with characters on them, for smaller rooms
 *     character_painter.c  lines and other characters, for any terminal
 */
#ifndef MONKEYMAZE_RENDER_PAINTER_H
#define MONKEYMAZE_RENDER_PAINTER_H

#include "monkeymaze/render/symbols.h"

enum { BURST_TICKS = 18 };

enum path_kind { PATH_PATROL, PATH_ECHO, PATH_WIN };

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
    void (*fog)(const struct window *window);
    void (*floor)(const struct window *window, uint32_t room, enum style style);
    void (*corner)(const struct window *window, struct point room, unsigned arms, enum style style);
    void (*recolour_walls)(const struct window *window, struct rect area, enum style style);
    void (*gate)(const struct window *window, const struct gate *gate, bool is_open);

    /* These draw what falls on the floor: one pixel of light in one of the paints for light, light
     * that is about to arrive in a room, and the front of a whistle. */
    void (*light)(const struct window *window, struct point pixel, enum style paint);
    void (*coming_light)(const struct window *window, uint32_t room, enum direction way);
    void (*ripple)(const struct window *window, uint32_t room);

    /* These draw an actor or an object, a hint that hides nothing, and the marker at the edge of
     * the window for something outside it. */
    void (*thing)(const struct window *window, struct position place, struct symbol symbol);
    void (*hint)(const struct window *window, struct position place, struct symbol symbol);
    void (*marker)(const struct window *window, struct point cell, struct symbol symbol);

    /* Draws the part of a path that is in one room, which leaves by the sides in `arms`. Where
     * walls are lines, a patrol would look like one, so it is drawn as arrows instead. */
    void (*path)(const struct window *window, uint32_t room, unsigned arms, enum style style,
                 enum path_kind kind);
    bool draws_patrol_lines;

    /* These draw a pattern of drops that has moved down and to the left by `slid` cells, and eight
     * rays that move outward. `age` is less than BURST_TICKS. If `code` is 0, each ray is a stroke.
     */
    void (*scatter)(const struct window *window, struct point slid, enum style style,
                    enum glyph glyph);
    void (*burst)(const struct window *window, struct position place, uint32_t age,
                  enum style style, uint32_t code);

    /* The remaining functions belong only to the two painters that use characters. These draw a
     * closed gate without its letter, and text at a cell. The last gives the legend's light. */
    void (*closed_gate)(const struct window *window, const struct gate *gate);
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

extern const struct painter sprite_painter;
extern const struct painter pixel_painter;
extern const struct painter character_painter;

/* Returns the painter that draws on the canvas itself, without a surface. */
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

/* text_marks.c has these for the two painters that use characters. */
void text_fog(const struct window *window);
void text_gate(const struct window *window, const struct gate *gate, bool is_open);
void text_thing(const struct window *window, struct position place, struct symbol symbol);
void text_hint(const struct window *window, struct position place, struct symbol symbol);
void text_marker(const struct window *window, struct point cell, struct symbol symbol);
void text_path(const struct window *window, uint32_t room, unsigned arms, enum style style,
               enum path_kind kind);
void text_scatter(const struct window *window, struct point slid, enum style style,
                  enum glyph glyph);
void text_burst(const struct window *window, struct position place, uint32_t age, enum style style,
                uint32_t code);

/* Draws a hint in each cell of the doorway that a gate stands in. */
void text_gate_bars(const struct window *window, const struct gate *gate, enum glyph glyph);

#endif

/* How each thing looks: three cells, which is a room's width. The view, the map and the legend
 * share these. Shapes carry the meaning, and colour only adds to it. */
#ifndef MONKEYMAZE_RENDER_SPRITES_H
#define MONKEYMAZE_RENDER_SPRITES_H

#include "monkeymaze/render/figures.h"
#include "monkeymaze/render/picture.h"

enum { SPRITE_LEFT, SPRITE_MIDDLE, SPRITE_RIGHT, SPRITE_WIDTH };

struct sprite_cell {
    uint32_t code; /* 0 lets what is beneath show */
    enum style style;
};

/* The last three are for the solid look alone. */
struct sprite {
    struct sprite_cell cells[SPRITE_WIDTH];
    bool is_badge; /* a block of the middle's colour, so that it stands out on any light */
    enum figure figure;
    enum gait gait;
};

/* Its three cells; and in a maze, with its figure if rooms are large enough for that. */
void sprite_draw(const struct canvas *canvas, struct point middle, struct sprite sprite);
void sprite_place(const struct window *window, struct point middle, struct sprite sprite);

struct sprite sprite_in_style(uint32_t left, uint32_t middle, uint32_t right, enum style style);
struct sprite sprite_of_player(const struct picture *picture, enum capability capability);
struct sprite sprite_of_echo(const struct mover *at);
struct sprite sprite_of_creature(const struct picture *picture, uint32_t who,
                                 enum capability capability);
struct sprite sprite_of_start(enum capability capability);
struct sprite sprite_of_exit(enum exit_state state);
struct sprite sprite_of_bush(enum capability capability);
struct sprite sprite_of_gem(enum capability capability);
struct sprite sprite_of_banana(bool is_eaten);
struct sprite sprite_of_plate(uint32_t letter); /* which counts from 0 */
struct sprite sprite_of_route_mark(enum route_mark mark, enum capability capability);

/* The same sprite as a badge. */
struct sprite sprite_as_badge(struct sprite sprite);

enum style sprite_style_of(const struct kind *kind);

/* Whether it has noticed the player and is acting on it. */
bool sprite_is_alert(const struct creature *monster);

#endif

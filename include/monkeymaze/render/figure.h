/* A figure is a sprite as it appears at one moment: in a pose, facing one way and in mid-step. A
 * sprite file needs only one drawing, because the other sizes, facings and poses are derived from
 * it by rule. */
#ifndef MONKEYMAZE_RENDER_FIGURE_H
#define MONKEYMAZE_RENDER_FIGURE_H

#include "monkeymaze/level/metadata.h"
#include "monkeymaze/render/surface.h"
#include "monkeymaze/world/cast.h"
#include "monkeymaze/world/sprite.h"

/* This is a cache of parsed sprites. A sprite file is parsed the first time that it is drawn.
 * Initialise the cache to zero, use it with only one cast, and free it with art_release. */
struct art {
    struct art_entry *entries;
    size_t count;
};

void art_release(struct art *art);

/* A sprite's group is its folder in assets/sprites/. */
enum sprite_group { GROUP_PEOPLE, GROUP_CAST, GROUP_THINGS, GROUP_MARKS, GROUP_TILES };

/* A creature's sprite comes from its cast if a mod brought one. A sprite that does not exist is
 * replaced with the plain figure, and a tile set with the default one. */
const struct sprite *art_find(struct art *art, const struct cast *cast, enum sprite_group group,
                              const char *name);

/* The gait says which foot is on the ground. */
enum gait { GAIT_STANDING, GAIT_LEFT, GAIT_RIGHT };

struct figure {
    const char *name; /* This is the name of its sprite. */
    enum sprite_group group;
    enum style style; /* This gives the colour of '#'. */
    enum layer layer;
    enum pose pose;
    enum direction facing;
    enum gait gait;
    uint32_t pattern; /* This is the letter of a gate or a plate, from 0. */
    bool rotates;     /* The whole drawing turns to the facing. Otherwise only its eyes do. */
    bool is_faint;    /* Every second pixel is left out. */
    bool has_sign, has_key, has_umbrella;
    enum prize prize; /* This chooses the sprite for `has_key`. */
    int shake;        /* It is drawn this many pixels to the side. */
    /* If `time_left` is not 0, a bar over the figure shows it as a part of `time`. */
    uint32_t time_left, time;
};

/* This is everything that figures are drawn with. The cast may be NULL. */
struct figure_context {
    const struct surface *surface;
    const struct theme *theme;
    struct art *art;
    const struct cast *cast;
    int side; /* A figure is this many pixels wide and high. It is odd. */
};

/* Draws a figure with its middle at a pixel, together with what it carries, its sign and its bar.
 */
void figure_draw(const struct figure_context *context, struct point middle,
                 const struct figure *figure);

/* Draws the seven-pixel star of the win panel in the middle of the first four rows of a canvas, if
 * the canvas shows sprites. */
void figure_show_star(const struct canvas *canvas, enum style style);

/* Returns the colour that a sprite gives a letter, or 0 if it gives none. */
uint8_t sprite_colour(const struct sprite *sprite, const struct theme *theme, char letter);

#endif

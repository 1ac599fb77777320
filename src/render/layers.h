/* A picture of the maze is drawn in layers. They are listed here from the bottom up. */
#ifndef MONKEYMAZE_RENDER_LAYERS_H
#define MONKEYMAZE_RENDER_LAYERS_H

#include "painter.h"

struct draw_context {
    struct window window;
    const struct picture *picture;
    const bool *visible; /* This comes from picture_find_visible. */
    struct flood *flood; /* Any layer may overwrite this. */
    uint8_t *marked;     /* This has a byte for each room, which a layer must leave at 0. */
};

/* Draws floors and walls. `seen` says for each room whether to draw it, or is NULL to draw them
 * all. The cost depends on the size of the window, and not on the size of the maze. */
void draw_walls(const struct window *window, const uint8_t *seen, enum style style);

/* Changes the style of the parts of the outer wall that have been drawn. */
void recolour_outer_wall(const struct window *window, enum style style);

/* Draws the monsters' light. The flood must still be as picture_find_visible left it. */
void draw_light(const struct draw_context *context);

/* Draws what each monster hears, where it is about to turn and, if asked for, its route. */
void draw_threats(const struct draw_context *context);

/* Draws the whole route of one monster as a line. draw_threats calls this. */
void draw_patrol_line(const struct draw_context *context, uint32_t who);

/* Draws the moves that a rewind took back, the paths of echoes, and the route of a win. */
void draw_paths(const struct draw_context *context);

/* Draws rain and the streaks of a rewind, and then whistles and bursts. */
void draw_effects(const struct draw_context *context);

/* Draws creatures, echoes and the player, and markers for those that are outside the window. */
void draw_actors(const struct draw_context *context);

/* Draws the gems, sightings, catches and near misses on the route of a win. */
void draw_route_marks(const struct draw_context *context);

#endif

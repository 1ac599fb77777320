/* What lies over the walls, in the order in which view.c draws it: from the bottom up. */
#ifndef MONKEYMAZE_RENDER_LAYERS_H
#define MONKEYMAZE_RENDER_LAYERS_H

#include "monkeymaze/render/picture.h"

/* What every layer works with. */
struct easel {
    struct window window;
    const struct picture *picture;
    const bool *visible; /* from picture_find_visible */
    struct flood *flood; /* anyone's to use */
    uint8_t *marked;     /* for each room; 0 between uses */
};

/* The start, the exits, bushes and plates. */
void draw_scenery(const struct easel *easel);

/* It needs the flood as picture_find_visible left it. */
void draw_light(const struct easel *easel);

/* What each monster hears, where it is about to turn and, if asked for, where it is going. */
void draw_threats(const struct easel *easel);

/* It goes only on bare floor, so that it hides nothing. */
void draw_ghost(const struct easel *easel);

/* What a rewind took back, where echoes are going, and the route of a win. */
void draw_paths(const struct easel *easel);

/* Gems, gates and bananas, which come and go. */
void draw_things(const struct easel *easel);

/* Rain, and the streaks of time that runs backwards. */
void draw_weather(const struct easel *easel);

void draw_effects(const struct easel *easel);

/* Creatures, echoes and the player, and at the edge whoever matters and is out of the window. */
void draw_actors(const struct easel *easel);

/* Sightings, catches and near misses. */
void draw_route_marks(const struct easel *easel);

#endif

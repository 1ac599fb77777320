/* What lies over the walls, from the bottom up. `visible` is from picture_find_visible. */
#ifndef MONKEYMAZE_TUI_LAYERS_H
#define MONKEYMAZE_TUI_LAYERS_H

#include "picture.h"

/* It goes under all else that moves or threatens, so that it hides nothing. */
void draw_ghost(const struct window *window, const struct picture *picture);

void draw_ground(const struct window *window, const struct picture *picture); /* bushes and doors */
void draw_rain(const struct window *window, const struct picture *picture);

/* Gems and gates, which come and go. */
void draw_things(const struct window *window, const struct picture *picture);

void draw_light(const struct window *window, const struct picture *picture, uint32_t who);

/* What a rewind took back and, with the routes, where echoes are going. */
void draw_paths(const struct window *window, const struct picture *picture, struct flood *flood);

void draw_effects(const struct window *window, const struct picture *picture, struct flood *flood);

/* What each monster watches and hears and, if asked for, where it is going. */
void draw_threats(const struct window *window, const struct picture *picture, const bool *visible,
                  struct flood *flood);

/* Bananas, creatures and the player, and at the edge whoever matters and is out of the window. */
void draw_actors(const struct window *window, const struct picture *picture, const bool *visible);

#endif

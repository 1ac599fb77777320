/* The animation after a win. It draws the player's route across the maze, and then gives the stars
 * one by one. It uses hardware time, because the game's clock has stopped. */
#ifndef MONKEYMAZE_SCREENS_PLAY_VICTORY_ROUTE_H
#define MONKEYMAZE_SCREENS_PLAY_VICTORY_ROUTE_H

#include "monkeymaze/render/picture.h"
#include "monkeymaze/replay/recording.h"

/* Starts zeroed. The caller must victory_route_release. */
struct victory_route {
    struct route route; /* This is empty until the level is won. */
    int64_t began_at;
    bool is_route_done;
    uint32_t stars_given; /* This counts the stars shown so far, earned or not. */
};

/* Advances the animation and puts the route in the picture, or resets it if the level is not won.
 * Returns whether more frames are needed. With reduced motion it is complete at once. */
bool victory_route_update(struct victory_route *victory, const struct recording *run,
                          struct picture *picture);
void victory_route_release(struct victory_route *victory);

#endif

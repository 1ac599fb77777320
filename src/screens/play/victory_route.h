/* The lap of honour: after a win the route is drawn across the maze, and then the stars are given
 * one by one. The game's clock has stopped by then, so this goes by the hardware's. */
#ifndef MONKEYMAZE_SCREENS_PLAY_VICTORY_ROUTE_H
#define MONKEYMAZE_SCREENS_PLAY_VICTORY_ROUTE_H

#include "monkeymaze/render/picture.h"
#include "monkeymaze/replay/recording.h"

/* Starts zeroed. The caller must victory_route_release. */
struct victory_route {
    struct route route; /* without stops unless the world is won */
    int64_t began_at;
    bool is_route_done;
    uint32_t stars_given; /* how many have had their turn, earned or not */
};

/* Begins, goes on or ends as the run's world has it, and puts the route in the picture. Returns
 * whether there is more to come. Under reduced motion it is all there at once. */
bool victory_route_update(struct victory_route *victory, const struct recording *run,
                          struct picture *picture);
void victory_route_release(struct victory_route *victory);

#endif

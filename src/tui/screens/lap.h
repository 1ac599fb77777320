/* The lap of honour: after a win the route is drawn across the maze, and then the stars are given
 * one by one. The game's clock has stopped by then, so this goes by the hardware's. */
#ifndef MONKEYMAZE_TUI_LAP_H
#define MONKEYMAZE_TUI_LAP_H

#include "../draw/picture.h"
#include "monkeymaze/replay/recording.h"

/* Starts zeroed. The caller must lap_release. */
struct lap {
    struct route route; /* without stops unless the world is won */
    int64_t began_at;
    bool is_route_done;
    uint32_t stars_given; /* how many have had their turn, earned or not */
};

/* Begins, goes on or ends as the run's world has it, and puts the route in the picture. Returns
 * whether there is more to come. Under reduced motion it is all there at once. */
bool lap_update(struct lap *lap, const struct recording *run, struct picture *picture);
void lap_release(struct lap *lap);

#endif

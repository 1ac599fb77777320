/* The figures that tell one maze's feel from another's. */
#ifndef MONKEYMAZE_MAZE_MEASURE_H
#define MONKEYMAZE_MAZE_MEASURE_H

#include "monkeymaze/maze/flood.h"

struct maze_measures {
    uint32_t dead_ends;  /* rooms with one passage, reachable or not */
    uint32_t junctions;  /* rooms with three or four */
    uint32_t reachable;  /* from the start, which counts */
    uint32_t loops;      /* among the reachable rooms: passages minus rooms plus one */
    uint32_t solution;   /* fewest moves to an exit; FLOOD_FAR if there is no way */
    uint32_t right_hand; /* moves with that hand on the wall; FLOOD_FAR if it never arrives */
};

struct maze_measures maze_measure(const struct maze *maze);

#endif

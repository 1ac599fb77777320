/* Measures the properties that make one maze play differently from another. */
#ifndef MONKEYMAZE_MAZE_MEASURE_H
#define MONKEYMAZE_MAZE_MEASURE_H

#include "monkeymaze/maze/flood.h"

struct maze_measures {
    uint32_t dead_ends;  /* rooms with one passage, reachable or not */
    uint32_t junctions;  /* rooms with three or four passages */
    uint32_t reachable;  /* rooms that can be reached, including the start */
    uint32_t loops;      /* among the reachable rooms: passages minus rooms plus one */
    uint32_t solution;   /* fewest moves to an exit; FLOOD_FAR if there is no way */
    uint32_t right_hand; /* moves of a right-hand wall follower; FLOOD_FAR if it never arrives */
};

struct maze_measures maze_measure(const struct maze *maze);

#endif

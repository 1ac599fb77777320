/* Walking distances, by breadth-first search. A flood is scratch space for one maze: each run
 * forgets the last, and costs only as much as the rooms it reaches, however large the maze. */
#ifndef MONKEYMAZE_MAZE_FLOOD_H
#define MONKEYMAZE_MAZE_FLOOD_H

#include "monkeymaze/maze/maze.h"

#define FLOOD_FAR UINT32_MAX

struct flood {
    const struct maze *maze;
    uint32_t *reached; /* the rooms of the last run, nearest first */
    uint32_t count;
    uint32_t *marks; /* for each room, its distance plus one; 0 if not reached */
    uint64_t work;   /* the rooms that all its runs before the last have reached */
};

/* The maze must outlive the flood. */
struct flood *flood_new(const struct maze *maze);
void flood_free(struct flood *flood); /* takes NULL */

/* Reaches every room within `radius` moves of `origin`; FLOOD_FAR sets no limit. */
void flood_within(struct flood *flood, uint32_t origin, uint32_t radius);

/* Spreads from `origin` only until it reaches `target`. Returns their distance, or FLOOD_FAR. */
uint32_t flood_until(struct flood *flood, uint32_t origin, uint32_t target);

/* The same two, keeping out of each room whose byte in `barred` is not 0. */
void flood_within_avoiding(struct flood *flood, uint32_t origin, uint32_t radius,
                           const uint8_t *barred);
uint32_t flood_until_avoiding(struct flood *flood, uint32_t origin, uint32_t target,
                              const uint8_t *barred);

/* From the origin of the last run; FLOOD_FAR if it did not get there. */
static inline uint32_t flood_distance(const struct flood *flood, uint32_t room)
{
    return flood->marks[room] - 1;
}

/* The first move, clockwise from north, of a shortest way from `room` back to the origin.
 * NO_DIRECTION at the origin and in a room that was not reached. */
enum direction flood_way_back(const struct flood *flood, uint32_t room);

/* The nearest exit that the last run reached, or NO_ROOM. */
uint32_t flood_nearest_exit(const struct flood *flood);

#endif

/* Finds walking distances by breadth-first search. A flood is reusable working memory for one maze.
 * Each run replaces the last, and takes time only for the rooms that it reaches. */
#ifndef MONKEYMAZE_MAZE_FLOOD_H
#define MONKEYMAZE_MAZE_FLOOD_H

#include "monkeymaze/maze/maze.h"

#define FLOOD_FAR UINT32_MAX

struct flood {
    const struct maze *maze;
    uint32_t *reached; /* the rooms of the last run, nearest first */
    uint32_t count;
    uint32_t *marks; /* for each room, its distance plus one; 0 if not reached */
    uint64_t work;   /* the number of rooms visited by all searches before the latest */
};

/* The maze must outlive the flood. */
struct flood *flood_new(const struct maze *maze);
void flood_free(struct flood *flood); /* accepts NULL */

/* Reaches every room within `radius` moves of `origin`; FLOOD_FAR sets no limit. */
void flood_within(struct flood *flood, uint32_t origin, uint32_t radius);

/* Spreads from `origin` only until it reaches `target`. Returns their distance, or FLOOD_FAR. */
uint32_t flood_until(struct flood *flood, uint32_t origin, uint32_t target);

/* These work like the two above, but avoid each room whose byte in `barred` is not 0. */
void flood_within_avoiding(struct flood *flood, uint32_t origin, uint32_t radius,
                           const uint8_t *barred);
uint32_t flood_until_avoiding(struct flood *flood, uint32_t origin, uint32_t target,
                              const uint8_t *barred);

/* This avoids only the rooms whose byte has one of `bits`. */
uint32_t flood_until_avoiding_bits(struct flood *flood, uint32_t origin, uint32_t target,
                                   const uint8_t *barred, uint8_t bits);

/* Returns the distance from the origin of the last run, or FLOOD_FAR if it did not reach the
 * room. */
static inline uint32_t flood_distance(const struct flood *flood, uint32_t room)
{
    return flood->marks[room] - 1;
}

/* Returns the first move of a shortest path from `room` back to the origin, trying the sides
 * clockwise from north. Returns NO_DIRECTION at the origin and in a room that was not reached. */
enum direction flood_way_back(const struct flood *flood, uint32_t room);

/* Returns the nearest exit that the last run reached, or NO_ROOM. */
uint32_t flood_nearest_exit(const struct flood *flood);

#endif

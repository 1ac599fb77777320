/* A breadth-first search through rooms and time. In each stride the player either waits or runs to
 * the next room. */
#ifndef MONKEYMAZE_PILOT_SEARCH_H
#define MONKEYMAZE_PILOT_SEARCH_H

#include "forecast.h"
#include "goals.h"

/* A spot is a time, a room and the goals taken so far. */
struct spot {
    uint32_t stride, room, stage;
};

struct search {
    struct forecast forecast;
    struct goals goals;
    uint32_t first_room;
    bool is_sheltered;      /* The player can wait in the first room indefinitely. */
    uint32_t *reached;      /* for each stride and room, a bit for each stage */
    uint32_t *ever;         /* the same for each room, over all strides */
    bool is_trapped;        /* Every route so far ends in being noticed. */
    struct spot best;       /* the spot that is nearest to a win */
    uint32_t rooms_left;    /* from `best`, or 0 if that is a win */
    uint32_t longest_delay; /* the most ticks between two improvements of `best` */
};

/* The player must be in the middle of a room. The caller must call search_release. */
struct search search_start(const struct level *level, const struct world *world,
                           struct solve_request request, struct budget *budget);
void search_release(struct search *search);

/* Searches until it finds a win, makes no progress for `patience` ticks, or spends the budget. */
void search_run(struct search *search, uint32_t patience);

/* Returns the stage that is nearest to a win from `room`. `stages` must have at least one bit
 * set. */
uint32_t search_best_stage(const struct search *search, uint32_t room, uint32_t stages);

/* Returns the rooms left from the best spot of the last stride, or FLOOD_FAR. This is a safer
 * measure than `best`, which may be a spot where the player is certain to be seen soon
 * afterwards. */
uint32_t search_final_rooms_left(const struct search *search);

/* Returns the direction to go at each stride before the spot, or NO_DIRECTION for a wait. The
 * caller frees the array. */
enum direction *search_trace(const struct search *search, struct spot spot);

static inline uint32_t *search_row(const struct search *search, uint32_t stride)
{
    return search->reached + (size_t)stride * maze_room_count(search->goals.maze);
}

#endif

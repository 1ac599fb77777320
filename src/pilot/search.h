/* Breadth-first search in which a step is a stride: the player waits, or runs to the next room. */
#ifndef MONKEYMAZE_PILOT_SEARCH_H
#define MONKEYMAZE_PILOT_SEARCH_H

#include "forecast.h"
#include "goals.h"

/* Where the player can be, when, and with what. */
struct spot {
    uint32_t stride, room, stage;
};

struct search {
    struct forecast forecast;
    struct goals goals;
    uint32_t first_room;
    bool is_sheltered;      /* so the player can wait there for as long as they like */
    uint32_t *reached;      /* for each stride and room, a bit for each stage */
    uint32_t *ever;         /* the same for each room, over all strides */
    bool is_trapped;        /* every route so far ends in being noticed */
    struct spot best;       /* the nearest to a win */
    uint32_t rooms_left;    /* from there; 0 once it is a win */
    uint32_t longest_delay; /* in ticks, between one best and the next */
};

/* The player must stand in the middle of a room. The caller must search_release. */
struct search search_start(const struct level *level, const struct world *world,
                           struct solve_request request, struct budget *budget);
void search_release(struct search *search);

/* Goes on until it wins, or has come no nearer for `patience` ticks, or the budget is spent. */
void search_run(struct search *search, uint32_t patience);

/* The stage among these, of which there must be one, that is nearest to a win from `room`. */
uint32_t search_best_stage(const struct search *search, uint32_t room, uint32_t stages);

/* The rooms left from the best spot of the last stride, or FLOOD_FAR. The best spot of all may be
 * the end of a dash after which the player is sure to be seen; this one has lasted. */
uint32_t search_lasting_headway(const struct search *search);

/* The way to go at each stride before the spot's, or NO_DIRECTION for a wait. The caller frees. */
enum direction *search_trace(const struct search *search, struct spot spot);

static inline uint32_t *search_row(const struct search *search, uint32_t stride)
{
    return search->reached + (size_t)stride * maze_room_count(search->goals.maze);
}

#endif

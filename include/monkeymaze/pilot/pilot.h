/* The pilot: a search over rooms and time for a win without being seen or heard. */
#ifndef MONKEYMAZE_PILOT_PILOT_H
#define MONKEYMAZE_PILOT_PILOT_H

#include "monkeymaze/base/progress.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/moves.h"

enum {
    PILOT_MARGIN = 10,                      /* ticks early or late that its route allows for */
    PILOT_PATIENCE = 60 * TICKS_PER_SECOND, /* it gives up after a delay this long */
    PILOT_NODES = 400 * 1000 * 1000,        /* a usual budget: a second or two */
};

/* Counted in nodes and never in time, so that every machine gives up at the same point. A node is
 * one room at one stride of the search, or as much other work. */
struct budget {
    uint64_t nodes, spent;
    struct progress *progress;
    struct light_cache *lights; /* shared by the searches of one maze, or NULL */
};

void budget_spend(struct budget *budget, uint64_t nodes);
bool budget_is_left(const struct budget *budget); /* false after an interruption too */

/* As world_tick, paying for all that it does and for what the flood has done since the last. */
void budget_tick(struct budget *budget, const struct level *level, struct world *world,
                 enum command command, struct flood *flood);

/* What the pilot is asked for. Zeroed, it is any win that nobody notices. */
struct solve_request {
    bool is_greedy;     /* with every gem */
    uint32_t without;   /* a bit for each enum aid that it must not use */
    bool wants_nearest; /* It fills in the route's `nearest`, which the caller then releases. */
    /* If this is not 0, it replaces PILOT_PATIENCE for the search that uses no tools. */
    uint32_t patience;
};

/* What came of an errand. */
struct pilot_route {
    struct moves moves;
    uint32_t longest_delay; /* ticks for which the search came no nearer to a win */
    uint32_t stuck_in;      /* if it failed, the room in which it came nearest */
    struct moves nearest; /* If requested, the moves that came nearest to a win, tricks included. */
    uint32_t rooms_left;  /* from the end of those moves */
    bool has_key;         /* at the end of those moves */
};

enum verdict {
    PILOT_WON, /* the flight has been played through world_tick, and won unnoticed */
    PILOT_FAILED,
    PILOT_SAW_FAULT, /* a machine broke, and the flight leads up to that */
};

/* It tries legs alone, and only then tricks.
 * Whatever the verdict, the caller releases `flight->moves`. */
enum verdict pilot_solve(const struct level *level, struct solve_request request,
                         struct budget *budget, struct pilot_route *found);

/* Whether the world's latest tick made use of any of these aids, each a bit. A bush or the rain is
 * used while a light would reach the player or an echo without it. */
bool pilot_relies_on(const struct level *level, const struct world *world, uint32_t aids);

/* Whether a creature here can depend on a player whom it has not noticed. The forecast is then
 * wrong and the pilot wins only by luck, so it is given little time. */
bool pilot_cannot_foresee(const struct level *level);

/* Whether running straight at the key and then the exit wins, with all the level's lives. */
bool pilot_rush_wins(const struct level *level, struct budget *budget);

#endif

/* The pilot searches through rooms and time for a win in which the player is never seen or
 * heard. */
#ifndef MONKEYMAZE_PILOT_PILOT_H
#define MONKEYMAZE_PILOT_PILOT_H

#include "monkeymaze/base/progress.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/moves.h"

enum {
    PILOT_MARGIN = 10,                      /* Its route is safe this many ticks early or late. */
    PILOT_PATIENCE = 60 * TICKS_PER_SECOND, /* It gives up after this long without progress. */
    PILOT_NODES = 400 * 1000 * 1000,        /* the usual budget, which takes a second or two */
};

/* A budget limits a search. It counts nodes and not time, so that every machine gives up at the
 * same point. A node is one room at one stride of the search, or an equal amount of other work. */
struct budget {
    uint64_t nodes, spent;
    struct progress *progress;
    struct light_cache *lights; /* shared by the searches of one maze, or NULL */
};

void budget_spend(struct budget *budget, uint64_t nodes);
bool budget_is_left(const struct budget *budget); /* It is also false after an interruption. */

/* Calls world_tick, and charges the budget for it and for the flood's work since the last call. */
void budget_tick(struct budget *budget, const struct level *level, struct world *world,
                 enum command command, struct flood *flood);

/* The conditions that a win must meet. A zeroed request asks for any unnoticed win. */
struct solve_request {
    bool is_greedy;     /* The win must take every gem. */
    uint32_t without;   /* a bit for each enum aid that it must not use */
    bool wants_nearest; /* It fills in the route's `nearest`, which the caller then releases. */
    /* If this is not 0, it replaces PILOT_PATIENCE for the search that uses no tools. */
    uint32_t patience;
};

/* The result of pilot_solve. */
struct pilot_route {
    struct moves moves;
    uint32_t longest_delay; /* the most ticks for which the search made no progress */
    uint32_t stuck_in;      /* after a failure, the room in which it came nearest to a win */
    struct moves nearest; /* If requested, the moves that came nearest to a win, tricks included. */
    uint32_t rooms_left;  /* from the end of those moves */
    bool has_key;         /* at the end of those moves */
};

enum verdict {
    PILOT_WON, /* The moves were played through world_tick, and won unnoticed. */
    PILOT_FAILED,
    PILOT_SAW_FAULT, /* A state machine had a fault, and the moves lead up to it. */
};

/* Tries running and waiting first, and uses tools only if that fails. The caller must release
 * `found->moves`, whatever the verdict. */
enum verdict pilot_solve(const struct level *level, struct solve_request request,
                         struct budget *budget, struct pilot_route *found);

/* Returns whether the world's latest tick used any of `aids`, which has a bit for each enum aid. A
 * bush or the rain counts as used while a light would reach the player or an echo without it. */
bool pilot_relies_on(const struct level *level, const struct world *world, uint32_t aids);

/* Returns whether a creature in the level can depend on a player whom it has not noticed. The
 * forecast is then wrong and the pilot can win only by luck, so it is given a small budget. */
bool pilot_cannot_foresee(const struct level *level);

/* Returns whether running straight to the key and then to the exit wins, using all the lives. */
bool pilot_rush_wins(const struct level *level, struct budget *budget);

#endif

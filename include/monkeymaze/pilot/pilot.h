/* The pilot: a search over rooms and time for a win without being seen or heard. */
#ifndef MONKEYMAZE_PILOT_PILOT_H
#define MONKEYMAZE_PILOT_PILOT_H

#include "monkeymaze/base/progress.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/moves.h"

enum {
    PILOT_MARGIN = 10,                      /* ticks early or late that its route can stand */
    PILOT_PATIENCE = 60 * TICKS_PER_SECOND, /* it gives up after a delay this long */
    PILOT_NODES = 48 * 1000 * 1000,         /* a usual budget */
};

/* Counted in nodes and never in time, so that every machine gives up at the same point. A node is
 * one room at one beat of the search, or one creature at one tick of the forecast. */
struct budget {
    uint64_t nodes, spent;
    struct progress *progress;
};

/* False if that overspends it, or the work was interrupted. */
bool budget_spend(struct budget *budget, uint64_t nodes);

/* What the pilot is asked for. Zeroed, it is any win that nobody notices. */
struct errand {
    bool is_greedy;   /* with every gem */
    uint32_t without; /* a bit for each enum aid that it must not use */
};

struct flight {
    struct moves moves;
    uint32_t longest_delay; /* ticks for which the search came no nearer to a win */
    uint32_t stuck_in;      /* if it failed, the room in which it came nearest */
};

enum verdict {
    PILOT_WON, /* the flight has been played through world_tick, and won unnoticed */
    PILOT_FAILED,
    PILOT_SAW_FAULT, /* a machine broke, and the flight leads up to that */
};

/* Whatever the verdict, the caller releases `flight->moves`. */
enum verdict pilot_fly(const struct level *level, struct errand errand, struct budget *budget,
                       struct flight *flight);

/* Whether running straight at the key and then the exit wins, with all the level's lives. */
bool pilot_rush_wins(const struct level *level, struct budget *budget);

#endif

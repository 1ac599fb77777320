/* A puzzle while it is being built: a level, the route that a win takes through it, and the trips
 * of the echoes that clear that route. */
#ifndef MONKEYMAZE_PUZZLE_DRAFT_H
#define MONKEYMAZE_PUZZLE_DRAFT_H

#include "monkeymaze/base/rng.h"
#include "monkeymaze/world/level.h"

enum { TASKS_MAX = 3 };

/* One room of the route. Steps are numbered from 0 at the start. */
struct route_step {
    uint32_t room;
    enum direction way; /* to the next step, or NO_DIRECTION at the exit */
    bool is_bridge;     /* There is no way round the opening that leads to the next step. */
    /* The steps at which the route first and last goes through that opening, in either direction.
     */
    uint32_t first_pass, last_pass;
};

/* Where a room lies in relation to the route. */
struct place {
    uint32_t step;  /* the first step from which it is nearest */
    uint32_t depth; /* its distance from the route */
};

enum task_kind {
    TASK_PRESS, /* Stand on a plate until the player has passed its gate. */
    TASK_SHOW,  /* Be noticed by a monster. */
    TASK_HIDE,  /* Lead a chase to this room. */
};

/* A room that an echo must visit. */
struct task {
    enum task_kind kind;
    uint32_t room;
    uint32_t monster_room;          /* where an echo that charges at the monster goes, or NO_ROOM */
    uint32_t first_pass, last_pass; /* of its obstacle */
};

/* What one echo does. */
struct trip {
    uint32_t release; /* the step at which the player sends it */
    bool charges;     /* If its last task has a monster, it runs at that monster. */
    uint32_t task_count;
    struct task tasks[TASKS_MAX];
};

struct trips {
    uint32_t count;
    struct trip items[ECHOES_MAX];
};

struct draft {
    struct level *level; /* borrowed */
    struct rng *rng;     /* borrowed */
    struct flood *flood;
    struct route_step *route;
    uint32_t step_count;
    uint32_t key_step;
    struct place *places; /* for each room */
    uint8_t *taken;       /* for each room, whether an obstacle or an end of the route uses it */
    struct trips trips;
};

/* The level must have its start, its exit and its monkey. The caller must call draft_release. */
struct draft draft_start(struct level *level, struct rng *rng);
void draft_release(struct draft *draft);

/* Enough of a draft to take back whatever is placed later. */
struct draft_mark {
    uint32_t monster_count, gate_count, plate_count;
    struct trips trips;
    uint8_t *taken;
};

struct draft_mark draft_mark(const struct draft *draft); /* The caller frees `taken`. */
void draft_restore(struct draft *draft, const struct draft_mark *mark);

/* Works out how long the echo must stay at each task for the player to get past, in ticks. Returns
 * the length of the whole trip. */
uint32_t trip_schedule(const struct draft *draft, const struct trip *trip,
                       uint32_t pauses[TASKS_MAX]);

/* The room to which the echo goes for that task. */
uint32_t trip_target(const struct trip *trip, uint32_t task);

#endif

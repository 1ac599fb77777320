/* What was done to a maze, a step at a time, so that it can be shown again; see making.h.
 * Whoever carves says what it does as it goes, and never has to stop or to be resumed. */
#ifndef MONKEYMAZE_MAZE_LOG_H
#define MONKEYMAZE_MAZE_LOG_H

#include "monkeymaze/maze/room.h"

/* Each is done to a room and one of its sides. The first four open that wall; given NO_DIRECTION
 * instead, they make the room the root. */
enum step_kind {
    STEP_JOIN,    /* all that a strategy needs to say */
    STEP_PUSH,    /* the room is new, and goes on a stack */
    STEP_ENQUEUE, /* or to the back of a queue */
    STEP_GROW,    /* or it comes from a frontier, which its new neighbours join */
    STEP_POP,     /* it leaves the stack, whose top is then on that side */
    STEP_DEQUEUE,
    STEP_KEEP, /* the wall is looked at, and stays */
    STEP_WALK, /* a random walk leaves by that side, without carving */
    STEP_BRAID,
    STEP_CLEAR,  /* a wall of a hall goes */
    STEP_PILLAR, /* one goes up again */
    STEP_SEARCH, /* the search for an exit takes the room from its queue */
    STEP_TRACE,  /* the room is on the way out, and that side leads back to the start */
};

struct step {
    enum step_kind kind;
    uint32_t room;
    enum direction side;
};

/* Starts zeroed. Its owner frees `steps`. */
struct maze_log {
    struct step *steps;
    uint32_t count;
};

void maze_log_add(struct maze_log *log, struct step step);

/* Does nothing without a log, and is inline so that it then costs nothing either. */
static inline void maze_log(struct maze_log *log, enum step_kind kind, uint32_t room,
                            enum direction side)
{
    if (log)
        maze_log_add(log, (struct step){kind, room, side});
}

#endif

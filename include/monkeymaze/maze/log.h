/* A log records each step that changed a maze, so that carve_animation.h can show the steps later.
 * A strategy logs as it runs, so it never has to be paused and resumed. */
#ifndef MONKEYMAZE_MAZE_LOG_H
#define MONKEYMAZE_MAZE_LOG_H

#include "monkeymaze/maze/room.h"

/* Each step applies to a room and one of its sides. The first four kinds open that wall or, with
 * NO_DIRECTION, make the room the root. */
enum step_kind {
    STEP_JOIN,    /* The room joins the tree. A strategy needs no other kind. */
    STEP_PUSH,    /* The new room is pushed on a stack. */
    STEP_ENQUEUE, /* The new room is added to a queue. */
    STEP_GROW,    /* The room comes from a frontier, which its new neighbours join. */
    STEP_POP,     /* The room leaves the stack, whose top is then on that side. */
    STEP_DEQUEUE,
    STEP_KEEP, /* The wall is examined and kept. */
    STEP_WALK, /* A random walk leaves by that side without carving. */
    STEP_BRAID,
    STEP_CLEAR,  /* A wall inside a hall is removed. */
    STEP_PILLAR, /* A wall is put back as a pillar. */
    STEP_SEARCH, /* The search for an exit takes the room from its queue. */
    STEP_TRACE,  /* The room is on the solution, and that side leads back to the start. */
};

struct step {
    enum step_kind kind;
    uint32_t room;
    enum direction side;
};

/* A log starts zeroed, and its owner frees `steps`. */
struct maze_log {
    struct step *steps;
    uint32_t count;
};

void maze_log_add(struct maze_log *log, struct step step);

/* Does nothing if `log` is NULL. It is inline so that it then costs nothing. */
static inline void maze_log(struct maze_log *log, enum step_kind kind, uint32_t room,
                            enum direction side)
{
    if (log)
        maze_log_add(log, (struct step){kind, room, side});
}

#endif

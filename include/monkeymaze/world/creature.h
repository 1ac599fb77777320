/* A creature is the part of a world that one state machine controls: the monkey, its umbrella or a
 * monster. */
#ifndef MONKEYMAZE_WORLD_CREATURE_H
#define MONKEYMAZE_WORLD_CREATURE_H

#include "monkeymaze/base/rng.h"
#include "monkeymaze/fsm/run.h"
#include "monkeymaze/world/activity.h"
#include "monkeymaze/world/mover.h"

#define NOBODY UINT32_MAX

enum { STACK_MAX = 8, TRANSITIONS_KEPT = 4 };

/* These errors in a state machine stop the game. */
enum fault {
    FAULT_NONE,
    FAULT_EMPTY_STACK,
    FAULT_FULL_STACK,
    FAULT_ENDLESS_CHAIN,
    FAULT_TOO_MUCH_MAIL,
    FAULT_TOO_MUCH_WORK
};

/* A job is a creature's current activity and timer. A push suspends it, and a pop resumes it. */
struct job {
    enum activity activity;
    uint32_t age;      /* ticks that the activity has run */
    uint32_t timer;    /* ticks until the event "timeout"; 0 if none is set */
    uint32_t lingered; /* ticks spent at this waypoint */
};

struct transition {
    uint32_t tick;
    uint32_t event; /* the machine's number for the event, or FSM_NONE */
    uint32_t state;
};

struct creature {
    struct mover at;
    struct fsm_place place;
    struct job job;
    uint32_t stack[STACK_MAX];
    struct job suspended[STACK_MAX];

    uint32_t home; /* the centre of the monkey's range, or a monster's room on its route */
    uint32_t leg;  /* the index of the step of its route that starts at `home` */
    uint32_t goal; /* where it last noticed the player, or a banana's room, or NO_ROOM */
    enum direction goal_heading; /* the direction in which the player was going there */
    uint32_t follow_left;        /* how many rooms it will follow a corridor beyond its goal */
    bool is_after_echo;          /* Its goal is where it noticed an echo. */
    uint32_t quarry;             /* the number of the body that it last noticed or caught */
    uint32_t light_angle;        /* the angle of its light, which turns toward its facing */
    uint32_t bananas_seen;       /* a bit for each banana that it saw being dropped */
    uint32_t noticed_at;         /* the tick when it first knew of the player in this hunt, or 0 */
    uint32_t stamina;            /* ticks that the monkey can still walk */
    uint32_t last_sender;        /* who sent its latest message, or NOBODY */
    uint32_t counter;            /* the value that count() and recount() change */
    struct rng rng;

    uint32_t transition_count;
    struct transition transitions[TRANSITIONS_KEPT]; /* for the inspector, latest first */
};

static inline const struct activity_traits *creature_traits(const struct creature *creature)
{
    return &activities[creature->job.activity];
}

static inline bool creature_has_fallen(const struct creature *creature)
{
    return creature_traits(creature)->mood == MOOD_FALLEN;
}

/* Sets a goal that is not the position of a body that the creature noticed. */
static inline void creature_set_goal(struct creature *creature, uint32_t room)
{
    creature->goal = room;
    creature->goal_heading = NO_DIRECTION;
    creature->follow_left = 0;
    creature->is_after_echo = false;
}

#endif

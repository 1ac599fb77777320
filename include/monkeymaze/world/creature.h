/* The part of a world that is one machine's: the monkey, its umbrella or a monster. */
#ifndef MONKEYMAZE_WORLD_CREATURE_H
#define MONKEYMAZE_WORLD_CREATURE_H

#include "monkeymaze/base/rng.h"
#include "monkeymaze/fsm/run.h"
#include "monkeymaze/world/activity.h"
#include "monkeymaze/world/mover.h"

#define NOBODY UINT32_MAX

enum { STACK_MAX = 8, TRANSITIONS_KEPT = 4 };

/* What a machine can do that stops the game. */
enum fault {
    FAULT_NONE,
    FAULT_EMPTY_STACK,
    FAULT_FULL_STACK,
    FAULT_ENDLESS_CHAIN,
    FAULT_TOO_MUCH_MAIL,
    FAULT_TOO_MUCH_WORK
};

/* What a push suspends and a pop resumes. */
struct job {
    enum activity activity;
    uint32_t age;      /* ticks that the activity has run */
    uint32_t timer;    /* ticks until the event "timeout"; 0 if none is set */
    uint32_t lingered; /* ticks spent at this waypoint */
};

struct transition {
    uint32_t tick;
    uint32_t event; /* in its machine, or FSM_NONE */
    uint32_t state;
};

struct creature {
    struct mover at;
    struct fsm_place place;
    struct job job;
    uint32_t stack[STACK_MAX];
    struct job suspended[STACK_MAX];

    uint32_t home; /* the middle of the monkey's range; a monster's place on its route */
    uint32_t leg;  /* of its route, from `home` */
    uint32_t goal; /* where it last knew the player to be, or its banana; or NO_ROOM */
    enum direction goal_heading; /* which way the player was going there */
    uint32_t follow_left;        /* rooms that it will go on along a corridor from there */
    bool is_after_echo;          /* its goal is where it noticed one */
    uint32_t quarry;             /* the number of the body that it last noticed or caught */
    uint32_t light_angle;        /* where its light points, which follows the way that it faces */
    uint32_t bananas_seen;       /* a bit for the number of each that it saw dropped */
    uint32_t noticed_at;         /* the tick when it first knew of the player in this hunt, or 0 */
    uint32_t stamina;            /* ticks that the monkey can still walk */
    uint32_t last_sender;        /* who sent its latest message, or NOBODY */
    uint32_t counter;            /* for its machine's own use */
    struct rng rng;

    uint32_t transition_count;
    struct transition transitions[TRANSITIONS_KEPT]; /* for the inspector, latest first */
};

static inline const struct activity_traits *creature_traits(const struct creature *creature)
{
    return &activities[creature->job.activity];
}

static inline bool creature_is_floored(const struct creature *creature)
{
    return creature_traits(creature)->mood == MOOD_FLOORED;
}

/* For a goal that is not where it noticed anyone. */
static inline void creature_set_goal(struct creature *creature, uint32_t room)
{
    creature->goal = room;
    creature->goal_heading = NO_DIRECTION;
    creature->follow_left = 0;
    creature->is_after_echo = false;
}

#endif

/* An activity is what a creature does on each tick while it is in a state. An Entry action chooses
 * the activity by name. The C code knows the activities, but not the states that choose them. */
#ifndef MONKEYMAZE_WORLD_ACTIVITY_H
#define MONKEYMAZE_WORLD_ACTIVITY_H

#include <stdbool.h>

#include "monkeymaze/world/version.h"

/* Recordings store these numbers, so add new activities at the end. */
enum activity {
    ACTIVITY_IDLE,
    ACTIVITY_PATROL,
    ACTIVITY_CHASE,
    ACTIVITY_SCAN,
    ACTIVITY_INVESTIGATE,
    ACTIVITY_STARE,
    ACTIVITY_SLEEP,
    ACTIVITY_FALL,
    ACTIVITY_STOP,
    ACTIVITY_WALK,
    ACTIVITY_TURN,
    ACTIVITY_FURL,
    ACTIVITY_SHELTER,
    ACTIVITY_FLEE,
    ACTIVITY_STEAL,
    ACTIVITY_HOLD,
    ACTIVITY_COUNT
};

/* These bits say which creatures' state machines may use an action, a guard or an event. */
enum role { FOR_MONKEY = 1, FOR_UMBRELLA = 2, FOR_MONSTER = 4, FOR_WALKERS = 5, FOR_ALL = 7 };

/* A mood tells the renderer how to show a creature's activity. */
enum mood { MOOD_CALM, MOOD_CURIOUS, MOOD_ALERT, MOOD_ASLEEP, MOOD_FALLEN, MOOD_HOLDING };

/* Code should test a trait and not a particular activity, so that a new activity needs only a row
 * in the table. */
struct activity_traits {
    const char *name;
    enum role roles;
    enum mood mood;
    bool blind, deaf, harmless;
    bool hunts;         /* It keeps a hunt going, and messages do not change its goal. */
    bool gives_key;     /* A player who touches the creature gets the key. */
    bool shelters;      /* It protects the monkey from the rain. */
    bool tracks_player; /* It depends on the player's position even if the player is unnoticed. */
    enum version since; /* the version that added it, or 0 for the first */
};

extern const struct activity_traits activities[ACTIVITY_COUNT];

#endif

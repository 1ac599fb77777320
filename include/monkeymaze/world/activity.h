/* What a state does each tick. An Entry action chooses an activity by its name. C knows the
 * activities, and never the states that choose them. */
#ifndef MONKEYMAZE_WORLD_ACTIVITY_H
#define MONKEYMAZE_WORLD_ACTIVITY_H

#include <stdbool.h>

#include "monkeymaze/world/version.h"

/* Recordings hold the numbers, so new ones go at the end. */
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

/* Whose machine a word is for. These are bits. */
enum role { FOR_MONKEY = 1, FOR_UMBRELLA = 2, FOR_MONSTER = 4, FOR_WALKERS = 5, FOR_ALL = 7 };

/* What a creature shows of its activity, for whoever draws it. */
enum mood { MOOD_CALM, MOOD_CURIOUS, MOOD_ALERT, MOOD_ASLEEP, MOOD_FLOORED, MOOD_HOLDING };

/* Code asks for a trait, and not for an activity by name, so a new one needs only its row. */
struct activity_traits {
    const char *name;
    enum role roles;
    enum mood mood;
    bool blind, deaf, harmless;
    bool hunts;         /* it keeps a hunt going, and takes no directions from messages */
    bool gives_key;     /* to a player who touches it */
    bool shelters;      /* the monkey, from the rain */
    bool tracks_player; /* it depends on where the player is, noticed or not */
    enum version since; /* if it is newer than the first */
};

extern const struct activity_traits activities[ACTIVITY_COUNT];

#endif

/* The table of activities. An Entry action chooses one, and it then runs every tick. */
#ifndef MONKEYMAZE_WORLD_ACTIVITY_H
#define MONKEYMAZE_WORLD_ACTIVITY_H

#include "actor.h"
#include "vocabulary.h"

/* One tick of an activity. It returns the event that it raises, so it can never raise two. */
typedef enum event activity_update(const struct actor *actor);

struct activity_traits {
    const char *name;
    enum role roles;
    activity_update *update; /* NULL if it only stays where it is */
    bool blind, deaf, harmless;
};

extern const struct activity_traits activities[ACTIVITY_COUNT];

activity_update monster_patrol, monster_chase, monster_scan, monster_investigate;
activity_update monkey_stop, monkey_walk, monkey_turn;

#endif

/* The update functions of the activities. An activity in which the creature stays still has
 * none. */
#ifndef MONKEYMAZE_WORLD_ACTIVITIES_H
#define MONKEYMAZE_WORLD_ACTIVITIES_H

#include "actor.h"
#include "vocabulary.h"

/* Runs one tick of an activity, and returns the event to raise or NO_EVENT. */
typedef enum event activity_update(const struct actor *actor);

extern activity_update *const activity_updates[ACTIVITY_COUNT]; /* NULL if it has none */
/* A bit for each event that it can raise. */
extern const uint32_t activity_events[ACTIVITY_COUNT];

activity_update monster_patrol, monster_chase, monster_scan, monster_investigate;
activity_update monster_flee, monster_steal, monster_hold;
activity_update monkey_stop, monkey_walk, monkey_turn;

#endif

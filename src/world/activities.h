/* The activities that do more than stay where they are. */
#ifndef MONKEYMAZE_WORLD_ACTIVITIES_H
#define MONKEYMAZE_WORLD_ACTIVITIES_H

#include "actor.h"
#include "vocabulary.h"

/* One tick of an activity. It returns the event that it raises, so it can never raise two. */
typedef enum event activity_update(const struct actor *actor);

extern activity_update *const activity_updates[ACTIVITY_COUNT]; /* NULL for the others */
extern const uint32_t activity_events[ACTIVITY_COUNT];          /* a bit for each that it raises */

activity_update monster_patrol, monster_chase, monster_scan, monster_investigate;
activity_update monster_flee, monster_steal, monster_hold;
activity_update monkey_stop, monkey_walk, monkey_turn;

#endif

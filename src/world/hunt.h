/* Being noticed, and the hunt that follows. */
#ifndef MONKEYMAZE_WORLD_HUNT_H
#define MONKEYMAZE_WORLD_HUNT_H

#include "actor.h"

/* Tells the monster of the bodies that it sees and hears, and starts a hunt for the player. */
void hunt_look_and_listen(const struct actor *monster);

/* A hunt runs out while nobody notices or chases the player. */
void hunt_calm_down(struct world *world);

void hunt_end(struct world *world);

#endif

/* The key to the exit, as it goes from hand to hand. */
#ifndef MONKEYMAZE_WORLD_KEY_H
#define MONKEYMAZE_WORLD_KEY_H

#include "actor.h"

/* If the creature has the key, gives it to a player who touches it at the right moment. */
void key_offer(const struct actor *holder);

/* Takes the key from the player or the monkey if the thief touches them. False if not. */
bool key_steal(const struct actor *thief);

/* To the monkey, from whoever has it. */
void key_return(const struct tick *tick);

const struct mover *key_place(const struct world *world);

#endif

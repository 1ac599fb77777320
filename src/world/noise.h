/* What bodies make heard: their steps, and their whistles. */
#ifndef MONKEYMAZE_WORLD_NOISE_H
#define MONKEYMAZE_WORLD_NOISE_H

#include "actor.h"

/* After the body has moved in this tick, by this command. */
void noise_make(const struct tick *tick, struct body *body, uint32_t number, enum command command);

/* Tells the monsters of each whistle of this tick that carries to them. */
void noise_spread(const struct tick *tick);

#endif

/* An echo is a body that is fed the commands which a rewind took back. */
#ifndef MONKEYMAZE_WORLD_ECHO_H
#define MONKEYMAZE_WORLD_ECHO_H

#include "actor.h"

/* It starts as the player is. There must be one left. */
void echo_release(struct world *world, const struct echo_path *path);

/* One tick of each. */
void echoes_update(const struct tick *tick);

/* Ends each echo that the monster touches, and tells the monster that it made a catch. */
void echoes_catch(const struct actor *monster);

#endif

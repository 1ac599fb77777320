/* Gates, and the plates that hold them open. */
#ifndef MONKEYMAZE_WORLD_GATE_H
#define MONKEYMAZE_WORLD_GATE_H

#include "actor.h"

/* At the end of a tick, when everyone has moved. */
void gates_update(const struct tick *tick);

#endif

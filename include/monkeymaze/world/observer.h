/* Callbacks that report what creatures do while a tick runs. Comparing the worlds before and after
 * a tick would miss states that are left, and messages that are delivered, within that tick. */
#ifndef MONKEYMAZE_WORLD_OBSERVER_H
#define MONKEYMAZE_WORLD_OBSERVER_H

#include "monkeymaze/world/world.h"

/* Set a level's `observer` to receive the calls. `who` and `sender` are numbers of creatures. */
struct observer {
    /* The creature's `place` has the old and new states. `event` is its machine's number for the
     * event, or FSM_NONE at the start and for an event that the machine does not name. */
    void (*changed_state)(void *context, const struct world *world, uint32_t who, uint32_t event);
    void (*sent)(void *context, const struct world *world, const struct message *message,
                 const char *name);
    void (*received)(void *context, const struct world *world, uint32_t who, uint32_t sender,
                     const char *name);
    void *context;
};

#endif

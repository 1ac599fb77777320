/* A trail lists where the player went and what happened on the way. A world holds only one tick, so
 * the renderer needs the trail to draw routes and effects that last longer. */
#ifndef MONKEYMAZE_REPLAY_TRAIL_H
#define MONKEYMAZE_REPLAY_TRAIL_H

#include "monkeymaze/world/world.h"

enum incident_kind {
    INCIDENT_STEP, /* The player entered a room. */
    INCIDENT_RESPAWN,
    INCIDENT_NEAR_MISS, /* Light fell next to the player, or on their bush. */
    INCIDENT_GEM,
    INCIDENT_KEY, /* The key changed hands. */
    INCIDENT_EXIT_OPENED,
    INCIDENT_GATE_OPENED,
    INCIDENT_ECHO, /* An echo was released or vanished. */
};

struct incident {
    uint32_t tick;
    enum incident_kind kind;
    struct position place;
};

/* The incidents are in the order of their ticks. A trail starts zeroed, and its owner frees
 * `incidents`. */
struct trail {
    struct incident *incidents;
    uint32_t count;
};

/* What trail_note needs to know of the world before a tick. */
struct trail_before {
    uint32_t room;
    bool was_exit_open;
    bool was_gate_open[GATES_MAX];
    bool was_echo_gone[ECHOES_MAX];
};

struct trail_before trail_before(const struct level *level, const struct world *world);

/* Adds what happened in the tick that led to `world`. */
void trail_note(struct trail *trail, const struct level *level, const struct world *world,
                const struct trail_before *before);

void trail_add(struct trail *trail, struct incident incident);

/* Returns a view of the trail without the incidents after `tick`. It shares the array. */
struct trail trail_until(struct trail trail, uint32_t tick);

#endif

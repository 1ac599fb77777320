/* The context that the parts of a tick pass to each other. An actor is one creature together with
 * its level and world. */
#ifndef MONKEYMAZE_WORLD_ACTOR_H
#define MONKEYMAZE_WORLD_ACTOR_H

#include "monkeymaze/world/world.h"

/* Every part of a tick needs these. */
struct tick {
    const struct level *level;
    struct world *world;
    struct flood *flood;
};

struct actor {
    const struct level *level;
    struct world *world;
    struct flood *flood; /* scratch space for measuring distances */
    uint32_t who;
    struct creature *self;
};

static inline struct actor actor_of(const struct tick *tick, uint32_t who)
{
    return (struct actor){tick->level, tick->world, tick->flood, who, &tick->world->creatures[who]};
}

static inline uint32_t actor_room(const struct actor *actor)
{
    return mover_room(actor->level->maze, &actor->self->at);
}

static inline bool actor_touches_player(const struct actor *actor)
{
    return mover_touches(actor->level->maze, &actor->self->at, &actor->world->player.body.at);
}

/* A creature cannot turn between rooms. If it is between rooms, this moves it forward and returns
 * true. */
static inline bool actor_finish_step(const struct actor *actor, uint32_t pace)
{
    if (actor->self->at.step == 0)
        return false;
    mover_advance(actor->level->maze, &actor->self->at, pace);
    return true;
}

/* Stops the game. Only the first fault is reported. */
static inline void actor_fail(const struct actor *actor, enum fault fault)
{
    if (actor->world->status == WORLD_BROKEN)
        return;
    actor->world->status = WORLD_BROKEN;
    actor->world->culprit = actor->who;
    actor->world->fault = fault;
}

#endif

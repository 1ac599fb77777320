#include "key.h"

#include "mind.h"

static void hand_over(const struct actor *holder)
{
    holder->world->player.has_key = true;
    holder->world->cues |= CUE_KEY;
    mind_raise(holder, EVENT_ROBBED);
}

static void offer_by_monkey(const struct actor *monkey)
{
    if (!actor_touches_player(monkey))
        return;
    if (world_is_locked_down(monkey->level, monkey->world))
        monkey->world->cues |= CUE_KEY_HIDDEN;
    else if (!creature_traits(monkey->self)->gives_key)
        monkey->world->cues |= CUE_MONKEY_SLIPPED_PAST;
    else
        hand_over(monkey);
}

static void offer_by_thief(const struct actor *thief)
{
    if (!actor_touches_player(thief))
        thief->world->is_key_in_reach = true;
    else if (thief->world->is_key_in_reach)
        hand_over(thief);
}

void key_offer(const struct actor *holder)
{
    if (!world_holds_key(holder->world, holder->who))
        return;
    if (holder->who == MONKEY)
        offer_by_monkey(holder);
    else
        offer_by_thief(holder);
}

const struct mover *key_place(const struct world *world)
{
    if (world->player.has_key)
        return &world->player.body.at;
    return &world->creatures[world->key_holder].at;
}

bool key_steal(const struct actor *thief)
{
    struct world *world = thief->world;
    if (world->player.has_key && world->player.body.sheltered)
        return false;
    if (!mover_touches(thief->level->maze, &thief->self->at, key_place(world)))
        return false;
    world->player.has_key = false;
    world->key_holder = thief->who;
    world->is_key_in_reach = false;
    world->cues |= CUE_KEY_STOLEN;
    return true;
}

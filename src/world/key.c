/* How the key to the exit passes between the monkey, the player and thieves. */
#include "mechanics.h"

#include "mind.h"

static void hand_over(const struct actor *holder)
{
    holder->world->player.has_key = true;
    holder->world->cues |= CUE_KEY;
    mind_raise(holder, EVENT_ROBBED);
}

static bool gives_key_to_echo(const struct actor *monkey)
{
    const struct world *world = monkey->world;
    if (!level_rules(monkey->level)->player.echo_key || world_hides_key(monkey->level, world) ||
        !creature_traits(monkey->self)->gives_key)
        return false;
    for (uint32_t number = FIRST_ECHO; number < world_body_count(world); number++) {
        const struct body *echo = world_free_body(world, number);
        if (echo && mover_touches(monkey->level->maze, &monkey->self->at, &echo->at))
            return true;
    }
    return false;
}

static void offer_by_monkey(const struct actor *monkey)
{
    if (gives_key_to_echo(monkey)) {
        hand_over(monkey);
        return;
    }
    if (!actor_touches_player(monkey))
        return;
    if (world_hides_key(monkey->level, monkey->world))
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

static void tell_robbed(const struct tick *tick, uint32_t who)
{
    const struct actor loser = actor_of(tick, who);
    mind_raise(&loser, EVENT_ROBBED);
}

/* A thief cannot steal from another thief, or two would pass the key back and forth for ever. */
static bool can_be_stolen(const struct world *world)
{
    return world->player.has_key ? !world->player.body.sheltered : world->key_holder == MONKEY;
}

bool key_steal(const struct actor *thief)
{
    struct world *world = thief->world;
    if (!can_be_stolen(world) ||
        !mover_touches(thief->level->maze, &thief->self->at, key_place(world)))
        return false;
    if (world_holds_key(world, MONKEY))
        tell_robbed(&(struct tick){thief->level, world, thief->flood}, MONKEY);
    world->player.has_key = false;
    world->key_holder = thief->who;
    world->is_key_in_reach = false;
    world->cues |= CUE_KEY_STOLEN;
    return true;
}

void key_return(const struct tick *tick)
{
    struct world *world = tick->world;
    if (!world->player.has_key && world->key_holder != MONKEY)
        tell_robbed(tick, world->key_holder);
    world->player.has_key = false;
    world->key_holder = MONKEY;
}

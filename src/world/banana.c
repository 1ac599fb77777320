/* Bananas and peels on the floor. A room holds at most one. */
#include "mechanics.h"

#include "mind.h"
#include "monkeymaze/world/senses.h"

struct banana *banana_in(struct world *world, uint32_t room)
{
    for (uint32_t i = 0; i < world->banana_count; i++)
        if (world->bananas[i].room == room)
            return &world->bananas[i];
    return NULL;
}

static void warn_witnesses(const struct tick *tick, const struct banana *banana)
{
    for (uint32_t who = FIRST_MONSTER; who < tick->world->creature_count; who++)
        if (level_kind(tick->level, who)->wary &&
            senses_sees(tick->level, tick->world, who, PLAYER_BODY))
            tick->world->creatures[who].bananas_seen |= 1u << banana->number;
}

/* There is always space, because every banana has its own number below BANANAS_MAX. */
void banana_drop(const struct tick *tick)
{
    struct world *world = tick->world;
    const uint32_t room = mover_room(tick->level->maze, &world->player.body.at);
    struct banana *there = banana_in(world, room);
    if (world->player.bananas == 0) {
        world->cues |= CUE_NO_BANANA;
        return;
    }
    if (there && !there->eaten)
        return;
    if (!there)
        there = &world->bananas[world->banana_count++];
    world->player.bananas--;
    *there = (struct banana){.room = room, .number = world->player.bananas};
    warn_witnesses(tick, there);
}

/* The player's bananas are numbered up from 0, and those of the echoes down from the top. */
void banana_drop_for_echo(const struct tick *tick, uint32_t echo, uint32_t room)
{
    struct world *world = tick->world;
    const struct rules *rules = level_rules(tick->level);
    const uint32_t number = BANANAS_MAX - 1 - (echo - FIRST_ECHO);
    if (!rules->player.echo_banana || number < rules->player.bananas)
        return;
    struct banana *there = banana_in(world, room);
    if (!there)
        there = &world->bananas[world->banana_count++];
    *there = (struct banana){.room = room, .number = number};
}

bool banana_fend_off(const struct actor *monster)
{
    struct world *world = monster->world;
    if (!level_rules(monster->level)->player.banana_shield || world->player.bananas == 0)
        return false;
    world->player.bananas--;
    mind_raise(monster, EVENT_SLIP);
    if (creature_has_fallen(monster->self))
        world->cues |= CUE_MONSTER_FELL;
    return creature_has_fallen(monster->self);
}

void banana_trip(const struct actor *monster)
{
    struct world *world = monster->world;
    struct banana *banana = world->banana_count > 0 ? banana_in(world, actor_room(monster)) : NULL;
    if (!banana || creature_has_fallen(monster->self) || world_hold_left(world, monster->who) > 0)
        return;
    if (monster->self->bananas_seen & (1u << banana->number)) {
        world->cues |= CUE_BANANA_DODGED;
        return;
    }
    world->banana_count--;
    *banana = world->bananas[world->banana_count];
    mind_raise(monster, EVENT_SLIP);
    if (creature_has_fallen(monster->self))
        world->cues |= CUE_MONSTER_FELL;
}

uint32_t banana_nearest(const struct actor *actor, uint32_t room, uint32_t range, bool counts_peels)
{
    const struct world *world = actor->world;
    if (world->banana_count == 0)
        return NO_ROOM;
    flood_within(actor->flood, room, range);
    uint32_t nearest = NO_ROOM;
    uint32_t least = FLOOD_FAR;
    for (uint32_t i = 0; i < world->banana_count; i++) {
        const struct banana *banana = &world->bananas[i];
        const uint32_t distance = flood_distance(actor->flood, banana->room);
        if (distance < least && (counts_peels || !banana->eaten)) {
            nearest = banana->room;
            least = distance;
        }
    }
    return nearest;
}

void bananas_lure(const struct tick *tick)
{
    if (tick->world->banana_count == 0)
        return;
    for (uint32_t who = FIRST_MONSTER; who < tick->world->creature_count; who++) {
        const struct actor monster = actor_of(tick, who);
        if (!mind_awaits(&monster, EVENT_BANANA) || creature_has_fallen(monster.self))
            continue;
        const uint32_t range = level_kind(tick->level, who)->smell;
        const uint32_t room = banana_nearest(&monster, actor_room(&monster), range, true);
        if (room != NO_ROOM)
            mind_point_out(&monster, EVENT_BANANA, room);
    }
}

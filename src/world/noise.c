/* The sounds that bodies make: footsteps and whistles. */
#include "mechanics.h"

#include "mind.h"

static void add_noise(struct world *world, struct noise noise)
{
    world->noises[world->noise_count++] = noise;
}

void noise_make(const struct tick *tick, struct body *body, uint32_t number, enum command command)
{
    const struct rules *rules = level_rules(tick->level);
    const uint32_t room = mover_room(tick->level->maze, &body->at);
    if (body->whistle_wait > 0)
        body->whistle_wait--;
    if (command == COMMAND_WHISTLE && body->whistle_wait == 0 && rules->player.whistle > 0) {
        add_noise(tick->world, (struct noise){room, number, rules->player.whistle});
        body->whistle_wait = rules->player.whistle_wait;
        body->whistled_in = room;
        /* Otherwise a player could call a monster to the start, and walk through it there. */
        body->sheltered = false;
        tick->world->cues |= CUE_WHISTLE;
        if (number == PLAYER_BODY)
            tick->world->player.whistles++;
    }
    const bool is_silent = number == PLAYER_BODY && rules->player.silent_steps;
    if (body->moved && !body->sheltered && !is_silent)
        add_noise(tick->world, (struct noise){room, number, 0});
}

/* The listeners are listed first, because a machine that handles the event may overwrite the
 * flood. */
static void spread(const struct tick *tick, struct noise noise)
{
    uint32_t hearers[MONSTERS_MAX];
    uint32_t count = 0;
    flood_within(tick->flood, noise.room, noise.carry);
    for (uint32_t who = FIRST_MONSTER; who < tick->world->creature_count; who++) {
        const struct actor monster = actor_of(tick, who);
        const bool is_in_range = flood_distance(tick->flood, actor_room(&monster)) != FLOOD_FAR;
        if (is_in_range && !creature_traits(monster.self)->deaf)
            hearers[count++] = who;
    }
    for (uint32_t i = 0; i < count; i++) {
        const struct actor monster = actor_of(tick, hearers[i]);
        mind_point_out(&monster, EVENT_WHISTLE, noise.room);
    }
}

void noise_spread(const struct tick *tick)
{
    for (uint32_t i = 0; i < tick->world->noise_count; i++)
        if (tick->world->noises[i].carry > 0)
            spread(tick, tick->world->noises[i]);
}

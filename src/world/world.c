/* Creates, copies and inspects worlds. tick.c advances them. */
#include "monkeymaze/world/world.h"

#include <string.h>

#include "mechanics.h"
#include "mind.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/light.h"

static size_t size_for(uint32_t creature_count)
{
    return sizeof(struct world) + creature_count * sizeof(struct creature);
}

static struct mover starting_place(const struct level *level, uint32_t who)
{
    if (who < FIRST_MONSTER)
        return (struct mover){level->monkey_home, EAST, 0, level_rules(level)->monkey.pace};
    const struct post *post = level_post(level, who);
    return (struct mover){post->room, post->facing, 0, level_kind(level, who)->patrol_pace};
}

static void create(const struct actor *actor)
{
    const struct level *level = actor->level;
    const struct mover at = starting_place(level, actor->who);
    *actor->self = (struct creature){
        .at = at,
        .light_angle = direction_angle(at.facing),
        .home = at.room,
        .goal = NO_ROOM,
        .goal_heading = NO_DIRECTION,
        .stamina = actor->who == MONKEY ? level_rules(level)->monkey.stamina : 0,
        .last_sender = NOBODY,
        .rng = rng_seeded(level->conditions.seed, RNG_CREATURE, actor->who),
    };
    mind_start(actor);
}

struct world *world_new(const struct level *level)
{
    const uint32_t count = FIRST_MONSTER + level->monster_count;
    struct world *world = mem_alloc(1, size_for(count));
    world->version = level_version(level);
    world->culprit = NOBODY;
    world->creature_count = count;
    world->player.lives = level_difficulty(level)->lives;
    world->player.bananas = level_rules(level)->player.bananas;
    world->player.body = body_at_start(level);
    /* No flood is needed, because only aim() would use one and it ignores a sheltered player. */
    const struct tick tick = {level, world, NULL};
    for (uint32_t who = 0; who < count; who++) {
        const struct actor actor = actor_of(&tick, who);
        create(&actor);
    }
    gates_update(&tick);
    return world;
}

size_t world_size(const struct world *world)
{
    return size_for(world->creature_count);
}

struct world *world_clone(const struct world *world)
{
    return mem_copy(world, world_size(world));
}

void world_copy(struct world *to, const struct world *from)
{
    memcpy(to, from, world_size(from));
}

bool world_is_over(const struct world *world)
{
    return world->status != WORLD_PLAYING && world->status != WORLD_CAUGHT;
}

bool world_accepts(const struct world *world, enum command command)
{
    if (command == COMMAND_RESPAWN)
        return world->status == WORLD_CAUGHT && world->player.lives > 0;
    return world->status == WORLD_PLAYING;
}

const char *world_result(const struct world *world)
{
    if (world->status == WORLD_WON)
        return "won";
    return world->status == WORLD_LOST ? "lost" : "unfinished";
}

bool world_explain_fault(const struct level *level, const struct world *world, struct error *error)
{
    static const char *const faults[] = {
        [FAULT_EMPTY_STACK] = "pops an empty stack",
        [FAULT_FULL_STACK] = "pushes without end: the stack holds 8 states",
        [FAULT_ENDLESS_CHAIN] = "loops: its events never stop causing more",
        [FAULT_TOO_MUCH_MAIL] = "sends too many messages: 256 can be on their way",
        [FAULT_TOO_MUCH_WORK] = "does too much: a tick has 100,000 events, actions and questions",
    };
    _Static_assert(STACK_MAX == 8 && MAIL_MAX == 256 && WORK_MAX == 100000,
                   "the messages name these limits");
    const struct fsm *machine = level_script(level, world->culprit)->machine;
    const uint32_t state = world->creatures[world->culprit].place.state;
    return error_at(error, fsm_file(machine), 0, "state %s::%s %s", fsm_state_map(machine, state),
                    fsm_state_name(machine, state), faults[world->fault]);
}

uint32_t world_echoes_left(const struct level *level, const struct world *world)
{
    return level_difficulty(level)->echoes - world->echo_count;
}

uint32_t world_gems_taken(const struct world *world)
{
    uint32_t count = 0;
    for (uint32_t gem = 0; gem < GEMS_MAX; gem++)
        if (world->player.gems & (1u << gem))
            count++;
    return count;
}

/* Gates, and the plates that hold them open. */
#include "mechanics.h"

#include "monkeymaze/base/bounds.h"

static void keep_open(struct world *world, uint32_t gate, uint32_t ticks)
{
    world->gates_open[gate] = larger(world->gates_open[gate], ticks);
}

/* A body or creature at `at` holds open the gates of any plate in its room, and any gate that it is
 * passing through. */
static void hold_gates(const struct tick *tick, const struct mover *at, uint32_t linger)
{
    const struct level *level = tick->level;
    const uint32_t room = mover_room(level->maze, at);
    for (uint32_t plate = 0; plate < level->plate_count; plate++) {
        if (level->plates[plate].room != room)
            continue;
        for (uint32_t gate = 0; gate < level->gate_count; gate++)
            if (level->gates[gate].letter == level->plates[plate].letter)
                keep_open(tick->world, gate, 1 + level_rules(level)->level.plate_linger);
    }
    const uint32_t entered = at->step > 0 ? level_gate_at(level, at->room, at->facing) : NO_GATE;
    if (entered != NO_GATE)
        keep_open(tick->world, entered, 1 + linger);
}

void gates_force(const struct tick *tick)
{
    struct world *world = tick->world;
    const uint32_t ticks = level_rules(tick->level)->level.gate_alarm;
    const uint32_t room = mover_room(tick->level->maze, &world->player.body.at);
    bool is_forced = false;
    for (enum direction side = NORTH; side < NO_DIRECTION && ticks > 0; side++) {
        const uint32_t gate = level_gate_at(tick->level, room, side);
        if (gate != NO_GATE && world->gates_open[gate] == 0) {
            keep_open(world, gate, 1 + ticks);
            is_forced = true;
        }
    }
    if (is_forced) {
        world->cues |= CUE_GATE_OPENED;
        hunt_raise_alarm(tick, room);
    }
}

void gates_update(const struct tick *tick)
{
    struct world *world = tick->world;
    if (tick->level->gate_count == 0)
        return;
    bool was_open[GATES_MAX] = {false};
    for (uint32_t gate = 0; gate < tick->level->gate_count; gate++) {
        was_open[gate] = world->gates_open[gate] > 0;
        if (was_open[gate])
            world->gates_open[gate]--;
    }
    for (uint32_t body = 0; body < world_body_count(world); body++)
        if (world_body(world, body))
            hold_gates(tick, &world_body(world, body)->at, 0);
    for (uint32_t who = 0; who < world->creature_count; who++)
        if (who != UMBRELLA)
            hold_gates(tick, &world->creatures[who].at,
                       level_rules(tick->level)->level.gate_linger);
    for (uint32_t gate = 0; gate < tick->level->gate_count; gate++)
        if (world->gates_open[gate] > 0 && !was_open[gate])
            world->cues |= CUE_GATE_OPENED;
}

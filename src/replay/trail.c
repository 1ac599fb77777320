#include "monkeymaze/replay/trail.h"

#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/senses.h"

enum {
    NEAR_MISS_PERIOD = 5, /* ticks between tests; light always stays on a room for longer */
    NEAR_MISS_GAP = 2 * TICKS_PER_SECOND,
};

static bool is_exit_open(const struct level *level, const struct world *world)
{
    return world->player.has_key && !world_bars_exit(level, world);
}

struct trail_before trail_before(const struct level *level, const struct world *world)
{
    struct trail_before before = {.room = mover_room(level->maze, &world->player.body.at),
                                  .was_exit_open = is_exit_open(level, world)};
    for (uint32_t gate = 0; gate < level->gate_count; gate++)
        before.was_gate_open[gate] = world->gates_open[gate] > 0;
    for (uint32_t echo = 0; echo < world->echo_count; echo++)
        before.was_echo_gone[echo] = world->echoes[echo].is_gone;
    return before;
}

void trail_add(struct trail *trail, struct incident incident)
{
    trail->incidents = mem_extend(trail->incidents, trail->count, sizeof incident);
    trail->incidents[trail->count++] = incident;
}

struct trail trail_until(struct trail trail, uint32_t tick)
{
    while (trail.count > 0 && trail.incidents[trail.count - 1].tick > tick)
        trail.count--;
    return trail;
}

static bool lights_or_borders(const struct maze *maze, const struct light *light, uint32_t room)
{
    if (sight_distance(maze, light->gaze.room, room) > 2 * light->gaze.reach + 1)
        return false;
    const struct room *sides = maze_room(maze, room);
    for (uint8_t i = 0; i < sides->exit_count; i++)
        if (light_covers(maze, light, room_position(maze, maze_step(maze, room, sides->exits[i]))))
            return true;
    return light_covers(maze, light, room_position(maze, room));
}

/* Returns whether a near miss has just been recorded. One encounter counts only once, however long
 * the player stands still during it. */
static bool follows_near_miss(const struct trail *trail, uint32_t now)
{
    bool has_moved = false;
    for (uint32_t i = trail->count; i > 0; i--) {
        const struct incident *incident = &trail->incidents[i - 1];
        if (has_moved && now - incident->tick > NEAR_MISS_GAP)
            return false;
        if (incident->kind == INCIDENT_NEAR_MISS)
            return true;
        if (incident->kind == INCIDENT_STEP)
            has_moved = true;
    }
    return false;
}

static bool is_near_miss(const struct trail *trail, const struct level *level,
                         const struct world *world)
{
    const struct body *body = &world->player.body;
    if (world->tick % NEAR_MISS_PERIOD != 0 || world->hunt > 0 || body->sheltered ||
        follows_near_miss(trail, world->tick))
        return false;
    const uint32_t room = mover_room(level->maze, &body->at);
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct light light = senses_light(level, world, who);
        if (lights_or_borders(level->maze, &light, room))
            return true;
    }
    return false;
}

static void note(struct trail *trail, const struct world *world, enum incident_kind kind,
                 struct position place)
{
    trail_add(trail, (struct incident){world->tick, kind, place});
}

static void note_player(struct trail *trail, const struct level *level, const struct world *world,
                        uint32_t room_before)
{
    const uint32_t room = mover_room(level->maze, &world->player.body.at);
    const struct position here = room_position(level->maze, room);
    if (world->cues & CUE_RESPAWN)
        note(trail, world, INCIDENT_RESPAWN, here);
    else if (room != room_before)
        note(trail, world, INCIDENT_STEP, here);
    if (world->cues & CUE_GEM)
        note(trail, world, INCIDENT_GEM, here);
    if (world->cues & CUE_KEY)
        note(trail, world, INCIDENT_KEY, here);
    if (world->cues & CUE_ECHO_RELEASED)
        note(trail, world, INCIDENT_ECHO, here);
    if (is_near_miss(trail, level, world))
        note(trail, world, INCIDENT_NEAR_MISS, here);
}

void trail_note(struct trail *trail, const struct level *level, const struct world *world,
                const struct trail_before *before)
{
    const struct maze *maze = level->maze;
    note_player(trail, level, world, before->room);
    if (world->cues & CUE_KEY_STOLEN)
        note(trail, world, INCIDENT_KEY,
             mover_position(maze, &world->creatures[world->key_holder].at));
    if (is_exit_open(level, world) && !before->was_exit_open)
        note(trail, world, INCIDENT_EXIT_OPENED, room_position(maze, level->exit));
    for (uint32_t gate = 0; gate < level->gate_count; gate++)
        if (world->gates_open[gate] > 0 && !before->was_gate_open[gate])
            note(trail, world, INCIDENT_GATE_OPENED, gate_position(maze, &level->gates[gate]));
    for (uint32_t echo = 0; echo < world->echo_count; echo++)
        if (world->echoes[echo].is_gone && !before->was_echo_gone[echo])
            note(trail, world, INCIDENT_ECHO, mover_position(maze, &world->echoes[echo].body.at));
}

#include "forecast.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/senses.h"

enum { NODES_PER_LIT_ROOM = 3, NODES_PER_STRAIGHT_ROOM = 30 };
enum { SHIFT_IGNORED = ROOM_SPAN / 4, TURN_IGNORED = ANGLE_QUARTER / 4 };

/* Light that misses a room's middle may still fall on the way to a neighbour, which bars that way.
 */
static void mark_light(const struct forecast *forecast, const struct light *light)
{
    const struct level *level = forecast->level;
    const uint8_t cover = forecast->without & AID_BIT(AID_BUSH) ? 0 : GROUND_BUSH;
    struct lit_room lit[LIT_ROOMS_MAX];
    const uint32_t count = light_find_rooms(level->maze, light, lit);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t room = lit[i].room;
        if (level->ground[room] & cover)
            continue;
        forecast->latest[room] |= lit[i].has_lit_middle ? OUTLOOK_DANGER : 0;
        for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
            if (lit[i].lit_ways & wall_bit(way)) {
                forecast->latest[room] |= wall_bit(way);
                forecast->latest[maze_step(level->maze, room, way)] |=
                    wall_bit(direction_opposite(way));
            }
        }
    }
    budget_spend(forecast->budget, (uint64_t)count * (light->is_straight ? NODES_PER_STRAIGHT_ROOM
                                                                         : NODES_PER_LIT_ROOM));
}

static void mark_earshot(const struct forecast *forecast, uint32_t who)
{
    struct flood *earshot = forecast->flood;
    if (!senses_earshot(forecast->level, forecast->world, who, earshot))
        return;
    for (uint32_t i = 0; i < earshot->count; i++)
        forecast->latest[earshot->reached[i]] |= OUTLOOK_LOUD;
}

/* Straight light changes at every tick, but too little for each to be worth marking. The margin in
 * time covers the ticks between, and a route is always played through before it counts. */
static bool is_marked(const struct light *light, const struct light *marked)
{
    if (light->gaze.room != marked->gaze.room || light->gaze.reach != marked->gaze.reach)
        return false;
    if (!light->is_straight)
        return light->gaze.facing == marked->gaze.facing;
    const uint32_t turned = (light->angle + ANGLE_TURN - marked->angle) % ANGLE_TURN;
    const uint32_t turn_ignored = light->gaze.width == 0 ? 1 : TURN_IGNORED;
    return abs(light->origin.x - marked->origin.x) + abs(light->origin.y - marked->origin.y) <
               SHIFT_IGNORED &&
           smaller(turned, ANGLE_TURN - turned) < turn_ignored;
}

static void mark_monster(const struct forecast *forecast, uint32_t who)
{
    const struct level *level = forecast->level;
    const struct creature *monster = &forecast->world->creatures[who];
    const uint8_t body =
        creature_traits(monster)->harmless ? OUTLOOK_MONSTER : OUTLOOK_MONSTER | OUTLOOK_DANGER;
    forecast->latest[monster->at.room] |= body;
    forecast->latest[mover_next_room(level->maze, &monster->at)] |= body;
    struct light light = senses_light(level, forecast->world, who);
    if (forecast->without & AID_BIT(AID_RAIN))
        light.gaze.reach = senses_dry_reach(level, forecast->world, who);
    if (is_marked(&light, &forecast->marked[who]))
        return;
    forecast->marked[who] = light;
    mark_light(forecast, &light);
    mark_earshot(forecast, who);
}

/* A shut gate bars the way out of the room on each side, unless a player there would open it. */
static void mark_gates(const struct forecast *forecast)
{
    const struct level *level = forecast->level;
    for (uint32_t i = 0; i < level->gate_count; i++) {
        if (forecast->world->gates_open[i] > 0)
            continue;
        const struct gate gate = level->gates[i];
        const uint32_t beyond = maze_step(level->maze, gate.room, gate.side);
        if (!level_has_plate(level, gate.room, gate.letter))
            forecast->latest[gate.room] |= wall_bit(gate.side);
        if (!level_has_plate(level, beyond, gate.letter))
            forecast->latest[beyond] |= wall_bit(direction_opposite(gate.side));
    }
}

/* Runs the ticks in which a player who passes a room's middle at `stride` is in that room. */
static void simulate(struct forecast *forecast, uint32_t stride)
{
    struct world *world = forecast->world;
    const uint32_t pace = level_rules(forecast->level)->player.pace;
    const uint32_t last_tick = forecast->first_tick + stride * pace + pace / 2;
    const bool has_key = world->player.has_key;
    memset(forecast->latest, 0, maze_room_count(forecast->level->maze));
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        forecast->marked[who].gaze.room = NO_ROOM;
    while (world->tick < last_tick && world->status == WORLD_PLAYING) {
        budget_tick(forecast->budget, forecast->level, world, COMMAND_NONE, forecast->flood);
        world->player.has_key = has_key; /* even if the monkey should stop beside the player */
        for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
            mark_monster(forecast, who);
        mark_gates(forecast);
        if (!creature_traits(&world->creatures[MONKEY])->gives_key)
            forecast->monkey_since = world->tick;
    }
}

static void add_stride(struct forecast *forecast, uint32_t stride)
{
    const uint32_t rooms = maze_room_count(forecast->level->maze);
    simulate(forecast, stride);
    while (forecast->row_count <= stride + forecast->margin) {
        forecast->rows = mem_extend(forecast->rows, forecast->row_count, rooms);
        forecast->row_count++;
    }
    const uint32_t first = stride > forecast->margin ? stride - forecast->margin : 0;
    const uint8_t *latest = forecast->latest;
    for (uint32_t near = first; near <= stride + forecast->margin; near++) {
        uint8_t *row = forecast_row(forecast, near);
        for (uint32_t room = 0; room < rooms; room++)
            row[room] |= latest[room];
    }
}

/* Whether standing there neither presses a plate nor wins. */
static bool is_inert(const struct level *level, uint32_t room)
{
    for (uint32_t i = 0; i < level->plate_count; i++)
        if (level->plates[i].room == room)
            return false;
    return !maze_is_exit(level->maze, room);
}

/* Sheltered and standing where that sets nothing off, the player is as good as absent. */
static void put_player_aside(const struct level *level, struct world *world)
{
    struct body *body = &world->player.body;
    *body = body_at_start(level);
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++)
        if (!is_inert(level, body->at.room))
            body->at.room = room;
}

struct forecast forecast_start(const struct level *level, const struct world *world,
                               uint32_t without, struct budget *budget)
{
    const uint32_t pace = level_rules(level)->player.pace;
    struct forecast forecast = {
        .level = level,
        .without = without,
        .world = world_clone(world),
        .flood = flood_new(level->maze),
        .budget = budget,
        .first_tick = world->tick,
        .margin = (PILOT_MARGIN + pace - 1) / pace,
        .latest = mem_alloc(maze_room_count(level->maze), 1),
        .marked = mem_alloc(world->creature_count, sizeof(struct light)),
        .monkey_since = world->tick,
    };
    put_player_aside(level, forecast.world);
    for (uint32_t stride = 0; stride < forecast.margin; stride++)
        add_stride(&forecast, stride);
    return forecast;
}

void forecast_release(struct forecast *forecast)
{
    free(forecast->world);
    flood_free(forecast->flood);
    free(forecast->rows);
    free(forecast->latest);
    free(forecast->marked);
}

void forecast_extend(struct forecast *forecast)
{
    const struct level *level = forecast->level;
    const uint32_t stride = forecast->strides++;
    const uint32_t tick = forecast->first_tick + stride * level_rules(level)->player.pace;
    add_stride(forecast, stride + forecast->margin);
    if (forecast->monkey_since + PILOT_MARGIN < tick) {
        const struct mover *monkey = &forecast->world->creatures[MONKEY].at;
        forecast_row(forecast, stride)[mover_room(level->maze, monkey)] |= OUTLOOK_KEY;
    }
}

#include "forecast.h"

#include <stdlib.h>
#include <string.h>

#include "light_cache.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/senses.h"

enum { NODES_PER_KNOWN_ROOM = 1, NODES_PER_NEW_ROOM = 20 };
enum { POSITION_STEP = ROOM_SPAN / 8, ANGLE_STEP = ANGLE_QUARTER / 16 };

static void mark_light(const struct forecast *forecast, const struct light *light)
{
    const struct level *level = forecast->level;
    const uint8_t cover =
        forecast->without & AID_BIT(AID_BUSH) ? 0 : ground_with_trait(TRAIT_HIDES);
    const struct lit_rooms found = light_cache_find(forecast->budget->lights, light);
    const struct lit_room *lit = found.rooms;
    for (uint32_t i = 0; i < found.count; i++)
        if (!(level->ground[lit[i].room] & cover))
            forecast->latest[lit[i].room] |=
                (outlook_bits)(lit[i].lit_ways * OUTLOOK_LIT_WAY |
                               (lit[i].has_lit_middle ? OUTLOOK_DANGER : 0));
    budget_spend(forecast->budget, (uint64_t)found.count * (found.was_known ? NODES_PER_KNOWN_ROOM
                                                                            : NODES_PER_NEW_ROOM));
}

static void mark_earshot(const struct forecast *forecast, uint32_t who)
{
    struct flood *earshot = forecast->flood;
    if (!senses_earshot(forecast->level, forecast->world, who, earshot))
        return;
    for (uint32_t i = 0; i < earshot->count; i++)
        forecast->latest[earshot->reached[i]] |= OUTLOOK_LOUD;
}

static int32_t nearest_multiple(int32_t value, int32_t step)
{
    return (value + step / 2) / step * step;
}

/* Straight light changes a little at every tick. Rounding it to a coarse grid leaves far fewer
 * different lights to compute, and shifts it by only a few ticks, which the margin covers. The
 * rounding can miss light that lasts a tick or two, so a route is always played before it counts as
 * a win. */
static void snap(struct light *light)
{
    light->origin.x = nearest_multiple(light->origin.x, POSITION_STEP);
    light->origin.y = nearest_multiple(light->origin.y, POSITION_STEP);
    light->angle = (uint32_t)nearest_multiple((int32_t)light->angle, ANGLE_STEP) % ANGLE_TURN;
}

static void mark_monster(const struct forecast *forecast, uint32_t who)
{
    const struct level *level = forecast->level;
    const struct creature *monster = &forecast->world->creatures[who];
    const outlook_bits body =
        creature_traits(monster)->harmless ? OUTLOOK_MONSTER : OUTLOOK_MONSTER | OUTLOOK_DANGER;
    forecast->latest[monster->at.room] |= body;
    forecast->latest[mover_next_room(level->maze, &monster->at)] |= body;
    struct light light = senses_light(level, forecast->world, who);
    if (forecast->without & AID_BIT(AID_RAIN))
        light.gaze.reach = senses_dry_reach(level, forecast->world, who);
    snap(&light);
    const uint64_t key = light_key(&light);
    struct marked *marked = &forecast->marked[who];
    if (marked->light != key)
        mark_light(forecast, &light);
    marked->light = key;
    if (marked->earshot_room != light.gaze.room && !creature_traits(monster)->deaf) {
        mark_earshot(forecast, who);
        marked->earshot_room = light.gaze.room;
    }
}

static void mark_barriers(const struct forecast *forecast)
{
    for (uint32_t i = 0; i < forecast->barrier_count; i++) {
        const struct barrier barrier = forecast->barriers[i];
        if (!body_could_pass(forecast->level, forecast->world, barrier.room, barrier.way))
            forecast->latest[barrier.room] |= wall_bit(barrier.way);
    }
}

/* Lists the openings that a body cannot pass while every gate is shut. No other
 * opening ever needs to be asked about. */
static void find_barriers(struct forecast *forecast)
{
    const struct level *level = forecast->level;
    struct world *all_shut = world_clone(forecast->world);
    memset(all_shut->gates_open, 0, sizeof all_shut->gates_open);
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++) {
        const struct room *sides = maze_room(level->maze, room);
        for (uint8_t i = 0; i < sides->exit_count; i++) {
            if (body_could_pass(level, all_shut, room, sides->exits[i]))
                continue;
            forecast->barriers =
                mem_extend(forecast->barriers, forecast->barrier_count, sizeof(struct barrier));
            forecast->barriers[forecast->barrier_count++] = (struct barrier){room, sides->exits[i]};
        }
    }
    free(all_shut);
}

/* Simulates the ticks that belong to `stride`, which end half a stride after the player passes the
 * middle of a room. */
static void simulate(struct forecast *forecast, uint32_t stride)
{
    struct world *world = forecast->world;
    const uint32_t pace = level_rules(forecast->level)->player.pace;
    const uint32_t last_tick = forecast->first_tick + stride * pace + pace / 2;
    const bool has_key = world->player.has_key;
    memset(forecast->latest, 0, maze_room_count(forecast->level->maze) * sizeof(outlook_bits));
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        forecast->marked[who] = (struct marked){.earshot_room = NO_ROOM};
    while (world->tick < last_tick && world->status == WORLD_PLAYING) {
        budget_tick(forecast->budget, forecast->level, world, COMMAND_NONE, forecast->flood);
        world->player.has_key = has_key; /* The absent player must not take the key by chance. */
        for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
            mark_monster(forecast, who);
        mark_barriers(forecast);
        if (!creature_traits(&world->creatures[MONKEY])->gives_key)
            forecast->monkey_since = world->tick;
    }
}

static void add_stride(struct forecast *forecast, uint32_t stride)
{
    const uint32_t rooms = maze_room_count(forecast->level->maze);
    simulate(forecast, stride);
    while (forecast->row_count <= stride + forecast->margin) {
        forecast->rows =
            mem_extend(forecast->rows, forecast->row_count, rooms * sizeof(outlook_bits));
        forecast->row_count++;
    }
    const uint32_t first = stride > forecast->margin ? stride - forecast->margin : 0;
    const outlook_bits *latest = forecast->latest;
    for (uint32_t near = first; near <= stride + forecast->margin; near++) {
        outlook_bits *row = forecast_row(forecast, near);
        for (uint32_t room = 0; room < rooms; room++)
            row[room] |= latest[room];
    }
}

/* Returns whether standing in the room neither presses a plate nor wins. */
static bool is_inert(const struct level *level, uint32_t room)
{
    for (uint32_t i = 0; i < level->plate_count; i++)
        if (level->plates[i].room == room)
            return false;
    return !maze_is_exit(level->maze, room);
}

/* Removes the player's effect on the world, by making them sheltered and putting them in a room
 * where they trigger nothing. */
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
        .latest = mem_alloc(maze_room_count(level->maze), sizeof(outlook_bits)),
        .marked = mem_alloc(world->creature_count, sizeof(struct marked)),
        .monkey_since = world->tick,
    };
    put_player_aside(level, forecast.world);
    find_barriers(&forecast);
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
    free(forecast->barriers);
    free(forecast->key_rooms);
}

void forecast_extend(struct forecast *forecast)
{
    const struct level *level = forecast->level;
    const uint32_t stride = forecast->strides++;
    const uint32_t tick = forecast->first_tick + stride * level_rules(level)->player.pace;
    add_stride(forecast, stride + forecast->margin);
    const struct mover *monkey = &forecast->world->creatures[MONKEY].at;
    const bool is_resting = forecast->monkey_since + PILOT_MARGIN < tick;
    forecast->key_rooms = mem_extend(forecast->key_rooms, stride, sizeof *forecast->key_rooms);
    forecast->key_rooms[stride] = is_resting ? mover_room(level->maze, monkey) : NO_ROOM;
}

/* Breadth-first search in which a step is a stride: the player waits, or runs to the next room.
 * Which rooms can be reached at each stride is kept in the forecast's own rows. */
#include "monkeymaze/pilot/pilot.h"

#include <stdlib.h>

#include "forecast.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

enum { REACHED = OUTLOOK_FREE, REACHED_WITH_KEY = OUTLOOK_FREE << 1 };

static bool may_leave(uint8_t outlook)
{
    return !(outlook & OUTLOOK_LOUD);
}

static bool may_enter(uint8_t outlook)
{
    return !(outlook & (OUTLOOK_LOUD | OUTLOOK_DANGER));
}

static void spread(const struct maze *maze, const uint8_t *before, uint8_t *now)
{
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        const uint8_t reached = before[room] & (REACHED | REACHED_WITH_KEY);
        if (!reached)
            continue;
        if (!(now[room] & OUTLOOK_DANGER))
            now[room] |= reached;
        const struct room *sides = maze_room(maze, room);
        for (uint8_t i = 0; i < sides->exit_count && may_leave(before[room]); i++) {
            const uint32_t next = maze_step(maze, room, sides->exits[i]);
            if (may_enter(now[next]))
                now[next] |= reached;
        }
    }
}

static bool takes_key(uint8_t outlook)
{
    return (outlook & OUTLOOK_KEY) && (outlook & REACHED);
}

/* How near to a win the search has come, which tells when to give up and whom to blame. */
struct headway {
    struct flood *to_monkey, *to_exit;
    uint32_t rooms_left;
    uint32_t room, stride;
};

static struct headway headway_start(const struct level *level)
{
    const struct headway headway = {flood_new(level->maze), flood_new(level->maze), FLOOD_FAR, 0,
                                    0};
    flood_within(headway.to_monkey, level->monkey_home, FLOOD_FAR);
    flood_within(headway.to_exit, level->exit, FLOOD_FAR);
    return headway;
}

/* Any room with the key is nearer than all those without. */
static uint32_t rooms_left(const struct headway *headway, uint32_t room, uint8_t outlook)
{
    if (!(outlook & REACHED_WITH_KEY))
        return LEVEL_ROOMS_MAX + flood_distance(headway->to_monkey, room);
    return maze_is_exit(headway->to_exit->maze, room) ? 0 : flood_distance(headway->to_exit, room);
}

/* Hands out the key, and notes any headway. */
static void settle(struct headway *headway, uint8_t *now, uint32_t stride)
{
    for (uint32_t room = 0; room < maze_room_count(headway->to_exit->maze); room++) {
        if (takes_key(now[room]))
            now[room] |= REACHED_WITH_KEY;
        if ((now[room] & REACHED) && rooms_left(headway, room, now[room]) < headway->rooms_left) {
            headway->rooms_left = rooms_left(headway, room, now[room]);
            headway->room = room;
            headway->stride = stride;
        }
    }
}

/* Whether an exit is reached, which is then in the forecast's last stride and the headway's room.
 */
static bool search(struct forecast *forecast, struct headway *headway, struct budget *budget,
                   struct flight *flight)
{
    const struct level *level = forecast->level;
    for (uint32_t stride = 0; headway->rooms_left > 0; stride++) {
        if (flight->longest_delay >= PILOT_PATIENCE ||
            !budget_spend(budget, forecast_extend(forecast)) || world_is_over(forecast->world))
            return false;
        uint8_t *now = forecast_row(forecast, stride);
        if (stride == 0)
            now[level->maze->start] |= REACHED;
        else
            spread(level->maze, forecast_row(forecast, stride - 1), now);
        settle(headway, now, stride);
        flight->longest_delay = larger(flight->longest_delay, (stride - headway->stride) *
                                                                  level_rules(level)->player.pace);
    }
    return true;
}

/* The way that the player went to be in `room` now, or NO_DIRECTION for a wait. Of all the routes
 * that win as soon, this prefers the one that a person would take: long runs and long waits. */
static enum direction way_here(const struct flood *to_goal, const uint8_t *before, uint32_t room,
                               uint8_t reached, bool runs_on)
{
    const struct room *sides = maze_room(to_goal->maze, room);
    enum direction way = NO_DIRECTION;
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const uint32_t from = maze_step(to_goal->maze, room, sides->exits[i]);
        if (!(before[from] & reached) || !may_leave(before[from]))
            continue;
        const bool is_onward = flood_distance(to_goal, from) > flood_distance(to_goal, room);
        const bool could_wait = before[room] & reached;
        const bool is_better = could_wait ? runs_on && is_onward : way == NO_DIRECTION || is_onward;
        if (is_better)
            way = direction_opposite(sides->exits[i]);
    }
    return way;
}

/* The way to go at each stride. The caller frees. */
static enum direction *trace_back(const struct forecast *forecast, const struct headway *headway)
{
    enum direction *ways = mem_alloc(forecast->strides, sizeof *ways);
    uint32_t room = headway->room;
    uint8_t reached = REACHED_WITH_KEY;
    ways[forecast->strides - 1] = NO_DIRECTION;
    for (uint32_t stride = forecast->strides - 1; stride > 0; stride--) {
        if (takes_key(forecast_row(forecast, stride)[room]))
            reached = REACHED;
        ways[stride - 1] = way_here(reached == REACHED ? headway->to_monkey : headway->to_exit,
                                    forecast_row(forecast, stride - 1), room, reached,
                                    ways[stride] != NO_DIRECTION);
        if (ways[stride - 1] != NO_DIRECTION)
            room = maze_step(forecast->level->maze, room, direction_opposite(ways[stride - 1]));
    }
    return ways;
}

/* What a person would press, which is nothing if the player goes that way already. */
static enum command command_for(const struct level *level, const struct world *world,
                                enum direction way)
{
    const struct player *player = &world->player;
    const enum direction unsteered =
        player->body.running
            ? body_way_on(level, world, player->body.at.room, player->body.at.facing)
            : NO_DIRECTION;
    if (way == unsteered)
        return COMMAND_NONE;
    return way == NO_DIRECTION ? COMMAND_STOP : command_toward(way);
}

static enum verdict play(const struct level *level, const enum direction *ways, uint32_t strides,
                         struct flight *flight)
{
    const uint32_t pace = level_rules(level)->player.pace;
    struct world *world = world_new(level);
    struct flood *flood = flood_new(level->maze);
    while (world->status == WORLD_PLAYING && world->tick < strides * pace) {
        enum command command = COMMAND_NONE;
        if (world->tick % pace == 0)
            command = command_for(level, world, ways[world->tick / pace]);
        moves_add_tick(&flight->moves, command);
        world_tick(level, world, command, flood);
    }
    enum verdict verdict = world->status == WORLD_BROKEN ? PILOT_SAW_FAULT : PILOT_FAILED;
    if (world->status == WORLD_WON && world->sightings == 0)
        verdict = PILOT_WON;
    flood_free(flood);
    free(world);
    return verdict;
}

enum verdict pilot_fly(const struct level *level, struct errand errand, struct budget *budget,
                       struct flight *flight)
{
    (void)errand;
    struct forecast forecast = forecast_start(level);
    *flight = (struct flight){0};
    struct headway headway = headway_start(level);
    enum verdict verdict = PILOT_FAILED;
    if (search(&forecast, &headway, budget, flight)) {
        enum direction *ways = trace_back(&forecast, &headway);
        verdict = play(level, ways, forecast.strides, flight);
        free(ways);
    } else if (forecast.world->status == WORLD_BROKEN) {
        moves_add(&flight->moves, (struct move){.ticks = forecast.world->tick});
        verdict = PILOT_SAW_FAULT;
    }
    if (verdict == PILOT_FAILED)
        moves_release(&flight->moves);
    flight->stuck_in = headway.room;
    flood_free(headway.to_monkey);
    flood_free(headway.to_exit);
    forecast_release(&forecast);
    return verdict;
}

/* Breadth-first search in which a step is a beat: the player waits, or runs to the next room.
 * Which rooms can be reached at each beat is kept in the forecast's own rows. */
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
    uint32_t room, beat;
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
static void settle(struct headway *headway, uint8_t *now, uint32_t beat)
{
    for (uint32_t room = 0; room < maze_room_count(headway->to_exit->maze); room++) {
        if (takes_key(now[room]))
            now[room] |= REACHED_WITH_KEY;
        if ((now[room] & REACHED) && rooms_left(headway, room, now[room]) < headway->rooms_left) {
            headway->rooms_left = rooms_left(headway, room, now[room]);
            headway->room = room;
            headway->beat = beat;
        }
    }
}

/* The exit that is reached in the forecast's last beat, or NO_ROOM. */
static uint32_t search(struct forecast *forecast, struct budget *budget, struct flight *flight)
{
    const struct level *level = forecast->level;
    struct headway headway = headway_start(level);
    for (uint32_t beat = 0; headway.rooms_left > 0 && flight->longest_delay < PILOT_PATIENCE;
         beat++) {
        if (!budget_spend(budget, forecast_extend(forecast)) || world_is_over(forecast->world))
            break;
        uint8_t *now = forecast_row(forecast, beat);
        if (beat == 0)
            now[level->maze->start] |= REACHED;
        else
            spread(level->maze, forecast_row(forecast, beat - 1), now);
        settle(&headway, now, beat);
        flight->longest_delay =
            larger(flight->longest_delay, (beat - headway.beat) * level_rules(level)->player.pace);
    }
    flood_free(headway.to_monkey);
    flood_free(headway.to_exit);
    flight->stuck_in = headway.room;
    return headway.rooms_left == 0 ? headway.room : NO_ROOM;
}

/* The way that the player went to be in `room` now; NO_DIRECTION for a wait, which is preferred
 * because it keeps the route from dithering. */
static enum direction way_here(const struct maze *maze, const uint8_t *before, uint32_t room,
                               uint8_t reached)
{
    const struct room *sides = maze_room(maze, room);
    for (uint8_t i = 0; i < sides->exit_count && !(before[room] & reached); i++) {
        const uint8_t outlook = before[maze_step(maze, room, sides->exits[i])];
        if ((outlook & reached) && may_leave(outlook))
            return direction_opposite(sides->exits[i]);
    }
    return NO_DIRECTION;
}

/* The way to go at each beat. The caller frees. */
static enum direction *trace_back(const struct forecast *forecast, uint32_t room)
{
    const struct maze *maze = forecast->level->maze;
    enum direction *ways = mem_alloc(forecast->beats, sizeof *ways);
    uint8_t reached = REACHED_WITH_KEY;
    ways[forecast->beats - 1] = NO_DIRECTION;
    for (uint32_t beat = forecast->beats - 1; beat > 0; beat--) {
        if (takes_key(forecast_row(forecast, beat)[room]))
            reached = REACHED;
        ways[beat - 1] = way_here(maze, forecast_row(forecast, beat - 1), room, reached);
        if (ways[beat - 1] != NO_DIRECTION)
            room = maze_step(maze, room, direction_opposite(ways[beat - 1]));
    }
    return ways;
}

/* What a person would press, which is nothing if the player goes that way already. */
static enum command command_for(const struct maze *maze, const struct player *player,
                                enum direction way)
{
    const enum direction unsteered =
        player->running ? player_way_on(maze, player->at.room, player->at.facing) : NO_DIRECTION;
    if (way == unsteered)
        return COMMAND_NONE;
    return way == NO_DIRECTION ? COMMAND_STOP : command_toward(way);
}

static enum verdict play(const struct level *level, const enum direction *ways, uint32_t beats,
                         struct flight *flight)
{
    const uint32_t pace = level_rules(level)->player.pace;
    struct world *world = world_new(level);
    flight->commands = mem_alloc(beats, pace);
    while (world->status == WORLD_PLAYING && world->tick < beats * pace) {
        enum command command = COMMAND_NONE;
        if (world->tick % pace == 0)
            command = command_for(level->maze, &world->player, ways[world->tick / pace]);
        flight->commands[flight->length++] = (uint8_t)command;
        world_tick(level, world, command);
    }
    enum verdict verdict = world->status == WORLD_BROKEN ? PILOT_SAW_FAULT : PILOT_FAILED;
    if (world->status == WORLD_WON && world->sightings == 0)
        verdict = PILOT_WON;
    free(world);
    return verdict;
}

enum verdict pilot_fly(const struct level *level, struct budget *budget, struct flight *flight)
{
    struct forecast forecast = forecast_start(level);
    *flight = (struct flight){0};
    const uint32_t exit = search(&forecast, budget, flight);
    enum verdict verdict = PILOT_FAILED;
    if (exit != NO_ROOM) {
        enum direction *ways = trace_back(&forecast, exit);
        verdict = play(level, ways, forecast.beats, flight);
        free(ways);
    } else if (forecast.world->status == WORLD_BROKEN) {
        flight->length = forecast.world->tick;
        flight->commands = mem_alloc(flight->length, 1);
        verdict = PILOT_SAW_FAULT;
    }
    if (verdict == PILOT_FAILED)
        flight->length = 0;
    forecast_release(&forecast);
    return verdict;
}

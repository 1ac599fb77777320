#include "forecast.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/senses.h"

static void mark_monster(const struct forecast *forecast, uint32_t who)
{
    const struct level *level = forecast->level;
    const struct mover *at = &forecast->world->creatures[who].at;
    forecast->latest[at->room] |= OUTLOOK_DANGER;
    forecast->latest[mover_next_room(level->maze, at)] |= OUTLOOK_DANGER;
    uint32_t watched[SIGHT_ROOMS_MAX];
    for (uint32_t i = senses_watched(level, forecast->world, who, watched); i-- > 0;)
        if (!(level->ground[watched[i]] & GROUND_BUSH))
            forecast->latest[watched[i]] |= OUTLOOK_DANGER;
    struct flood *earshot = forecast->flood;
    if (!senses_earshot(level, forecast->world, who, earshot))
        return;
    for (uint32_t i = 0; i < earshot->count; i++)
        forecast->latest[earshot->reached[i]] |= OUTLOOK_LOUD;
}

/* Runs the ticks in which a player who passes a room's middle at `stride` is in that room. */
static void simulate(struct forecast *forecast, uint32_t stride)
{
    struct world *world = forecast->world;
    const uint32_t pace = level_rules(forecast->level)->player.pace;
    memset(forecast->latest, 0, maze_room_count(forecast->level->maze));
    while (world->tick < stride * pace + pace / 2 && world->status == WORLD_PLAYING) {
        world_tick(forecast->level, world, COMMAND_NONE, forecast->flood);
        world->player.has_key = false; /* even if the monkey should stop at the start */
        for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
            mark_monster(forecast, who);
        if (!creature_traits(&world->creatures[MONKEY])->gives_key)
            forecast->monkey_since = world->tick;
    }
}

static void add_stride(struct forecast *forecast, uint32_t stride)
{
    const uint32_t rooms = maze_room_count(forecast->level->maze);
    simulate(forecast, stride);
    while (forecast->row_count <= stride + forecast->margin)
        forecast->rows = mem_extend(forecast->rows, forecast->row_count++, rooms);
    const uint32_t first = stride > forecast->margin ? stride - forecast->margin : 0;
    const uint8_t *latest = forecast->latest;
    for (uint32_t near = first; near <= stride + forecast->margin; near++) {
        uint8_t *row = forecast_row(forecast, near);
        for (uint32_t room = 0; room < rooms; room++)
            row[room] |= latest[room];
    }
}

struct forecast forecast_start(const struct level *level)
{
    const uint32_t pace = level_rules(level)->player.pace;
    struct forecast forecast = {
        .level = level,
        .world = world_new(level),
        .flood = flood_new(level->maze),
        .margin = (PILOT_MARGIN + pace - 1) / pace,
        .latest = mem_alloc(maze_room_count(level->maze), 1),
    };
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
}

uint64_t forecast_extend(struct forecast *forecast)
{
    const struct level *level = forecast->level;
    const uint32_t pace = level_rules(level)->player.pace;
    const uint32_t stride = forecast->strides++;
    add_stride(forecast, stride + forecast->margin);
    if (forecast->monkey_since + PILOT_MARGIN < stride * pace) {
        const struct mover *monkey = &forecast->world->creatures[MONKEY].at;
        forecast_row(forecast, stride)[mover_room(level->maze, monkey)] |= OUTLOOK_KEY;
    }
    return maze_room_count(level->maze) + (uint64_t)forecast->world->creature_count * pace;
}

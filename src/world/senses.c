#include "monkeymaze/world/senses.h"

#include <stdlib.h>

#include "activities.h"
#include "monkeymaze/world/weather.h"

static uint32_t sight_of(const struct level *level, const struct world *world, uint32_t who)
{
    const uint32_t own = level_kind(level, who)->sight;
    const uint32_t clear = own > 0 ? own + level_difficulty(level)->extra_sight : 0;
    const uint32_t wet = level_rules(level)->rain.sight;
    return wet < clear && weather_is_raining(level, world->tick) ? wet : clear;
}

static uint32_t hearing_of(const struct level *level, const struct world *world, uint32_t who)
{
    return creature_traits(&world->creatures[who])->deaf ? 0 : level_kind(level, who)->hearing;
}

uint32_t senses_watched(const struct level *level, const struct world *world, uint32_t who,
                        uint32_t rooms[SIGHT_MAX + 1])
{
    const struct creature *monster = &world->creatures[who];
    const uint32_t sight = sight_of(level, world, who);
    if (sight == 0 || creature_traits(monster)->blind)
        return 0;
    uint32_t count = 1;
    rooms[0] = mover_room(level->maze, &monster->at);
    for (; count <= sight && maze_is_open(level->maze, rooms[count - 1], monster->at.facing);
         count++)
        rooms[count] = maze_step(level->maze, rooms[count - 1], monster->at.facing);
    return count;
}

bool senses_earshot(const struct level *level, const struct world *world, uint32_t who,
                    struct flood *flood)
{
    const uint32_t hearing = hearing_of(level, world, who);
    if (hearing == 0)
        return false;
    flood_within(flood, mover_room(level->maze, &world->creatures[who].at), hearing);
    return true;
}

bool senses_sees_player(const struct level *level, const struct world *world, uint32_t who)
{
    if (world->player.body.sheltered || body_is_hidden(level, &world->player.body))
        return false;
    const uint32_t room = mover_room(level->maze, &world->player.body.at);
    uint32_t rooms[SIGHT_MAX + 1];
    for (uint32_t i = senses_watched(level, world, who, rooms); i-- > 0;)
        if (rooms[i] == room)
            return true;
    return false;
}

/* Never more than the walking distance, and far quicker to find. */
static uint32_t distance_over_walls(const struct maze *maze, uint32_t a, uint32_t b)
{
    return (uint32_t)(abs((int32_t)maze_x(maze, a) - (int32_t)maze_x(maze, b)) +
                      abs((int32_t)maze_y(maze, a) - (int32_t)maze_y(maze, b)));
}

bool senses_hears_player(const struct level *level, const struct world *world, uint32_t who,
                         struct flood *flood)
{
    const uint32_t hearing = hearing_of(level, world, who);
    if (hearing == 0 || !world->player.body.moved || world->player.body.sheltered)
        return false;
    const uint32_t room = mover_room(level->maze, &world->player.body.at);
    const uint32_t own = mover_room(level->maze, &world->creatures[who].at);
    return distance_over_walls(level->maze, own, room) <= hearing &&
           senses_earshot(level, world, who, flood) && flood_distance(flood, room) != FLOOD_FAR;
}

#include "monkeymaze/world/senses.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/world/weather.h"

static uint32_t reach_of(const struct level *level, const struct world *world, uint32_t who)
{
    const uint32_t own = level_kind(level, who)->sight;
    if (own == 0 || creature_traits(&world->creatures[who])->blind)
        return 0;
    const uint32_t dry = own + level_difficulty(level)->extra_sight;
    if (weather_is_raining(level, world->tick))
        return smaller(dry, level_rules(level)->rain.sight);
    return dry;
}

/* With a reach of 0 it sees nothing, not even its own room. */
static struct gaze gaze_of(const struct level *level, const struct world *world, uint32_t who)
{
    const struct mover *at = &world->creatures[who].at;
    return (struct gaze){mover_room(level->maze, at), at->facing, reach_of(level, world, who)};
}

static uint32_t hearing_of(const struct level *level, const struct world *world, uint32_t who)
{
    if (creature_traits(&world->creatures[who])->deaf)
        return 0;
    return level_kind(level, who)->hearing;
}

uint32_t senses_watched(const struct level *level, const struct world *world, uint32_t who,
                        uint32_t rooms[SIGHT_ROOMS_MAX])
{
    const struct gaze gaze = gaze_of(level, world, who);
    return gaze.reach > 0 ? sight_cast(level->maze, gaze, rooms) : 0;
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
    const struct body *body = &world->player.body;
    if (body->sheltered || body_is_hidden(level, body))
        return false;
    const struct gaze gaze = gaze_of(level, world, who);
    return gaze.reach > 0 && sight_reaches(level->maze, gaze, mover_room(level->maze, &body->at));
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
    if (hearing == 0)
        return false;
    const uint32_t own = mover_room(level->maze, &world->creatures[who].at);
    for (uint32_t i = 0; i < world->noise_count; i++) {
        const uint32_t room = world->noises[i].room;
        if (distance_over_walls(level->maze, own, room) > hearing)
            continue;
        flood_within(flood, own, hearing);
        if (flood_distance(flood, room) != FLOOD_FAR)
            return true;
    }
    return false;
}

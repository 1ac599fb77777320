#include "fog.h"

#include "monkeymaze/world/sight.h"

void fog_reveal(const struct level *level, const struct world *world, uint8_t *seen,
                struct flood *flood)
{
    const struct maze *maze = level->maze;
    const uint32_t here = mover_room(maze, &world->player.body.at);
    flood_within(flood, here, level_rules(level)->fog.glow);
    for (uint32_t i = 0; i < flood->count; i++)
        seen[flood->reached[i]] = true;
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        const struct gaze gaze = {
            .room = here, .facing = way, .reach = level_rules(level)->fog.sight};
        uint32_t rooms[SIGHT_ROOMS_MAX];
        const uint32_t count = sight_cast(maze, gaze, rooms);
        for (uint32_t i = 0; i < count; i++)
            seen[rooms[i]] = true;
    }
}

/* A player that runs straight to its goal and ignores the monsters. A level that it wins is too
 * easy to be interesting. */
#include <stdlib.h>

#include "monkeymaze/pilot/pilot.h"

static enum command head_for_goal(const struct level *level, const struct world *world,
                                  struct flood *flood)
{
    const struct player *player = &world->player;
    if (world->status == WORLD_CAUGHT)
        return COMMAND_RESPAWN;
    if (player->body.at.step > 0)
        return COMMAND_NONE;
    uint32_t goal = mover_room(level->maze, &world->creatures[MONKEY].at);
    if (player->has_key) {
        flood_within(flood, player->body.at.room, FLOOD_FAR);
        goal = flood_nearest_exit(flood);
    }
    flood_until(flood, goal, player->body.at.room);
    const enum direction way = flood_way_back(flood, player->body.at.room);
    return way == NO_DIRECTION ? COMMAND_STOP : command_toward(way);
}

bool pilot_rush_wins(const struct level *level, struct budget *budget)
{
    const uint32_t pace = level_rules(level)->player.pace;
    /* One life needs at most two walks through every room and a wait for the monkey. */
    const uint32_t limit = 2 * maze_room_count(level->maze) * pace + PILOT_PATIENCE;
    struct world *world = world_new(level);
    struct flood *flood = flood_new(level->maze);
    uint32_t entered = 0;
    while (!world_is_over(world) && world->tick - entered < limit && budget_is_left(budget)) {
        const enum command command = head_for_goal(level, world, flood);
        if (!world_accepts(world, command)) /* It is caught in a level without lives. */
            break;
        budget_tick(budget, level, world, command, flood);
        if (world->cues & CUE_RESPAWN)
            entered = world->tick;
    }
    const bool won = world->status == WORLD_WON;
    flood_free(flood);
    free(world);
    return won;
}

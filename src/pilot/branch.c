#include "branch.h"

#include <stdlib.h>

struct branch branch_start(const struct level *level, struct budget *budget)
{
    return (struct branch){.level = level,
                           .budget = budget,
                           .flood = flood_new(level->maze),
                           .world = world_new(level)};
}

struct branch branch_copy(const struct branch *branch)
{
    struct branch copy = *branch;
    copy.flood = flood_new(branch->level->maze);
    copy.world = world_clone(branch->world);
    copy.moves = (struct moves){0};
    moves_add_all(&copy.moves, &branch->moves);
    return copy;
}

void branch_release(struct branch *branch)
{
    flood_free(branch->flood);
    free(branch->world);
    moves_release(&branch->moves);
}

void branch_press(struct branch *branch, enum command command, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks && branch->world->status == WORLD_PLAYING; i++) {
        const enum command pressed = i == 0 ? command : COMMAND_NONE;
        moves_add_tick(&branch->moves, pressed);
        budget_tick(branch->budget, branch->level, branch->world, pressed, branch->flood);
    }
}

/* Returns the command that a person would give, which is none if the player is already going that
 * way. */
static enum command command_for(const struct branch *branch, enum direction way)
{
    const struct body *body = &branch->world->player.body;
    if (way == NO_DIRECTION)
        return body->running ? COMMAND_STOP : COMMAND_NONE;
    if (body->running &&
        way == body_way_on(branch->level, branch->world, body->at.room, body->at.facing))
        return COMMAND_NONE;
    return command_toward(way);
}

void branch_stride(struct branch *branch, enum direction way)
{
    branch_press(branch, command_for(branch, way), level_rules(branch->level)->player.pace);
}

void branch_follow(struct branch *branch, const struct search *search, struct spot spot)
{
    enum direction *ways = search_trace(search, spot);
    for (uint32_t stride = 0; stride < spot.stride; stride++)
        branch_stride(branch, ways[stride]);
    free(ways);
}

bool branch_echo(struct branch *branch, const struct branch *walk)
{
    const uint32_t seconds = level_difficulty(branch->level)->rewind;
    const uint32_t ticks = walk->world->tick - branch->world->tick;
    branch->rewound += ticks;
    if (seconds != REWIND_UNLIMITED && branch->rewound > seconds * TICKS_PER_SECOND)
        return false;
    struct echo_path path;
    moves_to_echo_path(&walk->moves, &path);
    moves_add_all(&branch->moves, &walk->moves);
    moves_add(&branch->moves, (struct move){.is_rewind = true, .ticks = ticks});
    moves_add_tick(&branch->moves, COMMAND_ECHO);
    world_tick_with_echo(branch->level, branch->world, &path, branch->flood);
    return true;
}

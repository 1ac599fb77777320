#include "support/soak.h"

#include <stdlib.h>

#include "monkeymaze/level/placing.h"
#include "monkeymaze/world/fields.h"
#include "support/invariants.h"

struct level *soak_level(const struct recipe *recipe, struct cast *cast, struct error *error)
{
    struct level *level = recipe_make_level(recipe, maze_carve(&recipe->carving), cast);
    struct placer *placer = placer_new(level, recipe, error);
    if (!placer) {
        level_free(level);
        return NULL;
    }
    placer_free(placer);
    return level;
}

void soak_add_gates(struct level *level, struct rng *rng)
{
    const struct maze *maze = level->maze;
    for (uint32_t i = 0; i < 2 * GATE_LETTERS; i++) {
        const uint32_t letter = i % GATE_LETTERS;
        const uint32_t plate = rng_below(rng, maze_room_count(maze));
        const uint32_t room = rng_below(rng, maze_room_count(maze));
        const enum direction side = i < GATE_LETTERS ? EAST : SOUTH;
        level->plates[level->plate_count++] = (struct plate){plate, letter};
        if (maze_is_open(maze, room, side) && level_gate_at(level, room, side) == NO_GATE)
            level->gates[level->gate_count++] = (struct gate){room, side, letter};
    }
}

enum command soak_command(const struct level *level, const struct world *world, struct rng *rng)
{
    if (world->status == WORLD_CAUGHT)
        return COMMAND_RESPAWN;
    const struct player *player = &world->player;
    const uint32_t roll = rng_below(rng, 1000);
    const enum direction way = (enum direction)rng_below(rng, DIRECTION_COUNT);
    const bool is_at_junction =
        player->body.at.step == 0 && maze_room(level->maze, player->body.at.room)->exit_count > 2;
    if (roll >= 997)
        return roll == 999 ? COMMAND_ECHO : COMMAND_WHISTLE;
    if (roll < 6)
        return roll < 3 && !player->body.sheltered ? COMMAND_BANANA : COMMAND_STOP;
    if (!player->body.running)
        return roll < 100 ? command_toward(way) : COMMAND_NONE;
    const bool turns =
        roll < 20 || (is_at_junction && way != direction_opposite(player->body.at.facing));
    return turns ? command_toward(way) : COMMAND_NONE;
}

static void make_up_path(uint32_t seed, struct echo_path *path)
{
    struct rng rng = {seed};
    path->length = 1 + rng_below(&rng, 500);
    for (uint32_t i = 0; i < path->length; i++) {
        const uint32_t roll = rng_below(&rng, 200);
        path->commands[i] = COMMAND_NONE;
        if (roll < 40)
            path->commands[i] = (uint8_t)command_toward(roll % DIRECTION_COUNT);
        else if (roll < 43)
            path->commands[i] =
                (uint8_t[]){COMMAND_STOP, COMMAND_BANANA, COMMAND_WHISTLE}[roll - 40];
    }
}

void soak_plain_tick(const struct level *level, struct world *world, enum command command)
{
    struct flood *flood = flood_new(level->maze);
    if (command == COMMAND_ECHO) {
        struct echo_path path;
        make_up_path(world->tick, &path);
        world_tick_with_echo(level, world, &path, flood);
    } else {
        world_tick(level, world, command, flood);
    }
    flood_free(flood);
}

const char *soak_tick(const struct level *level, struct world *world, enum command command)
{
    struct world *before = world_clone(world);
    soak_plain_tick(level, world, command);
    const char *wrong = invariants_check(level, before, world);
    free(before);
    return wrong;
}

const char *soak_tick_with_echo(const struct level *level, struct world *world,
                                const struct echo_path *path)
{
    struct world *before = world_clone(world);
    struct flood *flood = flood_new(level->maze);
    world_tick_with_echo(level, world, path, flood);
    const char *wrong = invariants_check(level, before, world);
    flood_free(flood);
    free(before);
    return wrong;
}

void soak_play(const struct level *level, uint64_t seed, uint32_t ticks)
{
    struct world *world = world_new(level);
    struct rng rng = {seed};
    while (world->tick < ticks && !world_is_over(world)) {
        const enum command command = soak_command(level, world, &rng);
        if (!world_accepts(world, command)) /* The player is caught in a level without lives. */
            break;
        const char *wrong = soak_tick(level, world, command);
        if (wrong) {
            fprintf(stderr, "%s:\n", wrong);
            world_write(stderr, world);
            abort();
        }
    }
    struct error error;
    if (world->status == WORLD_BROKEN)
        world_explain_fault(level, world, &error);
    free(world);
}

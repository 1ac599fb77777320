#include "monkeymaze/game/stuck.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/metadata.h"

/* Returns whether an echo is available now, or a rewind could make a new one or undo the last
 * one. */
static bool can_get_echo(const struct game *game)
{
    const struct history *history = game->run->history;
    const struct world *world = history_world(history);
    const uint32_t rewind = game_rewind_left(game);
    if (history_can_echo(history))
        return true;
    if (world_echoes_left(game->run->level, world) > 0)
        return rewind > 0;
    return world->echo_count > 0 && world->tick - history_latest_release(history) < rewind;
}

/* Returns false while an echo is walking or a monster is off its route, because a way may still
 * open. */
static bool has_settled(const struct level *level, const struct world *world)
{
    for (uint32_t i = 0; i < world->echo_count; i++) {
        const struct echo *echo = &world->echoes[i];
        if (!echo->is_gone && (echo->age < echo->path.length || echo->body.moved))
            return false;
    }
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct creature *monster = &world->creatures[who];
        if (mover_next_room(level->maze, &monster->at) != monster->home ||
            creature_traits(monster)->mood == MOOD_ALERT || creature_has_fallen(monster))
            return false;
    }
    return true;
}

/* Returns whether the player has made no progress past the obstacle that needs the echo. A player
 * who was seen may have run past it, and a remaining echo may still distract a monster. */
static bool has_gained_nothing(const struct level *level, const struct world *world)
{
    for (uint32_t i = 0; i < world->echo_count; i++)
        if (!world->echoes[i].is_gone)
            return false;
    const uint32_t room = mover_room(level->maze, &world->player.body.at);
    const bool is_at_start = (level->ground[room] & GROUND_SAFE) && !world->player.has_key;
    return is_at_start || (world->echo_count == 0 && world->sightings == 0);
}

static bool is_opened_by_patrol(const struct level *level, const struct post *post, uint32_t gate)
{
    uint32_t room = post->room;
    for (uint32_t leg = 0; leg < post->length; leg++) {
        if (level_gate_at(level, room, post->route[leg].way) == gate ||
            level_has_plate(level, room, level->gates[gate].letter))
            return true;
        room = maze_step(level->maze, room, post->route[leg].way);
    }
    return level_has_plate(level, room, level->gates[gate].letter);
}

/* Floods the rooms that the monkey can visit. If it has never moved, that is only its home. */
static void find_monkeys_range(const struct level *level, const struct world *world,
                               struct flood *flood)
{
    const struct creature *monkey = &world->creatures[MONKEY];
    const bool roams = monkey->transitions[0].tick > 0;
    flood_within(flood, monkey->home, roams ? level_rules(level)->monkey.range : 0);
}

static bool can_open(const struct level *level, const struct world *world,
                     const struct flood *monkeys_range, uint32_t number)
{
    const struct gate *gate = &level->gates[number];
    const uint32_t beyond = maze_step(level->maze, gate->room, gate->side);
    const uint32_t players_room = mover_room(level->maze, &world->player.body.at);
    if (world->gates_open[number] > 0 && !level_has_plate(level, players_room, gate->letter))
        return true;
    for (uint32_t body = FIRST_ECHO; body < world_body_count(world); body++)
        if (world_body(world, body) &&
            level_has_plate(level, world_body(world, body)->at.room, gate->letter))
            return true;
    for (uint32_t i = 0; i < level->monster_count; i++)
        if (is_opened_by_patrol(level, &level->posts[i], number))
            return true;
    for (uint32_t i = 0; i < monkeys_range->count; i++)
        if (level_has_plate(level, monkeys_range->reached[i], gate->letter))
            return true;
    return flood_distance(monkeys_range, gate->room) != FLOOD_FAR &&
           flood_distance(monkeys_range, beyond) != FLOOD_FAR;
}

/* Returns a copy of the maze with a wall in each opening that a body cannot pass in either
 * direction. It treats a gate as open if anyone can still open it. The caller must call
 * maze_free. */
static struct maze *maze_with_shut_gates(const struct level *level, const struct world *world,
                                         const struct flood *monkeys_range)
{
    struct maze *maze = maze_new(level->maze->width, level->maze->height);
    memcpy(maze->rooms, level->maze->rooms, maze_room_count(maze));
    struct world *at_best = world_clone(world);
    for (uint32_t i = 0; i < level->gate_count; i++)
        at_best->gates_open[i] = can_open(level, world, monkeys_range, i);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        for (enum direction side = EAST; side <= SOUTH; side++)
            if (maze_is_open(maze, room, side) && !body_could_pass(level, at_best, room, side) &&
                !body_could_pass(level, at_best, maze_step(maze, room, side),
                                 direction_opposite(side)))
                maze_close(maze, room, side);
    free(at_best);
    return maze;
}

static bool do_floods_meet(const struct flood *one, const struct flood *other)
{
    for (uint32_t i = 0; i < one->count; i++)
        if (flood_distance(other, one->reached[i]) != FLOOD_FAR)
            return true;
    return false;
}

static bool is_shut_out(const struct level *level, const struct world *world)
{
    struct flood *monkeys_range = flood_new(level->maze);
    find_monkeys_range(level, world, monkeys_range);
    struct maze *maze = maze_with_shut_gates(level, world, monkeys_range);
    struct flood *reach = flood_new(maze);
    flood_within(reach, mover_room(maze, &world->player.body.at), FLOOD_FAR);
    const bool can_have_key =
        !world_holds_key(world, MONKEY) || do_floods_meet(monkeys_range, reach);
    const bool can_leave = flood_nearest_exit(reach) != NO_ROOM;
    flood_free(reach);
    maze_free(maze);
    flood_free(monkeys_range);
    return !can_have_key || !can_leave;
}

bool game_is_stuck(const struct game *game)
{
    const struct level *level = game->run->level;
    const struct world *world = recording_world(game->run);
    const uint32_t needs = game->run->metadata->needs;
    if (!(needs & AID_BIT(AID_ECHO)) || can_get_echo(game) || !has_settled(level, world))
        return false;
    /* A creature that is lured may open any gate. */
    const bool has_lures = needs & (AID_BIT(AID_WHISTLE) | AID_BIT(AID_BANANA));
    return has_gained_nothing(level, world) || (!has_lures && is_shut_out(level, world));
}

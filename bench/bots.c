#include "bots.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

enum { BANANA_RANGE = 3, BUSH_WORTH = 1000, FLEE_RANGE = 30, ROOMS_PAST = 4 };

uint32_t bot_goal(const struct level *level, const struct world *world)
{
    if (world->player.has_key)
        return level->exit;
    return mover_next_room(level->maze, &world->creatures[world->key_holder].at);
}

enum command bot_head_for(const struct game *game, uint32_t goal, const uint8_t *barred,
                          struct flood *flood)
{
    const struct level *level = game->run->level;
    const struct world *world = recording_world(game->run);
    const uint32_t here = world->player.body.at.room;
    if (goal == here)
        return COMMAND_STOP;
    uint8_t *shut = mem_alloc(maze_room_count(level->maze), 1);
    if (barred)
        memcpy(shut, barred, maze_room_count(level->maze));
    shut[here] = false;
    const bool is_reached =
        !shut[goal] && flood_until_avoiding(flood, goal, here, shut) != FLOOD_FAR;
    free(shut);
    if (!is_reached || !body_may_pass(level, world, here, flood_way_back(flood, here)))
        return COMMAND_NONE;
    return command_toward(flood_way_back(flood, here));
}

/* Returns, for each room, the distance to the nearest dangerous monster. The caller frees the
 * array. */
static uint32_t *monster_distances(const struct level *level, const struct world *seen,
                                   struct flood *flood)
{
    uint32_t *distances = mem_alloc(maze_room_count(level->maze), sizeof *distances);
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++)
        distances[room] = FLEE_RANGE * 2;
    for (uint32_t who = FIRST_MONSTER; who < seen->creature_count; who++) {
        const struct creature *monster = &seen->creatures[who];
        if (creature_traits(monster)->harmless)
            continue;
        const bool is_chasing = creature_traits(monster)->hunts;
        flood_within(flood, mover_next_room(level->maze, &monster->at), FLEE_RANGE * 2);
        for (uint32_t i = 0; i < flood->count; i++) {
            const uint32_t room = flood->reached[i];
            const uint32_t walk = flood_distance(flood, room);
            distances[room] = smaller(distances[room], is_chasing ? walk : walk * 3);
        }
    }
    return distances;
}

enum command bot_flee(const struct game *game, const struct world *seen, struct flood *flood)
{
    const struct level *level = game->run->level;
    const struct body *body = &recording_world(game->run)->player.body;
    if (body_is_hidden(level, body))
        return COMMAND_STOP;
    uint32_t *danger = monster_distances(level, seen, flood);
    uint8_t *barred = mem_alloc(maze_room_count(level->maze), 1);
    flood_within(flood, body->at.room, FLOOD_FAR);
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++)
        barred[room] = danger[room] < flood_distance(flood, room);
    flood_within_avoiding(flood, body->at.room, FLEE_RANGE, barred);
    uint32_t refuge = body->at.room;
    uint32_t best = 0;
    for (uint32_t i = 1; i < flood->count; i++) {
        const uint32_t room = flood->reached[i];
        const uint32_t walk = flood_distance(flood, room);
        const bool hides = level_has_trait(level, room, TRAIT_HIDES) && danger[room] > walk;
        const uint32_t worth = hides ? BUSH_WORTH - walk : danger[room];
        if (worth > best) {
            refuge = room;
            best = worth;
        }
    }
    const enum command command = bot_head_for(game, refuge, barred, flood);
    free(barred);
    free(danger);
    return command;
}

enum command bot_trip_chaser(const struct game *game, const struct world *seen, struct flood *flood)
{
    const struct maze *maze = game->run->level->maze;
    const struct world *world = recording_world(game->run);
    if (world->player.bananas == 0)
        return COMMAND_NONE;
    flood_within(flood, mover_room(maze, &world->player.body.at), BANANA_RANGE);
    for (uint32_t i = 0; i < world->banana_count; i++)
        if (flood_distance(flood, world->bananas[i].room) != FLOOD_FAR)
            return COMMAND_NONE;
    for (uint32_t who = FIRST_MONSTER; who < seen->creature_count; who++) {
        const struct creature *monster = &seen->creatures[who];
        if (creature_traits(monster)->hunts &&
            flood_distance(flood, mover_room(maze, &monster->at)) != FLOOD_FAR)
            return COMMAND_BANANA;
    }
    return COMMAND_NONE;
}

uint32_t bot_gate_ahead(const struct game *game, struct flood *flood)
{
    const struct level *level = game->run->level;
    const struct world *world = recording_world(game->run);
    const uint32_t here = world->player.body.at.room;
    if (level_rules(level)->level.gate_alarm == 0 ||
        flood_until(flood, bot_goal(level, world), here) == 0)
        return NO_GATE;
    const uint32_t gate = level_gate_at(level, here, flood_way_back(flood, here));
    return gate != NO_GATE && world->gates_open[gate] == 0 ? gate : NO_GATE;
}

static enum command barge(const struct game *game, struct flood *flood)
{
    const struct level *level = game->run->level;
    const struct world *world = recording_world(game->run);
    if (bot_gate_ahead(game, flood) != NO_GATE)
        return world->player.body.running ? COMMAND_STOP : COMMAND_WHISTLE;
    uint8_t *bodies = mem_alloc(maze_room_count(level->maze), 1);
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct creature *monster = &world->creatures[who];
        if (!creature_traits(monster)->harmless) {
            bodies[monster->at.room] = true;
            bodies[mover_next_room(level->maze, &monster->at)] = true;
        }
    }
    enum command command = bot_head_for(game, bot_goal(level, world), bodies, flood);
    free(bodies);
    if (command == COMMAND_NONE)
        command = bot_head_for(game, bot_goal(level, world), NULL, flood);
    return command;
}

void barger_play(struct game *game)
{
    const struct world *world = recording_world(game->run);
    struct flood *flood = flood_new(game->run->level->maze);
    while (!world_is_over(world) && world->tick < BOT_PATIENCE) {
        if (world->status == WORLD_CAUGHT && !world_accepts(world, COMMAND_RESPAWN))
            break;
        if (world->status == WORLD_CAUGHT)
            game_play(game, COMMAND_RESPAWN);
        else if (world->player.body.at.step == 0)
            game_play(game, barge(game, flood));
        else
            game_play(game, bot_trip_chaser(game, world, flood));
    }
    flood_free(flood);
}

/* Between rooms the bot can only turn back. It does so if a chasing monster is ahead. */
static enum command turn_from_chaser(const struct game *game, struct flood *flood)
{
    const struct world *world = recording_world(game->run);
    const struct mover *at = &world->player.body.at;
    uint32_t *danger = monster_distances(game->run->level, world, flood);
    const bool is_ahead = danger[mover_next_room(flood->maze, at)] < danger[at->room];
    free(danger);
    return is_ahead ? command_toward(direction_opposite(at->facing)) : COMMAND_NONE;
}

void fleer_play(struct game *game)
{
    const struct world *world = recording_world(game->run);
    struct flood *flood = flood_new(game->run->level->maze);
    uint32_t hunted_for = 0;
    while (world->status == WORLD_PLAYING && world->tick < BOT_PATIENCE &&
           !(world->cues & CUE_HUNT_OVER)) {
        if (world->hunt > 0)
            hunted_for++;
        if (world->player.body.at.step == 0)
            game_play(game, hunted_for > REACTION_TICKS ? bot_flee(game, world, flood)
                                                        : barge(game, flood));
        else if (hunted_for == REACTION_TICKS + 1)
            game_play(game, turn_from_chaser(game, flood));
        else
            game_play(game, COMMAND_NONE);
    }
    flood_free(flood);
}

static void run_for_exit(struct game *game, struct flood *flood)
{
    const bool is_in_middle = recording_world(game->run)->player.body.at.step == 0;
    game_play(game, is_in_middle ? bot_head_for(game, game->run->level->exit, NULL, flood)
                                 : COMMAND_NONE);
}

static uint32_t rooms_to_exit(const struct game *game, struct flood *flood)
{
    const struct mover *at = &recording_world(game->run)->player.body.at;
    return flood_until(flood, game->run->level->exit, mover_room(flood->maze, at));
}

static enum decoy_result try_decoy(struct game *game, struct flood *flood)
{
    const struct world *world = recording_world(game->run);
    while (world->status == WORLD_PLAYING && rooms_to_exit(game, flood) > 0 &&
           world->tick < BOT_PATIENCE)
        run_for_exit(game, flood);
    const uint32_t caught_at = rooms_to_exit(game, flood);
    if (world->status != WORLD_CAUGHT || caught_at < ROOMS_PAST)
        return DECOY_NOT_TRIED;
    const uint32_t cost = game_escape_cost(game);
    if (cost > game_rewind_left(game))
        return DECOY_NO_REWIND;
    game_step_back(game, cost);
    const uint32_t sightings = world->sightings;
    const uint32_t deadline = world->tick + cost + DECOY_WAIT;
    game_play(game, COMMAND_ECHO);
    while (world->status == WORLD_PLAYING && !(world->cues & CUE_ECHO_HELD)) {
        if (world->tick == deadline)
            return DECOY_NOT_HELD;
        game_play(game, COMMAND_NONE);
    }
    if (world->status != WORLD_PLAYING)
        return DECOY_CAUGHT_WAITING;
    while (rooms_to_exit(game, flood) > caught_at - ROOMS_PAST) {
        run_for_exit(game, flood);
        if (world->status == WORLD_CAUGHT)
            return DECOY_CAUGHT_RUNNING;
    }
    return world->sightings > sightings ? DECOY_PAST_SEEN : DECOY_PAST_UNSEEN;
}

enum decoy_result decoy_play(struct game *game)
{
    struct flood *flood = flood_new(game->run->level->maze);
    const enum decoy_result result = try_decoy(game, flood);
    flood_free(flood);
    return result;
}

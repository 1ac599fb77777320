#include "support/soak.h"

#include <stdlib.h>

#include "monkeymaze/level/placing.h"
#include "monkeymaze/world/fields.h"

struct level *soak_level(const struct recipe *recipe, struct cast *cast, struct error *error)
{
    struct level *level = recipe_make_level(recipe, maze_carve(&recipe->carving), cast);
    struct placer *placer = placer_new(level, error);
    if (!placer) {
        level_free(level);
        return NULL;
    }
    placer_free(placer);
    return level;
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
    if (roll < 6)
        return roll < 3 && !player->body.sheltered ? COMMAND_BANANA : COMMAND_STOP;
    if (!player->body.running)
        return roll < 100 ? command_toward(way) : COMMAND_NONE;
    const bool turns =
        roll < 20 || (is_at_junction && way != direction_opposite(player->body.at.facing));
    return turns ? command_toward(way) : COMMAND_NONE;
}

static bool is_in_the_open(const struct maze *maze, const struct mover *mover)
{
    return mover->room < maze_room_count(maze) && mover->facing < NO_DIRECTION &&
           mover->step < mover->pace &&
           (mover->step == 0 || maze_is_open(maze, mover->room, mover->facing));
}

static bool is_one_move(const struct maze *maze, const struct mover *from, const struct mover *to)
{
    const uint32_t was = mover_room(maze, from);
    const uint32_t is = mover_room(maze, to);
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        if (maze_is_open(maze, was, way) && maze_step(maze, was, way) == is)
            return true;
    return was == is;
}

static const char *check_creature(const struct level *level, const struct world *before,
                                  const struct world *world, uint32_t who)
{
    const struct creature *creature = &world->creatures[who];
    if (!is_in_the_open(level->maze, &creature->at))
        return "a creature is in a wall";
    if (!is_one_move(level->maze, &before->creatures[who].at, &creature->at))
        return "a creature jumped";
    if (creature->place.state >= fsm_state_count(level_script(level, who)->machine) ||
        creature->place.depth > STACK_MAX || creature->job.activity >= ACTIVITY_COUNT)
        return "a creature is in no state";
    return NULL;
}

static const char *check_key(const struct level *level, const struct world *before,
                             const struct world *world)
{
    const bool had_key = before->player.has_key && !(world->cues & CUE_RESPAWN);
    const bool was_taken = world->player.has_key && !had_key;
    if (was_taken != ((world->cues & CUE_KEY) != 0))
        return "the key and its cue disagree";
    if (was_taken &&
        !mover_touches(level->maze, &world->player.body.at, &before->creatures[MONKEY].at))
        return "a key came from nowhere";
    if (had_key && !world->player.has_key)
        return "the key vanished";
    return world->status == WORLD_WON && !world->player.has_key ? "a win without the key" : NULL;
}

static const char *check_player(const struct level *level, const struct world *before,
                                const struct world *world)
{
    const struct player *player = &world->player;
    if (!is_in_the_open(level->maze, &player->body.at))
        return "the player is in a wall";
    if (!(world->cues & CUE_RESPAWN) &&
        !is_one_move(level->maze, &before->player.body.at, &player->body.at))
        return "the player jumped";
    if (player->bananas + world->banana_count > before->player.bananas + before->banana_count)
        return "a banana came from nowhere";
    if (world->status == WORLD_CAUGHT &&
        (player->body.sheltered ||
         !mover_touches(level->maze, &player->body.at, &world->creatures[world->culprit].at)))
        return "a catch that the picture does not explain";
    return check_key(level, before, world);
}

static const char *check_mail(const struct world *world)
{
    for (uint32_t i = 1; i < world->mail_count; i++)
        if (world->mail[i].due < world->mail[i - 1].due)
            return "the mail is out of order";
    return NULL;
}

void soak_plain_tick(const struct level *level, struct world *world, enum command command)
{
    struct flood *flood = flood_new(level->maze);
    world_tick(level, world, command, flood);
    flood_free(flood);
}

const char *soak_tick(const struct level *level, struct world *world, enum command command)
{
    struct world *before = world_clone(world);
    soak_plain_tick(level, world, command);
    const char *wrong = check_player(level, before, world);
    for (uint32_t who = 0; !wrong && who < world->creature_count; who++)
        wrong = check_creature(level, before, world, who);
    free(before);
    return wrong ? wrong : check_mail(world);
}

void soak_play(const struct level *level, uint64_t seed, uint32_t ticks)
{
    struct world *world = world_new(level);
    struct rng rng = {seed};
    while (world->tick < ticks && !world_is_over(world)) {
        const char *wrong = soak_tick(level, world, soak_command(level, world, &rng));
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

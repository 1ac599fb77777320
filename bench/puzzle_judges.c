#include "puzzle_judges.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/moves.h"
#include "monkeymaze/world/senses.h"

/* The complete search is a breadth-first search over the states of the player, a tick at a time. */

enum {
    SEARCH_TICKS_MAX = 10 * 60 * TICKS_PER_SECOND,
    PACE_MAX = 16,
    STATES_PER_ROOM = 4 * PACE_MAX * 4
};

/* A state has no `running` flag, because the search gives a command at every tick. */
struct state {
    struct body body;
    bool has_key;
};

struct states {
    struct state *items;
    uint8_t *has; /* for each state's number, whether it was reached in this phase */
    uint32_t count;
};

static uint32_t number_of(const struct state *state)
{
    const struct mover *at = &state->body.at;
    return ((at->room * 4 + at->facing) * PACE_MAX + at->step) * 4 + 2u * state->body.reversed +
           state->has_key;
}

/* Puts the body into `world` temporarily, and returns whether a monster would notice or touch
 * it. */
static bool is_noticed(const struct level *level, struct world *world, const struct body *body,
                       struct flood *flood)
{
    const struct body hidden = world->player.body;
    world->player.body = *body;
    world->noises[0] = (struct noise){mover_room(level->maze, &body->at), PLAYER_BODY, 0};
    world->noise_count = body->moved && !body->sheltered;
    bool noticed = false;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count && !noticed; who++)
        noticed = senses_sees(level, world, who, PLAYER_BODY) ||
                  senses_hears(level, world, who, PLAYER_BODY, flood) ||
                  mover_touches(level->maze, &world->creatures[who].at, &body->at);
    world->player.body = hidden;
    return noticed;
}

/* Moves the body, with the gates that it holds open itself. */
static void move_body(const struct level *level, struct world *world, struct body *body,
                      enum command command)
{
    uint32_t before[GATES_MAX];
    memcpy(before, world->gates_open, sizeof before);
    for (uint32_t gate = 0; gate < level->gate_count; gate++)
        if (level_has_plate(level, mover_room(level->maze, &body->at), level->gates[gate].letter) ||
            (body->at.step > 0 && level_gate_at(level, body->at.room, body->at.facing) == gate))
            world->gates_open[gate] = 1;
    body->running = false;
    body_update(level, world, body, command);
    memcpy(world->gates_open, before, sizeof before);
}

/* Returns whether one of the next states wins. */
static bool advance(const struct level *level, struct world *before, struct world *after,
                    const struct states *now, struct states *next, struct flood *flood)
{
    for (uint32_t i = 0; i < now->count; i++) {
        for (enum command command = COMMAND_NORTH; command <= COMMAND_STOP; command++) {
            struct state state = now->items[i];
            move_body(level, before, &state.body, command);
            const struct mover *at = &state.body.at;
            if (state.has_key && at->step == 0 && maze_is_exit(level->maze, at->room))
                return true;
            state.has_key |= mover_touches(level->maze, at, &before->creatures[MONKEY].at);
            if (next->has[number_of(&state)] || is_noticed(level, after, &state.body, flood))
                continue;
            next->has[number_of(&state)] = true;
            next->items[next->count++] = state;
        }
    }
    return false;
}

/* A puzzle's monkey never moves, and a sentry's age matters only within one turn. */
static uint64_t hash_of_creatures(const struct level *level, const struct world *world)
{
    uint64_t hash = HASH_START;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct creature *monster = &world->creatures[who];
        const bool scans = monster->job.activity == ACTIVITY_SCAN;
        const uint32_t fields[] = {monster->at.room,
                                   monster->at.facing,
                                   monster->at.step,
                                   monster->leg,
                                   monster->light_angle,
                                   monster->job.lingered,
                                   monster->job.activity,
                                   monster->job.timer,
                                   scans ? monster->job.age % level_kind(level, who)->turn : 0};
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            hash = hash_number(hash, fields[i]);
    }
    for (uint32_t gate = 0; gate < level->gate_count; gate++)
        hash = hash_number(hash, world->gates_open[gate]);
    return hash;
}

/* One arrangement of the creatures, and the states that have been reached with it. */
struct phase {
    uint64_t hash;
    uint8_t *has;
};

struct phases {
    struct phase *items;
    uint32_t count;
};

static uint8_t *states_reached(struct phases *phases, const struct level *level,
                               const struct world *world)
{
    const uint64_t hash = hash_of_creatures(level, world);
    for (uint32_t i = 0; i < phases->count; i++)
        if (phases->items[i].hash == hash)
            return phases->items[i].has;
    phases->items = mem_extend(phases->items, phases->count, sizeof *phases->items);
    phases->items[phases->count] =
        (struct phase){hash, mem_alloc(maze_room_count(level->maze), STATES_PER_ROOM)};
    return phases->items[phases->count++].has;
}

/* The creatures repeat themselves, so the search ends when no new state is left. */
static enum search_outcome search_on_foot(const struct level *level)
{
    const size_t size = (size_t)maze_room_count(level->maze) * STATES_PER_ROOM;
    struct states sets[] = {{.items = mem_alloc(size, sizeof(struct state))},
                            {.items = mem_alloc(size, sizeof(struct state))}};
    struct phases phases = {0};
    struct flood *flood = flood_new(level->maze);
    struct world *before = world_new(level);
    struct world *after = world_clone(before);
    sets[0].items[sets[0].count++] = (struct state){.body = before->player.body};
    enum search_outcome result = SEARCH_UNDECIDED;
    for (uint32_t tick = 1; tick < SEARCH_TICKS_MAX && result == SEARCH_UNDECIDED; tick++) {
        world_copy(before, after);
        world_tick(level, after, COMMAND_NONE, flood);
        struct states *next = &sets[tick % 2];
        next->count = 0;
        next->has = states_reached(&phases, level, after);
        if (advance(level, before, after, &sets[(tick + 1) % 2], next, flood))
            result = SEARCH_WON;
        else if (next->count == 0)
            result = SEARCH_IMPOSSIBLE;
    }
    for (uint32_t i = 0; i < phases.count; i++)
        free(phases.items[i].has);
    free(phases.items);
    free(sets[0].items);
    free(sets[1].items);
    free(before);
    free(after);
    flood_free(flood);
    return result;
}

static bool creatures_open_a_gate(const struct level *level)
{
    struct flood *flood = flood_new(level->maze);
    struct world *world = world_new(level);
    bool opens = false;
    for (uint32_t tick = 1; tick < SEARCH_TICKS_MAX && !opens; tick++) {
        world_tick(level, world, COMMAND_NONE, flood);
        for (uint32_t gate = 0; gate < level->gate_count; gate++)
            opens |= world->gates_open[gate] > 0;
    }
    free(world);
    flood_free(flood);
    return opens;
}

/* Three patrols can take too long to repeat together. Monsters that open no gate only hinder the
 * player, so a level that cannot be won without one of them cannot be won with it either. */
enum search_outcome judge_search_on_foot(const struct level *level)
{
    const enum search_outcome outcome = search_on_foot(level);
    if (outcome != SEARCH_UNDECIDED || creatures_open_a_gate(level))
        return outcome;
    struct level easier = *level;
    while (easier.monster_count > 0) {
        easier.monster_count--;
        if (search_on_foot(&easier) == SEARCH_IMPOSSIBLE)
            return SEARCH_IMPOSSIBLE;
    }
    return SEARCH_UNDECIDED;
}

/* The rest of this file is the bot that runs straight for its goal. */

enum { RUN_ROOMS_MAX = 160, GATE_PATIENCE = 3 * TICKS_PER_SECOND };

/* Runs on by one room, or waits a while at a shut gate. Returns false if it cannot go on. */
static bool run_one_room(const struct level *level, struct world *world, struct flood *flood,
                         struct moves *moves)
{
    const uint32_t room = world->player.body.at.room;
    flood_until(flood, world->player.has_key ? level->exit : level->monkey_home, room);
    const enum direction way = flood_way_back(flood, room);
    if (way == NO_DIRECTION)
        return false;
    for (uint32_t i = 0; i < GATE_PATIENCE && !body_may_pass(level, world, room, way); i++) {
        world_tick(level, world, COMMAND_STOP, flood);
        moves_add_tick(moves, COMMAND_STOP);
    }
    if (!body_may_pass(level, world, room, way))
        return false;
    for (uint32_t i = 0; i < level_rules(level)->player.pace && world->status == WORLD_PLAYING;
         i++) {
        world_tick(level, world, command_toward(way), flood);
        moves_add_tick(moves, command_toward(way));
    }
    return world->status == WORLD_PLAYING;
}

/* The worlds that the bot has yet to continue from. */
struct attempts {
    struct world **worlds;
    uint32_t count;
};

static void add_attempt(struct attempts *attempts, struct world *world)
{
    attempts->worlds = mem_extend(attempts->worlds, attempts->count, sizeof(struct world *));
    attempts->worlds[attempts->count++] = world;
}

/* Sends an echo that repeats the run from `start` up to the catch or the shut gate. */
static void send_decoy(const struct level *level, const struct world *start, struct flood *flood,
                       struct attempts *attempts)
{
    static const uint32_t waits[] = {25, 50, 100, 150};
    struct world *world = world_clone(start);
    struct moves run = {0};
    bool goes_on = true;
    while (goes_on)
        goes_on = run_one_room(level, world, flood, &run);
    struct echo_path path;
    moves_to_echo_path(&run, &path);
    moves_release(&run);
    for (size_t i = 0; i < COUNT_OF(waits); i++) {
        world_copy(world, start);
        world_tick_with_echo(level, world, &path, flood);
        for (uint32_t tick = 0; tick < waits[i]; tick++)
            world_tick(level, world, COMMAND_NONE, flood);
        if (world->status == WORLD_PLAYING && world->sightings == 0)
            add_attempt(attempts, world_clone(world));
    }
    free(world);
}

/* Returns whether the run wins. If it is stopped, each way to send a decoy becomes an attempt. */
static bool run_straight(const struct level *level, struct world *world, struct flood *flood,
                         struct attempts *attempts)
{
    static const uint32_t rewinds[] = {2, 5}; /* in rooms */
    struct world *passed[RUN_ROOMS_MAX];
    uint32_t count = 0;
    struct moves ignored = {0};
    do {
        passed[count++] = world_clone(world);
    } while (run_one_room(level, world, flood, &ignored) && world->sightings == 0 &&
             count < RUN_ROOMS_MAX);
    const bool is_won = world->status == WORLD_WON && world->sightings == 0;
    for (size_t i = 0; i < COUNT_OF(rewinds) && !is_won && world_echoes_left(level, world) > 0; i++)
        send_decoy(level, passed[count > rewinds[i] ? count - rewinds[i] : 0], flood, attempts);
    while (count > 0)
        free(passed[--count]);
    moves_release(&ignored);
    return is_won;
}

bool judge_straight_bot_wins(const struct level *level)
{
    struct flood *flood = flood_new(level->maze);
    struct attempts attempts = {0};
    add_attempt(&attempts, world_new(level));
    bool is_won = false;
    while (attempts.count > 0) {
        struct world *world = attempts.worlds[--attempts.count];
        is_won = is_won || run_straight(level, world, flood, &attempts);
        free(world);
    }
    free(attempts.worlds);
    flood_free(flood);
    return is_won;
}

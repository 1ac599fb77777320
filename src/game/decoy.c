#include "monkeymaze/game/decoy.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"

enum {
    SEARCH_TICKS = 8 * TICKS_PER_SECOND, /* how far before the trouble a rewind may end */
    SEARCH_STEP = TICKS_PER_SECOND / 5,
    LEAD_TICKS = 3 * SEARCH_STEP, /* the least time before the trouble, to choose another way in */
    CHASE_TICKS = 6 * TICKS_PER_SECOND,    /* how long an echo is watched after its path ends */
    REACTION_TICKS = TICKS_PER_SECOND / 2, /* how long a player takes to start running */
    PASSING_TICKS = TICKS_PER_SECOND / 2,  /* how much of a hold must be left on arrival */
    SAFE_TICKS = 2 * TICKS_PER_SECOND,     /* how long a safe place stays safe */
    STOP_TICKS = TICKS_PER_SECOND,         /* A longer stop separates two walks. */
    /* The search ends after this many ticks of single creatures, so that it stays short in a
     * crowded level. */
    SEARCH_WORK = 200000,
};

struct trial {
    const struct level *level;
    struct flood *flood, *to_echo;
    struct world *world;
    uint64_t work;
};

static struct trial trial_open(const struct level *level)
{
    return (struct trial){level, flood_new(level->maze), flood_new(level->maze), NULL, 0};
}

static void trial_close(struct trial *trial)
{
    flood_free(trial->flood);
    flood_free(trial->to_echo);
    free(trial->world);
}

static void start_at(struct trial *trial, const struct history *history, uint32_t tick)
{
    free(trial->world);
    trial->world = history_world_at(history, tick);
    trial->work += (uint64_t)(tick % CHECKPOINT_TICKS) * trial->world->creature_count;
}

static bool is_unnoticed(const struct world *world)
{
    return world->status == WORLD_PLAYING && world->hunt == 0;
}

/* Plays one tick, and returns whether the player is still free and unnoticed. */
static bool play(struct trial *trial, enum command command)
{
    world_tick(trial->level, trial->world, command, trial->flood);
    trial->work += trial->world->creature_count;
    return is_unnoticed(trial->world);
}

static enum command toward_echo(const struct trial *trial)
{
    const struct maze *maze = trial->level->maze;
    const struct mover *at = &trial->world->player.body.at;
    for (enum direction way = NORTH; way < NO_DIRECTION && at->step == 0; way++)
        if (maze_is_open(maze, at->room, way) &&
            flood_distance(trial->to_echo, maze_step(maze, at->room, way)) <
                flood_distance(trial->to_echo, at->room))
            return command_toward(way);
    return COMMAND_NONE;
}

/* Call this in the tick in which the hold begins. */
static bool can_run_past(struct trial *trial, const struct echo *echo)
{
    const struct maze *maze = trial->level->maze;
    const uint32_t room = mover_room(maze, &echo->body.at);
    flood_within(trial->to_echo, room, echo->hold_left);
    for (uint32_t age = 0; echo->hold_left > PASSING_TICKS; age++) {
        if (!play(trial, age < REACTION_TICKS ? COMMAND_NONE : toward_echo(trial)))
            return false;
        if (age >= REACTION_TICKS && mover_room(maze, &trial->world->player.body.at) == room)
            return true;
    }
    return false;
}

static bool has_plate(const struct level *level, uint32_t room)
{
    for (uint32_t i = 0; i < level->plate_count; i++)
        if (level->plates[i].room == room)
            return true;
    return false;
}

static bool presses_plate(const struct trial *trial, const struct body *echo)
{
    const struct maze *maze = trial->level->maze;
    const uint32_t room = mover_room(maze, &echo->at);
    return has_plate(trial->level, room) && room != mover_room(maze, &trial->world->player.body.at);
}

/* Returns the room in which that body whistled in the latest tick, or NO_ROOM. */
static uint32_t room_of_whistle(const struct world *world, uint32_t body)
{
    for (uint32_t i = 0; i < world->noise_count; i++)
        if (world->noises[i].body == body && world->noises[i].carry > 0)
            return world->noises[i].room;
    return NO_ROOM;
}

/* Adds what the echo with that body number did in the latest tick to the forecast. */
static void note_deeds(const struct trial *trial, uint32_t body, struct echo_forecast *forecast)
{
    const struct world *world = trial->world;
    const uint32_t whistled_in = room_of_whistle(world, body);
    if (whistled_in != NO_ROOM)
        forecast->deeds |= DEED_WHISTLES;
    if (presses_plate(trial, world_body(world, body))) {
        forecast->deeds |= DEED_PRESSES_PLATE;
        forecast->effect = ECHO_PRESSES_PLATE;
    }
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct creature *monster = &world->creatures[who];
        const bool follows = monster->is_after_echo && monster->quarry == body;
        if (!follows && (whistled_in == NO_ROOM || monster->goal != whistled_in))
            continue;
        if (forecast->effect == ECHO_IDLE)
            forecast->effect = ECHO_NOTICED;
        if (monster->job.activity == ACTIVITY_CHASE ||
            monster->job.activity == ACTIVITY_INVESTIGATE)
            forecast->deeds |= DEED_DRAWS_MONSTER;
        if (follows && (world->cues & CUE_SHOUT))
            forecast->deeds |= DEED_RAISES_ALARM;
    }
}

/* Sends an echo along `moves` in the trial's world. */
static struct echo_forecast try_echo(struct trial *trial, const struct moves *moves)
{
    struct world *world = trial->world;
    if (world->status != WORLD_PLAYING || world_echoes_left(trial->level, world) == 0)
        return (struct echo_forecast){.effect = ECHO_UNAVAILABLE};
    const bool is_hunted = world->hunt > 0;
    const uint32_t body = world_body_count(world);
    const struct echo *echo = &world->echoes[world->echo_count];
    struct echo_path path;
    moves_to_echo_path(moves, &path);
    world_tick_with_echo(trial->level, world, &path, trial->flood);
    struct echo_forecast forecast = {.effect = ECHO_IDLE};
    bool is_safe = !is_hunted && is_unnoticed(world);
    while (is_safe && !echo->is_gone && echo->age < path.length + CHASE_TICKS) {
        if (echo->hold_left > 0) {
            forecast.held_at = world->tick;
            forecast.effect = can_run_past(trial, echo) ? ECHO_CLEARS_WAY : ECHO_HELD;
            return forecast;
        }
        note_deeds(trial, body, &forecast);
        is_safe = play(trial, COMMAND_NONE);
    }
    /* A player who is noticed only after the echo has done all that it will do has had time to
     * move on. */
    const bool had_time =
        forecast.effect == ECHO_PRESSES_PLATE || echo->age > path.length + SAFE_TICKS;
    if (!is_safe && !had_time)
        forecast.effect = ECHO_EXPOSES;
    return forecast;
}

static struct echo_forecast try_echo_from(struct trial *trial, const struct history *history,
                                          uint32_t tick)
{
    struct moves moves = history_moves_since(history, tick);
    start_at(trial, history, tick);
    const struct echo_forecast forecast = try_echo(trial, &moves);
    moves_release(&moves);
    return forecast;
}

struct echo_forecast decoy_forecast(const struct game *game)
{
    const struct history *history = game->run->history;
    if (!history_can_echo(history))
        return (struct echo_forecast){.effect = ECHO_UNAVAILABLE};
    struct trial trial = trial_open(game->run->level);
    const struct echo_forecast forecast =
        try_echo_from(&trial, history, history_world(history)->tick);
    trial_close(&trial);
    return forecast;
}

static bool is_safe_at(struct trial *trial, const struct history *history, uint32_t tick)
{
    start_at(trial, history, tick);
    bool is_safe = is_unnoticed(trial->world);
    for (uint32_t i = 0; i < SAFE_TICKS && is_safe; i++)
        is_safe = play(trial, COMMAND_STOP);
    return is_safe;
}

/* Both searches go back from `least` to `most` ticks before the present. */
static struct rewind_plan find_decoy(struct trial *trial, const struct history *history,
                                     uint32_t least, uint32_t most)
{
    const uint32_t now = history_world(history)->tick;
    struct rewind_plan best = {0};
    for (uint32_t back = least; trial->work < SEARCH_WORK;
         back = smaller(back + SEARCH_STEP, most)) {
        const struct echo_forecast forecast = try_echo_from(trial, history, now - back);
        if (forecast.effect > best.forecast.effect)
            best = (struct rewind_plan){back, forecast};
        if (forecast.effect == ECHO_CLEARS_WAY || back == most)
            break;
    }
    return best;
}

/* Returns `least` if no place is safe. */
static uint32_t find_safety(struct trial *trial, const struct history *history, uint32_t least,
                            uint32_t most)
{
    const uint32_t now = history_world(history)->tick;
    for (uint32_t back = least; back <= most && trial->work < SEARCH_WORK; back += SEARCH_STEP)
        if (is_safe_at(trial, history, now - back))
            return back;
    return least;
}

/* Returns the tick in which the walk to the player's present room began. An echo can repeat the
 * whole of that walk. */
static uint32_t walk_began(const struct level *level, const struct history *history)
{
    const struct trail trail = history_trail(history);
    const uint32_t pace = level_rules(level)->player.pace;
    uint32_t arrived = 0;
    uint32_t began = 0;
    for (uint32_t i = 0; i < trail.count; i++) {
        const struct incident *incident = &trail.incidents[i];
        if (incident->kind == INCIDENT_STEP) {
            if (incident->tick > arrived + pace + STOP_TICKS)
                began = larger(began, incident->tick - pace);
            arrived = incident->tick;
        } else if (incident->kind == INCIDENT_GEM || incident->kind == INCIDENT_KEY ||
                   incident->kind == INCIDENT_RESPAWN) {
            began = incident->tick;
        }
    }
    if (history_world(history)->echo_count > 0)
        began = larger(began, history_latest_release(history));
    return larger(began, larger(arrived + pace, ECHO_TICKS_MAX) - ECHO_TICKS_MAX);
}

uint32_t decoy_walk_to_plate(const struct game *game)
{
    const struct level *level = game->run->level;
    const struct history *history = game->run->history;
    const struct world *world = history_world(history);
    if (world->status != WORLD_PLAYING || game_danger_start(game) > 0 ||
        game_rewind_left(game) != REWIND_UNLIMITED || world_echoes_left(level, world) == 0 ||
        history_taken_back(history)->count > 0 ||
        !has_plate(level, mover_room(level->maze, &world->player.body.at)))
        return 0;
    return world->tick - smaller(walk_began(level, history), world->tick);
}

struct rewind_plan decoy_plan_rewind(const struct game *game)
{
    const struct history *history = game->run->history;
    const uint32_t now = history_world(history)->tick;
    const uint32_t began = game_danger_start(game);
    const uint32_t reach = game_rewind_reach(game);
    if (began == 0 || reach == 0)
        return (struct rewind_plan){.ticks = larger(reach, decoy_walk_to_plate(game))};
    const uint32_t most = smaller(smaller(now, game_rewind_left(game)), now - began + SEARCH_TICKS);
    if (most <= now - began)
        return (struct rewind_plan){.ticks = reach};
    struct trial trial = trial_open(game->run->level);
    struct rewind_plan plan =
        find_decoy(&trial, history, smaller(now - began + LEAD_TICKS, most), most);
    if (plan.forecast.effect < ECHO_HELD) {
        trial.work = 0;
        plan.ticks = find_safety(&trial, history, smaller(game_escape_cost(game), most), most);
        plan.forecast = try_echo_from(&trial, history, now - plan.ticks);
    }
    trial_close(&trial);
    return plan;
}

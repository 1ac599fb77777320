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

static bool presses_plate(const struct trial *trial, const struct echo *echo)
{
    const struct level *level = trial->level;
    const uint32_t room = mover_room(level->maze, &echo->body.at);
    for (uint32_t i = 0; i < level->plate_count; i++)
        if (level->plates[i].room == room)
            return room != mover_room(level->maze, &trial->world->player.body.at);
    return false;
}

static bool is_noticed(const struct world *world, uint32_t body)
{
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct creature *monster = &world->creatures[who];
        if (monster->is_after_echo && monster->quarry == body)
            return true;
        for (uint32_t i = 0; i < world->noise_count; i++)
            if (world->noises[i].body == body && world->noises[i].carry > 0 &&
                world->noises[i].room == monster->goal)
                return true;
    }
    return false;
}

/* Sends an echo along `moves` in the trial's world. */
static struct echo_forecast try_echo(struct trial *trial, const struct moves *moves)
{
    struct world *world = trial->world;
    if (world->status != WORLD_PLAYING || world_echoes_left(trial->level, world) == 0)
        return (struct echo_forecast){ECHO_UNAVAILABLE, 0};
    const bool is_hunted = world->hunt > 0;
    const uint32_t body = world_body_count(world);
    const struct echo *echo = &world->echoes[world->echo_count];
    struct echo_path path;
    moves_to_echo_path(moves, &path);
    world_tick_with_echo(trial->level, world, &path, trial->flood);
    enum echo_effect effect = ECHO_IDLE;
    bool is_safe = !is_hunted && is_unnoticed(world);
    while (is_safe && !echo->is_gone && echo->age < path.length + CHASE_TICKS) {
        if (echo->hold_left > 0) {
            const uint32_t held_at = world->tick;
            return (struct echo_forecast){can_run_past(trial, echo) ? ECHO_CLEARS_WAY : ECHO_HELD,
                                          held_at};
        }
        if (presses_plate(trial, echo))
            effect = ECHO_PRESSES_PLATE;
        else if (effect == ECHO_IDLE && is_noticed(world, body))
            effect = ECHO_NOTICED;
        is_safe = play(trial, COMMAND_NONE);
    }
    /* A player who is noticed only after the echo has done all that it will do has had time to
     * move on. */
    const bool had_time = effect == ECHO_PRESSES_PLATE || echo->age > path.length + SAFE_TICKS;
    return (struct echo_forecast){is_safe || had_time ? effect : ECHO_EXPOSES, 0};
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
        return (struct echo_forecast){ECHO_UNAVAILABLE, 0};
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

struct rewind_plan decoy_plan_rewind(const struct game *game)
{
    const struct history *history = game->run->history;
    const uint32_t now = history_world(history)->tick;
    const uint32_t began = game_trouble_began(game);
    const uint32_t reach = game_rewind_reach(game);
    if (began == 0 || reach == 0)
        return (struct rewind_plan){.ticks = reach};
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

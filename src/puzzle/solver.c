#include "solver.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "runner.h"
#include "slips.h"

enum { LATE_TICKS = 10 }; /* by which the echoes of the second timeline are late */

struct play {
    const struct draft *draft;
    struct world *worlds[TIMELINES];
    struct solution *solution;
    uint32_t margin; /* for the runner, in strides */
    uint32_t wait;   /* the ticks for which the player has been standing */
};

static bool is_unspoiled(const struct play *play)
{
    for (uint32_t i = 0; i < TIMELINES; i++)
        if (play->worlds[i]->sightings > 0 || play->worlds[i]->status == WORLD_CAUGHT)
            return false;
    return true;
}

/* Gives a command and then none, and records it. It ends early at a catch or a win. */
static void press(const struct draft *draft, struct world *world, struct moves *moves,
                  enum command command, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks && world->status == WORLD_PLAYING; i++) {
        world_tick(draft->level, world, i == 0 ? command : COMMAND_NONE, draft->flood);
        if (moves)
            moves_add_tick(moves, i == 0 ? command : COMMAND_NONE);
    }
}

static bool run_to(struct play *play, uint32_t goal)
{
    const struct draft *draft = play->draft;
    const uint32_t pace = level_rules(draft->level)->player.pace;
    struct solution *solution = play->solution;
    struct strides strides;
    if (!runner_find(draft->level, play->worlds, goal, play->margin, draft->flood, &strides))
        return false;
    for (uint32_t i = 0; i < strides.count; i++) {
        const enum command command = runner_command(&play->worlds[0]->player.body, strides.ways[i]);
        press(draft, play->worlds[0], &solution->moves, command, pace);
        press(draft, play->worlds[1], NULL, command, pace);
        play->wait = strides.ways[i] == NO_DIRECTION ? play->wait + pace : 0;
        solution->longest_wait = larger(solution->longest_wait, play->wait);
    }
    return is_unspoiled(play);
}

/* Takes the shortest way, noticed or not. Returns false at a shut gate. */
static bool walk_to(const struct draft *draft, struct world *world, struct moves *walk,
                    uint32_t goal)
{
    const struct body *body = &world->player.body;
    while (body->at.room != goal && world->status == WORLD_PLAYING) {
        flood_until(draft->flood, goal, body->at.room);
        const enum direction way = flood_way_back(draft->flood, body->at.room);
        if (!body_may_pass(draft->level, world, body->at.room, way))
            return false;
        press(draft, world, walk, runner_command(body, way),
              level_rules(draft->level)->player.pace);
    }
    return true;
}

/* Walks the trip in a copy of the world, as the player does before rewinding. */
static bool rehearse(struct play *play, const struct trip *trip, struct moves *walk)
{
    const struct draft *draft = play->draft;
    struct world *world = world_clone(play->worlds[0]);
    uint32_t pauses[TASKS_MAX];
    trip_schedule(draft, trip, pauses);
    bool is_walked = true;
    for (uint32_t i = 0; i < trip->task_count && is_walked; i++) {
        is_walked = walk_to(draft, world, walk, trip_target(trip, i));
        press(draft, world, walk, COMMAND_STOP, pauses[i]);
    }
    if (walk->count == 0) /* The echo is to stay where it is sent. */
        press(draft, world, walk, COMMAND_STOP, TICKS_PER_SECOND / 2);
    if (world->echo_count == 0) {
        play->solution->first_trip = *trip;
        play->solution->first_end = mover_room(draft->level->maze, &world->player.body.at);
    }
    is_walked = is_walked && !world_is_over(world);
    free(world);
    return is_walked;
}

/* The late echo stands at first, and must then be told which way it was going. */
static void make_late(struct echo_path *path, const struct body *body)
{
    if (path->commands[0] == COMMAND_NONE && body->running)
        path->commands[0] = (uint8_t)command_toward(body->at.facing);
    path->length = smaller(path->length + LATE_TICKS, ECHO_TICKS_MAX);
    memmove(path->commands + LATE_TICKS, path->commands, path->length - LATE_TICKS);
    memset(path->commands, COMMAND_STOP, LATE_TICKS);
}

static bool send_echo(struct play *play, const struct trip *trip)
{
    const struct draft *draft = play->draft;
    struct moves walk = {0};
    const bool is_walked = rehearse(play, trip, &walk);
    if (is_walked) {
        struct moves *moves = &play->solution->moves;
        struct echo_path path;
        moves_to_echo_path(&walk, &path);
        moves_add_all(moves, &walk);
        moves_add(moves, (struct move){.is_rewind = true, .ticks = moves_length(&walk)});
        moves_add_tick(moves, COMMAND_ECHO);
        world_tick_with_echo(draft->level, play->worlds[0], &path, draft->flood);
        make_late(&path, &play->worlds[1]->player.body);
        world_tick_with_echo(draft->level, play->worlds[1], &path, draft->flood);
        play->wait++;
    }
    moves_release(&walk);
    return is_walked && is_unspoiled(play);
}

/* An echo that opens a gate for another needs time to get there. */
static bool wait_for_echo(struct play *play, const struct trip *trip)
{
    uint32_t pauses[TASKS_MAX];
    const uint32_t ticks = trip_schedule(play->draft, trip, pauses) + 2 * LATE_TICKS;
    press(play->draft, play->worlds[0], &play->solution->moves, COMMAND_NONE, ticks);
    press(play->draft, play->worlds[1], NULL, COMMAND_NONE, ticks);
    play->wait += ticks;
    play->solution->longest_wait = larger(play->solution->longest_wait, play->wait + 1);
    return is_unspoiled(play);
}

static bool play_route(struct play *play, const struct trips *trips)
{
    const struct draft *draft = play->draft;
    for (uint32_t step = 0; step < draft->step_count; step++) {
        const uint32_t room = draft->route[step].room;
        const struct trip *before = NULL;
        for (uint32_t i = 0; i < trips->count; i++) {
            const struct trip *trip = &trips->items[i];
            if (trip->release != step || trip->task_count == 0)
                continue;
            if (!(before ? wait_for_echo(play, before) : run_to(play, room)) ||
                !send_echo(play, trip))
                return false;
            before = trip;
        }
        if (step == draft->key_step && !run_to(play, room))
            return false;
    }
    return run_to(play, draft->level->exit) && play->worlds[0]->status == WORLD_WON &&
           play->worlds[1]->status == WORLD_WON;
}

static bool play_with_margin(const struct draft *draft, const struct trips *trips, uint32_t margin,
                             struct solution *solution)
{
    *solution = (struct solution){0};
    struct play play = {
        draft, {world_new(draft->level), world_new(draft->level)}, solution, margin, 0};
    const bool is_won = play_route(&play, trips);
    for (uint32_t i = 0; i < TIMELINES; i++)
        free(play.worlds[i]);
    return is_won;
}

bool solver_play(const struct draft *draft, const struct trips *trips, struct solution *solution)
{
    const uint32_t pace = level_rules(draft->level)->player.pace;
    const uint32_t margin = (slips_wait_error(draft->level) + pace - 1) / pace;
    return play_with_margin(draft, trips, smaller(margin, MARGIN_MAX), solution);
}

/* A shortcut counts even if it needs better timing than a solution may. */
static bool wins(const struct draft *draft, const struct trips *trips)
{
    struct solution solution;
    const bool is_won = play_with_margin(draft, trips, 1, &solution);
    moves_release(&solution.moves);
    return is_won;
}

static bool wins_without(const struct draft *draft, uint32_t trip, uint32_t task)
{
    struct trips fewer = draft->trips;
    struct trip *shorter = &fewer.items[trip];
    shorter->task_count--;
    memmove(&shorter->tasks[task], &shorter->tasks[task + 1],
            (shorter->task_count - task) * sizeof *shorter->tasks);
    if (wins(draft, &fewer))
        return true;
    shorter->charges = !shorter->charges;
    return shorter->task_count > 0 &&
           shorter->tasks[shorter->task_count - 1].monster_room != NO_ROOM && wins(draft, &fewer);
}

/* An echo that runs along the route to one monster passes those before it in any case. */
static bool is_on_the_way(const struct trip *trip, uint32_t task)
{
    return task + 1 < trip->task_count && trip->tasks[task].kind == TASK_SHOW &&
           trip->tasks[task + 1].kind == TASK_SHOW;
}

bool solver_finds_shortcut(const struct draft *draft)
{
    /* A single obstacle cannot be passed on foot, so there is nothing to try. */
    if (draft->trips.count == 1 && draft->trips.items[0].task_count == 1)
        return false;
    for (uint32_t trip = 0; trip < draft->trips.count; trip++)
        for (uint32_t task = 0; task < draft->trips.items[trip].task_count; task++)
            if (!is_on_the_way(&draft->trips.items[trip], task) && wins_without(draft, trip, task))
                return true;
    return false;
}

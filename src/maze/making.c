#include "monkeymaze/maze/making.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/maze/flood.h"

static void set_mark(struct making *making, uint32_t room, enum mark mark)
{
    if (making->rooms[room].mark == MARK_HELD)
        making->held--;
    if (mark == MARK_HELD)
        making->held++;
    making->rooms[room].mark = mark;
}

static void clear_marks(struct making *making)
{
    for (uint32_t room = 0; room < maze_room_count(making->maze); room++)
        making->rooms[room] = (struct making_room){.way = NO_DIRECTION};
    making->held = 0;
}

/* Returns the room on that side, or the room itself for NO_DIRECTION. */
static uint32_t beyond(const struct making *making, struct step step)
{
    return maze_step(making->maze, step.room, step.side);
}

static void join(struct making *making, struct step step)
{
    if (step.side == NO_DIRECTION)
        making->root = step.room;
    else
        maze_open(making->maze, step.room, step.side);
    making->is_carved[step.room] = true;
    making->is_carved[beyond(making, step)] = true;
    set_mark(making, step.room, MARK_NONE);
}

static void join_and_hold(struct making *making, struct step step)
{
    join(making, step);
    set_mark(making, step.room, MARK_HELD);
    making->joined++;
    making->rooms[step.room].number = making->joined;
}

static void grow(struct making *making, struct step step)
{
    join(making, step);
    for (enum direction side = NORTH; side < NO_DIRECTION; side++) {
        const uint32_t next = maze_step(making->maze, step.room, side);
        if (maze_has_neighbour(making->maze, step.room, side) && !making->is_carved[next])
            set_mark(making, next, MARK_HELD);
    }
}

/* When a random walk returns to one of its own rooms, the loop that it made is erased. */
static void walk(struct making *making, struct step step)
{
    set_mark(making, step.room, MARK_HELD);
    making->rooms[step.room].way = step.side;
    uint32_t room = beyond(making, step);
    while (making->rooms[room].mark == MARK_HELD) {
        set_mark(making, room, MARK_NONE);
        room = maze_step(making->maze, room, making->rooms[room].way);
    }
}

static void alter(struct making *making, struct step step)
{
    if (step.kind == STEP_PILLAR)
        maze_close(making->maze, step.room, step.side);
    else
        maze_open(making->maze, step.room, step.side);
    set_mark(making, step.room, MARK_ALTERED);
    set_mark(making, beyond(making, step), MARK_ALTERED);
}

static void search(struct making *making, uint32_t room)
{
    set_mark(making, room, MARK_SEARCHED);
    const struct room *sides = maze_room(making->maze, room);
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const uint32_t next = maze_step(making->maze, room, sides->exits[i]);
        if (making->rooms[next].mark == MARK_NONE) {
            set_mark(making, next, MARK_HELD);
            making->rooms[next].number = making->rooms[room].number + 1;
        }
    }
}

static void trace(struct making *making, struct step step)
{
    set_mark(making, step.room, MARK_ROUTE);
    if (step.side != NO_DIRECTION)
        making->rooms[beyond(making, step)].way = direction_opposite(step.side);
}

static void play(struct making *making, struct step step)
{
    switch (step.kind) {
    case STEP_JOIN:
        join(making, step);
        break;
    case STEP_PUSH:
    case STEP_ENQUEUE:
        join_and_hold(making, step);
        break;
    case STEP_GROW:
        grow(making, step);
        break;
    case STEP_POP:
    case STEP_DEQUEUE:
        set_mark(making, step.room, MARK_NONE);
        break;
    case STEP_KEEP:
        break;
    case STEP_WALK:
        walk(making, step);
        break;
    case STEP_BRAID:
    case STEP_CLEAR:
    case STEP_PILLAR:
        alter(making, step);
        break;
    case STEP_SEARCH:
        search(making, step.room);
        break;
    case STEP_TRACE:
        trace(making, step);
        break;
    }
    /* After these kinds of step, the current room is the one on the other side of the wall. */
    const bool moves_on =
        step.kind == STEP_POP || step.kind == STEP_WALK || step.kind == STEP_ENQUEUE;
    making->head = moves_on ? beyond(making, step) : step.room;
}

static void go_to_beginning(struct making *making)
{
    struct maze *maze = making->maze;
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        making->is_carved[room] = !making->strategy;
        if (making->strategy)
            maze->rooms[room] |= ALL_WALLS;
    }
    making->played = 0;
    making->joined = 0;
    making->root = NO_ROOM;
}

/* The route is drawn over the search that found it. Every other stage starts without marks. */
static bool is_at_fresh_stage(const struct making *making)
{
    for (enum stage stage = STAGE_CARVING; stage < STAGE_ROUTE; stage++)
        if (making->played == making->stage_starts[stage])
            return true;
    return false;
}

void making_seek(struct making *making, uint32_t played)
{
    const uint32_t goal = smaller(larger(played, 1), making->log.count);
    if (goal < making->played)
        go_to_beginning(making);
    while (making->played < goal) {
        if (is_at_fresh_stage(making))
            clear_marks(making);
        play(making, making->log.steps[making->played]);
        making->played++;
    }
}

struct step making_latest(const struct making *making)
{
    return making->log.steps[making->played - 1];
}

enum stage making_stage(const struct making *making)
{
    enum stage stage = STAGE_CARVING;
    while (making->played > making->stage_starts[stage + 1])
        stage++;
    return stage;
}

static enum stage stage_of(enum step_kind kind)
{
    if (kind == STEP_BRAID)
        return STAGE_BRAIDING;
    if (kind == STEP_CLEAR || kind == STEP_PILLAR)
        return STAGE_HALLS;
    if (kind == STEP_SEARCH)
        return STAGE_SEARCH;
    return kind == STEP_TRACE ? STAGE_ROUTE : STAGE_CARVING;
}

static void find_stages(struct making *making)
{
    uint32_t before = 0;
    for (enum stage stage = STAGE_CARVING; stage <= STAGE_COUNT; stage++) {
        while (before < making->log.count && stage_of(making->log.steps[before].kind) < stage)
            before++;
        making->stage_starts[stage] = before;
    }
}

/* A flood lists its rooms in the order in which it visited them, so it needs no log of its own. */
static void log_search(struct maze_log *log, const struct maze *maze)
{
    struct flood *flood = flood_new(maze);
    flood_within(flood, maze->start, FLOOD_FAR);
    const uint32_t nearest = flood_nearest_exit(flood);
    for (uint32_t i = 0; i < flood->count; i++) {
        maze_log(log, STEP_SEARCH, flood->reached[i], NO_DIRECTION);
        if (flood->reached[i] == nearest)
            break;
    }
    uint32_t room = nearest;
    while (room != NO_ROOM) {
        const enum direction back = flood_way_back(flood, room);
        maze_log(log, STEP_TRACE, room, back);
        room = back == NO_DIRECTION ? NO_ROOM : maze_step(maze, room, back);
    }
    flood_free(flood);
}

struct making *making_new(struct maze *maze, const struct strategy *strategy, struct maze_log log)
{
    log_search(&log, maze);
    struct making *making = mem_alloc(1, sizeof *making);
    *making = (struct making){.strategy = strategy,
                              .log = log,
                              .maze = maze,
                              .is_carved = mem_alloc(maze_room_count(maze), 1),
                              .rooms = mem_alloc(maze_room_count(maze), sizeof *making->rooms)};
    find_stages(making);
    go_to_beginning(making);
    making_seek(making, 1);
    return making;
}

struct making *making_carve(const struct carving *plan)
{
    struct maze_log log = {0};
    struct maze *maze = maze_carve_logged(plan, &log);
    return making_new(maze, plan->strategy, log);
}

struct making *making_solve(struct maze *maze)
{
    return making_new(maze, NULL, (struct maze_log){0});
}

void making_free(struct making *making)
{
    if (!making)
        return;
    free(making->log.steps);
    maze_free(making->maze);
    free(making->is_carved);
    free(making->rooms);
    free(making);
}

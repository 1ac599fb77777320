#include "monkeymaze/maze/carve_animation.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/maze/flood.h"

static void set_mark(struct carve_animation *animation, uint32_t room, enum mark mark)
{
    if (animation->rooms[room].mark == MARK_HELD)
        animation->held--;
    if (mark == MARK_HELD)
        animation->held++;
    animation->rooms[room].mark = mark;
}

static void clear_marks(struct carve_animation *animation)
{
    for (uint32_t room = 0; room < maze_room_count(animation->maze); room++)
        animation->rooms[room] = (struct carve_animation_room){.way = NO_DIRECTION};
    animation->held = 0;
}

/* Returns the room on that side, or the room itself for NO_DIRECTION. */
static uint32_t beyond(const struct carve_animation *animation, struct step step)
{
    return maze_step(animation->maze, step.room, step.side);
}

static void join(struct carve_animation *animation, struct step step)
{
    if (step.side == NO_DIRECTION)
        animation->root = step.room;
    else
        maze_open(animation->maze, step.room, step.side);
    animation->is_carved[step.room] = true;
    animation->is_carved[beyond(animation, step)] = true;
    set_mark(animation, step.room, MARK_NONE);
}

static void join_and_hold(struct carve_animation *animation, struct step step)
{
    join(animation, step);
    set_mark(animation, step.room, MARK_HELD);
    animation->joined++;
    animation->rooms[step.room].number = animation->joined;
}

static void grow(struct carve_animation *animation, struct step step)
{
    join(animation, step);
    for (enum direction side = NORTH; side < NO_DIRECTION; side++) {
        const uint32_t next = maze_step(animation->maze, step.room, side);
        if (maze_has_neighbour(animation->maze, step.room, side) && !animation->is_carved[next])
            set_mark(animation, next, MARK_HELD);
    }
}

/* When a random walk returns to one of its own rooms, the loop that it made is erased. */
static void walk(struct carve_animation *animation, struct step step)
{
    set_mark(animation, step.room, MARK_HELD);
    animation->rooms[step.room].way = step.side;
    uint32_t room = beyond(animation, step);
    while (animation->rooms[room].mark == MARK_HELD) {
        set_mark(animation, room, MARK_NONE);
        room = maze_step(animation->maze, room, animation->rooms[room].way);
    }
}

static void alter(struct carve_animation *animation, struct step step)
{
    if (step.kind == STEP_PILLAR)
        maze_close(animation->maze, step.room, step.side);
    else
        maze_open(animation->maze, step.room, step.side);
    set_mark(animation, step.room, MARK_ALTERED);
    set_mark(animation, beyond(animation, step), MARK_ALTERED);
}

static void search(struct carve_animation *animation, uint32_t room)
{
    set_mark(animation, room, MARK_SEARCHED);
    const struct room *sides = maze_room(animation->maze, room);
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const uint32_t next = maze_step(animation->maze, room, sides->exits[i]);
        if (animation->rooms[next].mark == MARK_NONE) {
            set_mark(animation, next, MARK_HELD);
            animation->rooms[next].number = animation->rooms[room].number + 1;
        }
    }
}

static void trace(struct carve_animation *animation, struct step step)
{
    set_mark(animation, step.room, MARK_ROUTE);
    if (step.side != NO_DIRECTION)
        animation->rooms[beyond(animation, step)].way = direction_opposite(step.side);
}

static void play(struct carve_animation *animation, struct step step)
{
    switch (step.kind) {
    case STEP_JOIN:
        join(animation, step);
        break;
    case STEP_PUSH:
    case STEP_ENQUEUE:
        join_and_hold(animation, step);
        break;
    case STEP_GROW:
        grow(animation, step);
        break;
    case STEP_POP:
    case STEP_DEQUEUE:
        set_mark(animation, step.room, MARK_NONE);
        break;
    case STEP_KEEP:
        break;
    case STEP_WALK:
        walk(animation, step);
        break;
    case STEP_BRAID:
    case STEP_CLEAR:
    case STEP_PILLAR:
        alter(animation, step);
        break;
    case STEP_SEARCH:
        search(animation, step.room);
        break;
    case STEP_TRACE:
        trace(animation, step);
        break;
    }
    /* After these kinds of step, the current room is the one on the other side of the wall. */
    const bool moves_on =
        step.kind == STEP_POP || step.kind == STEP_WALK || step.kind == STEP_ENQUEUE;
    animation->head = moves_on ? beyond(animation, step) : step.room;
}

static void go_to_beginning(struct carve_animation *animation)
{
    struct maze *maze = animation->maze;
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        animation->is_carved[room] = !animation->strategy;
        if (animation->strategy)
            maze->rooms[room] |= ALL_WALLS;
    }
    animation->played = 0;
    animation->joined = 0;
    animation->root = NO_ROOM;
}

/* The route is drawn over the search that found it. Every other stage starts without marks. */
static bool is_at_fresh_stage(const struct carve_animation *animation)
{
    for (enum stage stage = STAGE_CARVING; stage < STAGE_ROUTE; stage++)
        if (animation->played == animation->stage_starts[stage])
            return true;
    return false;
}

void carve_animation_seek(struct carve_animation *animation, uint32_t played)
{
    const uint32_t goal = smaller(larger(played, 1), animation->log.count);
    if (goal < animation->played)
        go_to_beginning(animation);
    while (animation->played < goal) {
        if (is_at_fresh_stage(animation))
            clear_marks(animation);
        play(animation, animation->log.steps[animation->played]);
        animation->played++;
    }
}

struct step carve_animation_latest(const struct carve_animation *animation)
{
    return animation->log.steps[animation->played - 1];
}

enum stage carve_animation_stage(const struct carve_animation *animation)
{
    enum stage stage = STAGE_CARVING;
    while (animation->played > animation->stage_starts[stage + 1])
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

static void find_stages(struct carve_animation *animation)
{
    uint32_t before = 0;
    for (enum stage stage = STAGE_CARVING; stage <= STAGE_COUNT; stage++) {
        while (before < animation->log.count && stage_of(animation->log.steps[before].kind) < stage)
            before++;
        animation->stage_starts[stage] = before;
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

struct carve_animation *carve_animation_new(struct maze *maze, const struct strategy *strategy,
                                            struct maze_log log)
{
    log_search(&log, maze);
    struct carve_animation *animation = mem_alloc(1, sizeof *animation);
    *animation = (struct carve_animation){
        .strategy = strategy,
        .log = log,
        .maze = maze,
        .is_carved = mem_alloc(maze_room_count(maze), 1),
        .rooms = mem_alloc(maze_room_count(maze), sizeof *animation->rooms)};
    find_stages(animation);
    go_to_beginning(animation);
    carve_animation_seek(animation, 1);
    return animation;
}

struct carve_animation *carve_animation_of_plan(const struct carving *plan)
{
    struct maze_log log = {0};
    struct maze *maze = maze_carve_logged(plan, &log);
    return carve_animation_new(maze, plan->strategy, log);
}

struct carve_animation *carve_animation_of_search(struct maze *maze)
{
    return carve_animation_new(maze, NULL, (struct maze_log){0});
}

void carve_animation_free(struct carve_animation *animation)
{
    if (!animation)
        return;
    free(animation->log.steps);
    maze_free(animation->maze);
    free(animation->is_carved);
    free(animation->rooms);
    free(animation);
}

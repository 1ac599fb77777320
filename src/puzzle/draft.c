#include "draft.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

enum {
    REACTION_TICKS = 20, /* from a gate's opening until the player goes through it */
    SPARE_TICKS = 50,    /* for which an echo keeps a gate open after the player should be past */
};

static void extend_route(struct draft *draft, uint32_t goal)
{
    uint32_t room = draft->route[draft->step_count - 1].room;
    flood_until(draft->flood, goal, room);
    while (room != goal) {
        const enum direction way = flood_way_back(draft->flood, room);
        draft->route[draft->step_count - 1].way = way;
        room = maze_step(draft->level->maze, room, way);
        draft->route[draft->step_count++] = (struct route_step){.room = room, .way = NO_DIRECTION};
    }
}

static bool is_same_opening(const struct route_step *a, const struct route_step *b)
{
    return (a[0].room == b[0].room && a[1].room == b[1].room) ||
           (a[0].room == b[1].room && a[1].room == b[0].room);
}

static void study_opening(struct draft *draft, uint32_t index)
{
    struct maze *maze = draft->level->maze;
    struct route_step *step = &draft->route[index];
    maze_close(maze, step->room, step->way);
    step->is_bridge = flood_until(draft->flood, step->room, step[1].room) == FLOOD_FAR;
    maze_open(maze, step->room, step->way);
    step->first_pass = index;
    for (uint32_t other = 0; other + 1 < draft->step_count; other++) {
        if (is_same_opening(step, &draft->route[other])) {
            step->first_pass = smaller(step->first_pass, other);
            step->last_pass = other;
        }
    }
}

/* This is a breadth-first search from the whole route at once. */
static void find_places(struct draft *draft)
{
    const struct maze *maze = draft->level->maze;
    uint32_t *queue = mem_alloc(maze_room_count(maze), sizeof *queue);
    uint32_t count = 0;
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        draft->places[room].depth = FLOOD_FAR;
    for (uint32_t step = 0; step < draft->step_count; step++) {
        const uint32_t room = draft->route[step].room;
        if (draft->places[room].depth == FLOOD_FAR) {
            draft->places[room] = (struct place){.step = step};
            queue[count++] = room;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const struct room *sides = maze_room(maze, queue[i]);
        const struct place here = draft->places[queue[i]];
        for (uint8_t side = 0; side < sides->exit_count; side++) {
            const uint32_t next = maze_step(maze, queue[i], sides->exits[side]);
            if (draft->places[next].depth == FLOOD_FAR) {
                draft->places[next] = (struct place){here.step, here.depth + 1};
                queue[count++] = next;
            }
        }
    }
    free(queue);
}

static void take_occupied_rooms(struct draft *draft)
{
    const struct level *level = draft->level;
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++)
        draft->taken[room] = level->ground[room] != 0;
    draft->taken[level->monkey_home] = true;
    draft->taken[level->exit] = true;
    for (uint32_t i = 0; i < level->monster_count; i++)
        draft->taken[level->posts[i].room] = true;
    for (uint32_t i = 0; i < level->gem_count; i++)
        draft->taken[level->gems[i]] = true;
    for (uint32_t i = 0; i < level->plate_count; i++)
        draft->taken[level->plates[i].room] = true;
    for (uint32_t i = 0; i < level->gate_count; i++) {
        draft->taken[level->gates[i].room] = true;
        draft->taken[maze_step(level->maze, level->gates[i].room, level->gates[i].side)] = true;
    }
}

struct draft draft_start(struct level *level, struct rng *rng)
{
    const size_t rooms = maze_room_count(level->maze);
    struct draft draft = {
        .level = level,
        .rng = rng,
        .flood = flood_new(level->maze),
        .route = mem_alloc(2 * rooms, sizeof *draft.route),
        .step_count = 1,
        .places = mem_alloc(rooms, sizeof *draft.places),
        .taken = mem_alloc(rooms, sizeof *draft.taken),
    };
    draft.route[0].room = level->maze->start;
    extend_route(&draft, level->monkey_home);
    draft.key_step = draft.step_count - 1;
    extend_route(&draft, level->exit);
    for (uint32_t step = 0; step + 1 < draft.step_count; step++)
        study_opening(&draft, step);
    find_places(&draft);
    take_occupied_rooms(&draft);
    return draft;
}

void draft_release(struct draft *draft)
{
    flood_free(draft->flood);
    free(draft->route);
    free(draft->places);
    free(draft->taken);
}

struct draft_mark draft_mark(const struct draft *draft)
{
    const struct level *level = draft->level;
    return (struct draft_mark){level->monster_count, level->gate_count, level->plate_count,
                               draft->trips, mem_copy(draft->taken, maze_room_count(level->maze))};
}

void draft_restore(struct draft *draft, const struct draft_mark *mark)
{
    struct level *level = draft->level;
    while (level->monster_count > mark->monster_count)
        free(level->posts[--level->monster_count].route);
    level->gate_count = mark->gate_count;
    level->plate_count = mark->plate_count;
    draft->trips = mark->trips;
    memcpy(draft->taken, mark->taken, maze_room_count(level->maze));
}

uint32_t trip_target(const struct trip *trip, uint32_t task)
{
    const struct task *own = &trip->tasks[task];
    const bool charges = trip->charges && task + 1 == trip->task_count;
    return charges && own->monster_room != NO_ROOM ? own->monster_room : own->room;
}

uint32_t trip_schedule(const struct draft *draft, const struct trip *trip,
                       uint32_t pauses[TASKS_MAX])
{
    const uint32_t pace = level_rules(draft->level)->player.pace;
    uint32_t room = draft->route[trip->release].room;
    uint32_t now = 0;
    uint32_t waited = 0; /* by the player, at the gates so far */
    for (uint32_t i = 0; i < trip->task_count; i++) {
        const struct task *task = &trip->tasks[i];
        now += pace * flood_until(draft->flood, room, trip_target(trip, i));
        room = trip_target(trip, i);
        pauses[i] = 0;
        if (task->kind != TASK_PRESS || i + 1 == trip->task_count)
            continue;
        const uint32_t at_gate = waited + pace * (task->first_pass - trip->release);
        waited += larger(at_gate, now + REACTION_TICKS) - at_gate;
        pauses[i] = waited + pace * (task->last_pass - trip->release) + SPARE_TICKS - now;
        now += pauses[i];
    }
    return now;
}

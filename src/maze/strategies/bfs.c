/* The two breadth-first strategies. `bfs` joins every room to the root by a shortest path, so its
 * maze is trivial: the route from corner to corner never turns away from its goal. `bfs-runs`
 * carves winding runs instead of single steps, which gives a harder maze. */
#include <stdlib.h>

#include "../carving.h"
#include "monkeymaze/base/memory.h"

struct queue {
    uint32_t *rooms; /* Each room is added once, so the queue never wraps. */
    uint32_t count;
    struct maze_log *log;
};

/* `back` is the side by which the room was entered. */
static void enqueue(struct queue *queue, uint32_t room, enum direction back)
{
    queue->rooms[queue->count++] = room;
    maze_log(queue->log, STEP_ENQUEUE, room, back);
}

/* Returns whether any room could be carved. */
static bool carve_run(struct maze *maze, uint32_t room, struct rng *rng, uint32_t run_length,
                      struct queue *queue)
{
    uint32_t carved = 0;
    while (carved < run_length) {
        const enum direction side = carving_pick_side(carving_spent_sides(maze, room), rng);
        if (side == NO_DIRECTION)
            break;
        maze_open(maze, room, side);
        room = maze_step(maze, room, side);
        enqueue(queue, room, direction_opposite(side));
        carved++;
    }
    return carved > 0;
}

/* Carves breadth first. Each room that leaves the queue carves winding runs of up to `run_length`
 * rooms until it has no unvisited neighbour, and the new rooms join the queue. */
static void carve_breadth_first(struct maze *maze, uint32_t root, struct rng *rng,
                                uint32_t run_length, struct maze_log *log)
{
    struct queue queue = {.rooms = mem_alloc(maze_room_count(maze), sizeof *queue.rooms),
                          .log = log};
    enqueue(&queue, root, NO_DIRECTION);
    uint32_t front = 0;
    while (front < queue.count) {
        if (!carve_run(maze, queue.rooms[front], rng, run_length, &queue)) {
            maze_log(log, STEP_DEQUEUE, queue.rooms[front], NO_DIRECTION);
            front++;
        }
    }
    free(queue.rooms);
}

static void extend(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log)
{
    carve_breadth_first(maze, root, rng, 1, log);
}

const struct strategy strategy_bfs = {
    .name = "bfs",
    .feel = "straight rays from one room; trivial to solve",
    .rule = "Carve on from the oldest room in the queue, so the maze spreads in rings.",
    .held = "queue",
    .extend = extend,
};

enum { RUN_LENGTH = 16 };

static void extend_by_runs(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log)
{
    carve_breadth_first(maze, root, rng, RUN_LENGTH, log);
}

const struct strategy strategy_bfs_runs = {
    .name = "bfs-runs",
    .feel = "short winding runs that fan out",
    .rule = "Carve whole runs from the oldest room in the queue, so they fan out.",
    .held = "queue",
    .extend = extend_by_runs,
};

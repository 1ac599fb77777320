/* Both breadth-first strategies carve from the queue in this file. */
#include <stdlib.h>

#include "carving.h"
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

void carving_spread(struct maze *maze, uint32_t root, struct rng *rng, uint32_t run_length,
                    struct maze_log *log)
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

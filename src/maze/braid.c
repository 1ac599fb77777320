/* In a tree there is only one route to each room, so the player could never get past a monster.
 * Braiding opens dead ends to add loops. */
#include <stdlib.h>

#include "carving.h"
#include "monkeymaze/base/memory.h"

static bool is_dead_end(const struct maze *maze, uint32_t room)
{
    return maze_room(maze, room)->exit_count == 1;
}

/* The caller frees the result. */
static uint32_t *list_dead_ends(const struct maze *maze, uint32_t *count)
{
    uint32_t *rooms = NULL;
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        if (is_dead_end(maze, room)) {
            rooms = mem_extend(rooms, *count, sizeof *rooms);
            rooms[*count] = room;
            *count += 1;
        }
    }
    return rooms;
}

/* Returns how many dead ends were removed. That is two if the opening led into another dead end,
 * and none at the end of a maze that is a single corridor. */
static uint32_t open_dead_end(struct maze *maze, uint32_t room, struct rng *rng,
                              struct maze_log *log)
{
    const unsigned way_in = wall_bit(maze_room(maze, room)->exits[0]);
    const enum direction side = carving_pick_side(carving_outer_sides(maze, room) | way_in, rng);
    if (side == NO_DIRECTION)
        return 0;
    const uint32_t gone = is_dead_end(maze, maze_step(maze, room, side)) ? 2 : 1;
    maze_open(maze, room, side);
    maze_log(log, STEP_BRAID, room, side);
    return gone;
}

void carving_braid(struct maze *maze, uint32_t percent, struct rng *rng, struct maze_log *log)
{
    uint32_t left = 0;
    uint32_t *dead_ends = list_dead_ends(maze, &left);
    const uint32_t wanted = (left * percent + 50) / 100;
    uint32_t gone = 0;
    while (gone < wanted && left > 0) {
        const uint32_t room = carving_take_any(dead_ends, &left, rng);
        if (is_dead_end(maze, room))
            gone += open_dead_end(maze, room, rng, log);
    }
    free(dead_ends);
}

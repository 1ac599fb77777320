#include "monkeymaze/maze/measure.h"

static void count_rooms(const struct maze *maze, struct maze_measures *measures)
{
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        const uint8_t passages = maze_room(maze, room)->exit_count;
        if (passages == 1)
            measures->dead_ends++;
        if (passages >= 3)
            measures->junctions++;
    }
}

static uint32_t count_loops(const struct flood *flood)
{
    uint32_t passage_ends = 0;
    for (uint32_t i = 0; i < flood->count; i++)
        passage_ends += maze_room(flood->maze, flood->reached[i])->exit_count;
    return passage_ends / 2 + 1 - flood->count;
}

/* Turns right if possible, and otherwise goes straight on, left or back, in that order. The room
 * must not be sealed. */
static enum direction rightmost_way(const struct maze *maze, uint32_t room, enum direction facing)
{
    enum direction side = direction_turned(facing, 1);
    while (!maze_is_open(maze, room, side))
        side = direction_turned(side, 3);
    return side;
}

/* No two moves lead to the same next move, so a walk that never arrives repeats its first move. */
static uint32_t follow_right_hand(const struct maze *maze)
{
    uint32_t room = maze->start;
    if (maze_is_exit(maze, room))
        return 0;
    const enum direction first = rightmost_way(maze, room, EAST);
    enum direction facing = first;
    for (uint32_t moves = 1;; moves++) {
        room = maze_step(maze, room, facing);
        if (maze_is_exit(maze, room))
            return moves;
        facing = rightmost_way(maze, room, facing);
        if (room == maze->start && facing == first)
            return FLOOD_FAR;
    }
}

struct maze_measures maze_measure(const struct maze *maze)
{
    struct maze_measures measures = {.solution = FLOOD_FAR, .right_hand = FLOOD_FAR};
    count_rooms(maze, &measures);
    struct flood *flood = flood_new(maze);
    flood_within(flood, maze->start, FLOOD_FAR);
    measures.reachable = flood->count;
    measures.loops = count_loops(flood);
    const uint32_t nearest = flood_nearest_exit(flood);
    if (nearest != NO_ROOM) {
        measures.solution = flood_distance(flood, nearest);
        measures.right_hand = follow_right_hand(maze);
    }
    flood_free(flood);
    return measures;
}

#include "monkeymaze/maze/flood.h"

#include <stdlib.h>

#include "monkeymaze/base/memory.h"

struct flood *flood_new(const struct maze *maze)
{
    struct flood *flood = mem_alloc(1, sizeof *flood);
    flood->maze = maze;
    flood->reached = mem_alloc(maze_room_count(maze), sizeof *flood->reached);
    flood->marks = mem_alloc(maze_room_count(maze), sizeof *flood->marks);
    return flood;
}

void flood_free(struct flood *flood)
{
    if (flood) {
        free(flood->reached);
        free(flood->marks);
    }
    free(flood);
}

static void reach(struct flood *flood, uint32_t room, uint32_t distance)
{
    flood->marks[room] = distance + 1;
    flood->reached[flood->count++] = room;
}

static void spread(struct flood *flood, uint32_t origin, uint32_t radius, uint32_t target,
                   const uint8_t *barred, uint8_t bits)
{
    for (uint32_t i = 0; i < flood->count; i++)
        flood->marks[flood->reached[i]] = 0;
    flood->work += flood->count;
    flood->count = 0;
    reach(flood, origin, 0);
    for (uint32_t done = 0; done < flood->count; done++) {
        const uint32_t here = flood->reached[done];
        const uint32_t distance = flood_distance(flood, here);
        if (here == target || distance == radius)
            return;
        const struct room *room = maze_room(flood->maze, here);
        for (uint8_t i = 0; i < room->exit_count; i++) {
            const uint32_t next = maze_step(flood->maze, here, room->exits[i]);
            if (flood->marks[next] == 0 && !(barred && (barred[next] & bits)))
                reach(flood, next, distance + 1);
        }
    }
}

void flood_within(struct flood *flood, uint32_t origin, uint32_t radius)
{
    spread(flood, origin, radius, NO_ROOM, NULL, 0);
}

uint32_t flood_until(struct flood *flood, uint32_t origin, uint32_t target)
{
    spread(flood, origin, FLOOD_FAR, target, NULL, 0);
    return flood_distance(flood, target);
}

void flood_within_avoiding(struct flood *flood, uint32_t origin, uint32_t radius,
                           const uint8_t *barred)
{
    spread(flood, origin, radius, NO_ROOM, barred, UINT8_MAX);
}

uint32_t flood_until_avoiding(struct flood *flood, uint32_t origin, uint32_t target,
                              const uint8_t *barred)
{
    return flood_until_avoiding_bits(flood, origin, target, barred, UINT8_MAX);
}

uint32_t flood_until_avoiding_bits(struct flood *flood, uint32_t origin, uint32_t target,
                                   const uint8_t *barred, uint8_t bits)
{
    spread(flood, origin, FLOOD_FAR, target, barred, bits);
    return flood_distance(flood, target);
}

enum direction flood_way_back(const struct flood *flood, uint32_t room)
{
    const uint32_t distance = flood_distance(flood, room);
    const struct room *sides = maze_room(flood->maze, room);
    for (uint8_t i = 0; i < sides->exit_count && distance != FLOOD_FAR; i++)
        if (flood_distance(flood, maze_step(flood->maze, room, sides->exits[i])) < distance)
            return sides->exits[i];
    return NO_DIRECTION;
}

uint32_t flood_nearest_exit(const struct flood *flood)
{
    for (uint32_t i = 0; i < flood->count; i++)
        if (maze_is_exit(flood->maze, flood->reached[i]))
            return flood->reached[i];
    return NO_ROOM;
}

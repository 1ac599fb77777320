/* Kruskal's algorithm visits the walls in random order, and removes each one that separates two
 * regions. The tree grows everywhere at once, so it does not use a root. */
#include <stdlib.h>

#include "../carving.h"
#include "monkeymaze/base/memory.h"

/* The caller frees the result. */
static uint32_t *list_inner_walls(const struct maze *maze, uint32_t *count)
{
    uint32_t *walls = mem_alloc(maze_room_count(maze), 2 * sizeof *walls);
    uint32_t listed = 0;
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        for (enum direction side = EAST; side <= SOUTH; side++)
            if (maze_has_neighbour(maze, room, side))
                walls[listed++] = wall_of(room, side);
    *count = listed;
    return walls;
}

/* A region is identified by the room that its links lead to. Each search halves the path to it. */
static uint32_t region_of(uint32_t *links, uint32_t room)
{
    while (links[room] != room) {
        links[room] = links[links[room]];
        room = links[room];
    }
    return room;
}

/* Returns false if they were one region already. */
static bool join_regions(uint32_t *links, uint32_t room, uint32_t other)
{
    const uint32_t a = region_of(links, room);
    const uint32_t b = region_of(links, other);
    if (a > b)
        links[a] = b;
    else
        links[b] = a;
    return a != b;
}

static void extend(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log)
{
    (void)root;
    uint32_t *links = mem_alloc(maze_room_count(maze), sizeof *links);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        links[room] = room;
    uint32_t left = 0;
    uint32_t *walls = list_inner_walls(maze, &left);
    while (left > 0) {
        const uint32_t wall = carving_take_any(walls, &left, rng);
        const uint32_t room = wall_room(wall);
        const enum direction side = wall_side(wall);
        const bool joins = join_regions(links, room, maze_step(maze, room, side));
        if (joins)
            maze_open(maze, room, side);
        maze_log(log, joins ? STEP_JOIN : STEP_KEEP, room, side);
    }
    free(walls);
    free(links);
}

const struct strategy strategy_kruskal = {
    .name = "kruskal",
    .feel = "many short dead ends, joined from everywhere",
    .rule = "Try every wall in random order, and open each one that parts two regions.",
    .extend = extend,
};

/* This file holds the table of carving strategies, and the steps that run before and after each. */
#include "monkeymaze/maze/carve.h"

#include <string.h>

#include "carving.h"
#include "monkeymaze/base/memory.h"

/* Each strategy is defined by a file in strategies/. */
extern const struct strategy strategy_dfs, strategy_bfs, strategy_bfs_runs, strategy_prim,
    strategy_kruskal, strategy_wilson;

static const struct strategy *const strategies[] = {
    &strategy_dfs,  &strategy_bfs,     &strategy_bfs_runs,
    &strategy_prim, &strategy_kruskal, &strategy_wilson,
};

size_t strategy_count(void)
{
    return COUNT_OF(strategies);
}

const struct strategy *strategy_at(size_t index)
{
    return strategies[index];
}

const struct strategy *strategy_find(const char *name)
{
    for (size_t i = 0; i < strategy_count(); i++)
        if (strcmp(strategies[i]->name, name) == 0)
            return strategies[i];
    return NULL;
}

static void clear_spare_bits(uint8_t *rooms, uint32_t count)
{
    for (uint32_t room = 0; room < count; room++)
        rooms[room] &= ALL_WALLS;
}

struct maze *maze_carve_logged(const struct carving *plan, struct maze_log *log)
{
    struct maze *maze = maze_new(plan->width, plan->height);
    struct rng rng = rng_seeded(plan->seed, RNG_CARVING, 0);
    const uint32_t root = rng_below(&rng, maze_room_count(maze));
    plan->strategy->extend(maze, root, &rng, log);
    clear_spare_bits(maze->rooms, maze_room_count(maze));
    if (plan->braid > 0)
        carving_braid(maze, plan->braid, &rng, log);
    if (plan->halls > 0)
        carving_clear_halls(maze, plan, log);
    maze->rooms[maze_room_count(maze) - 1] |= MAZE_EXIT_BIT;
    return maze;
}

struct maze *maze_carve(const struct carving *plan)
{
    return maze_carve_logged(plan, NULL);
}

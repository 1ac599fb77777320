#include "floor_start_and_exit.h"

#include "monkeymaze/base/rng.h"
#include "monkeymaze/maze/halls.h"

enum { LAST_ROUND_TRIP = 5, ROUND_TRIP_ODDS = 3, START_TRIES = 50 };

static bool is_in_hall(const struct carving *plan, uint32_t x, uint32_t y)
{
    struct hall halls[HALLS_MAX];
    const uint32_t count = halls_plan(plan, halls);
    for (uint32_t i = 0; i < count; i++)
        if (hall_contains(&halls[i], x, y))
            return true;
    return false;
}

/* Chooses a room on the outer wall that is not in a hall. The fallback is the top left room, which
 * never is. */
static uint32_t choose_start(const struct carving *plan, struct rng *rng)
{
    for (uint32_t i = 0; i < START_TRIES; i++) {
        uint32_t x = rng_below(rng, plan->width);
        uint32_t y = rng_below(rng, plan->height);
        const enum direction side = (enum direction)rng_below(rng, DIRECTION_COUNT);
        if (side == NORTH || side == SOUTH)
            y = side == NORTH ? 0 : plan->height - 1;
        else
            x = side == WEST ? 0 : plan->width - 1;
        if (!is_in_hall(plan, x, y))
            return y * plan->width + x;
    }
    return 0;
}

/* Chooses a random room from the quarter that is farthest from the start. */
static uint32_t choose_exit(const struct maze *maze, struct rng *rng)
{
    struct flood *flood = flood_new(maze);
    flood_within(flood, maze->start, FLOOD_FAR);
    const uint32_t from_farthest = rng_below(rng, flood->count / 4 + 1);
    const uint32_t exit = flood->reached[flood->count - 1 - from_farthest];
    flood_free(flood);
    return exit;
}

void floor_choose_start_and_exit(struct maze *maze, const struct recipe *recipe)
{
    struct rng rng = rng_seeded(recipe->carving.seed, RNG_ENDS, 0);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        maze->rooms[room] &= ALL_WALLS;
    maze->start = choose_start(&recipe->carving, &rng);
    const bool may_return = recipe_floor(recipe) > 1 && recipe_floor(recipe) <= LAST_ROUND_TRIP;
    const bool is_round_trip = may_return && rng_below(&rng, ROUND_TRIP_ODDS) == 0;
    maze->rooms[is_round_trip ? maze->start : choose_exit(maze, &rng)] |= MAZE_EXIT_BIT;
}

/* Depth first: wander into new rooms until there is none, then back up to where there is one.
 * Each room notes the way back, so there is no stack. */
#include "../carving.h"

static void extend(struct maze *maze, uint32_t root, struct rng *rng)
{
    for (uint32_t room = root;;) {
        const enum direction side = carving_pick_side(carving_spent_sides(maze, room), rng);
        if (side != NO_DIRECTION) {
            maze_open(maze, room, side);
            room = maze_step(maze, room, side);
            carving_set_note(maze, room, direction_opposite(side));
        } else if (room != root) {
            room = maze_step(maze, room, carving_note(maze, room));
        } else {
            return;
        }
    }
}

const struct strategy strategy_dfs = {
    .name = "dfs",
    .feel = "long winding corridors",
    .extend = extend,
};

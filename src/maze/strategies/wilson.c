/* Wilson's algorithm uses loop-erased random walks, which make every spanning tree equally
 * likely. */
#include "../carving.h"

static bool is_in_tree(const struct maze *maze, uint32_t room, uint32_t root)
{
    return room == root || carving_has_reached(maze, room);
}

/* Each room stores only the side by which the walk last left it, which erases the walk's loops.
 * Returns the room of the tree that the walk reached. */
static uint32_t wander(struct maze *maze, uint32_t room, uint32_t root, struct rng *rng,
                       struct maze_log *log)
{
    while (!is_in_tree(maze, room, root)) {
        const enum direction side = carving_pick_side(carving_outer_sides(maze, room), rng);
        carving_set_note(maze, room, side);
        maze_log(log, STEP_WALK, room, side);
        room = maze_step(maze, room, side);
    }
    return room;
}

static void follow_notes(struct maze *maze, uint32_t room, uint32_t end, struct maze_log *log)
{
    while (room != end) {
        const enum direction side = carving_note(maze, room);
        maze_open(maze, room, side);
        maze_log(log, STEP_JOIN, room, side);
        room = maze_step(maze, room, side);
    }
}

static void extend(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log)
{
    maze_log(log, STEP_JOIN, root, NO_DIRECTION);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        follow_notes(maze, room, wander(maze, room, root, rng, log), log);
}

const struct strategy strategy_wilson = {
    .name = "wilson",
    .feel = "no bias: every maze is equally likely",
    .rule = "Walk at random, forgetting loops, until you meet the maze. Carve that way.",
    .held = "walk",
    .extend = extend,
};

/* Depth-first carving moves into unvisited rooms until there is none, and then backtracks to a room
 * that has one. Each room stores the direction back, so there is no stack. This is the default
 * strategy, so it is optimised. Its two spare bits and its table of moves more than double its
 * speed, because the loop has no division and no branch on a direction. */
#include "../carving.h"

enum { VISITED = 16, ON_THE_EDGE = 32 };

#ifdef __GNUC__
#define ALWAYS_INLINE __attribute__((always_inline)) static inline
#else
#define ALWAYS_INLINE static inline
#endif

/* This holds the precomputed effects of moving through one side. */
struct move {
    uint32_t step;        /* This is added to the room's number. */
    uint8_t leave, enter; /* These bits flip in the old room and in the new one. */
};

struct moves {
    struct move onward[SIDE_LOTS][ROOM_KINDS]; /* indexed by the lot and the spent sides */
    uint32_t back[DIRECTION_COUNT];            /* indexed by a room's note */
};

static struct move move_through(const struct maze *maze, enum direction side)
{
    const enum direction back = direction_opposite(side);
    return (struct move){.step = maze_step(maze, 0, side),
                         .leave = wall_bit(side),
                         .enter = (uint8_t)(wall_bit(back) | VISITED | back << NOTE_SHIFT)};
}

static void list_moves(struct moves *moves, const struct maze *maze)
{
    for (uint32_t lot = 0; lot < SIDE_LOTS; lot++)
        for (unsigned spent = 0; spent < ALL_WALLS; spent++)
            moves->onward[lot][spent] = move_through(maze, carving_side_for_lot(spent, lot));
    for (enum direction side = NORTH; side < NO_DIRECTION; side++)
        moves->back[side] = maze_step(maze, 0, side);
}

static void mark_edges(struct maze *maze)
{
    const uint32_t last = maze_room_count(maze) - 1;
    for (uint32_t room = 0; room < maze->width; room++) {
        maze->rooms[room] |= ON_THE_EDGE;
        maze->rooms[last - room] |= ON_THE_EDGE;
    }
    for (uint32_t room = 0; room < last; room += maze->width) {
        maze->rooms[room] |= ON_THE_EDGE;
        maze->rooms[last - room] |= ON_THE_EDGE;
    }
}

/* Works like carving_spent_sides for a room that has all four neighbours. Each VISITED bit is
 * shifted by its side, and the division moves all four down to the positions of the wall bits. */
static unsigned visited_sides(const uint8_t *room, ptrdiff_t width)
{
    const unsigned north = room[-width] & VISITED;
    const unsigned east = room[1] & VISITED;
    const unsigned south = room[width] & VISITED;
    const unsigned west = room[-1] & VISITED;
    return (north << NORTH | east << EAST | south << SOUTH | west << WEST) / VISITED;
}

ALWAYS_INLINE void dig(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log)
{
    /* These are copied because the compiler must assume that a store to a room could change the
     * originals. */
    const struct maze grid = *maze;
    struct rng draws = *rng;
    struct moves moves;
    list_moves(&moves, maze);
    mark_edges(maze);
    uint32_t room = root;
    grid.rooms[room] |= VISITED;
    maze_log(log, STEP_PUSH, room, NO_DIRECTION);
    uint32_t unvisited = maze_room_count(maze) - 1;
    while (unvisited > 0) {
        const unsigned spent = grid.rooms[room] & ON_THE_EDGE
                                   ? carving_spent_sides(maze, room)
                                   : visited_sides(&grid.rooms[room], (ptrdiff_t)grid.width);
        if (spent == ALL_WALLS) {
            maze_log(log, STEP_POP, room, carving_note(&grid, room));
            room += moves.back[carving_note(&grid, room)];
            continue;
        }
        const struct move move = moves.onward[rng_below(&draws, SIDE_LOTS)][spent];
        grid.rooms[room] ^= move.leave;
        room += move.step;
        grid.rooms[room] ^= move.enter;
        maze_log(log, STEP_PUSH, room, carving_note(&grid, room));
        unvisited--;
    }
    *rng = draws;
}

/* The second call compiles to a copy of the loop without logging, which would use up registers. */
static void extend(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log)
{
    if (log)
        dig(maze, root, rng, log);
    else
        dig(maze, root, rng, NULL);
}

const struct strategy strategy_dfs = {
    .name = "dfs",
    .feel = "long winding corridors",
    .rule = "Carve on from the newest room on the stack, and back up only when stuck.",
    .held = "stack",
    .extend = extend,
};

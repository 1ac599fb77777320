/* Depth-first carving moves into unvisited rooms until there is none, and then backtracks to a room
 * that has one. Its stack holds the direction of each move, which takes one byte. This is the
 * default strategy, so it is optimised. Its two spare bits and its table of moves more than double
 * its speed, because the loop has no division and no branch on a direction. */
#include <stdlib.h>

#include "../carving.h"
#include "monkeymaze/base/memory.h"

enum { VISITED = 16, ON_THE_EDGE = 32 };

#ifdef __GNUC__
#define ALWAYS_INLINE __attribute__((always_inline)) static inline
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define ALWAYS_INLINE static inline
#define PREFETCH(address) (void)(address)
#endif

/* This holds the precomputed effects of moving through one side. */
struct move {
    ptrdiff_t step;       /* This is added to the room's address. */
    uint8_t leave, enter; /* These bits flip in the old room and in the new one. */
    uint8_t way_back;     /* an enum direction */
};

struct moves {
    struct move onward[SIDE_LOTS][ROOM_KINDS]; /* indexed by the lot and the spent sides */
    ptrdiff_t steps[DIRECTION_COUNT];
};

static ptrdiff_t step_through(const struct maze *maze, enum direction side)
{
    return direction_dx(side) + direction_dy(side) * (ptrdiff_t)maze->width;
}

static struct move move_through(const struct maze *maze, enum direction side)
{
    const enum direction back = direction_opposite(side);
    return (struct move){.step = step_through(maze, side),
                         .leave = wall_bit(side),
                         .enter = wall_bit(back) | VISITED,
                         .way_back = (uint8_t)back};
}

static void list_moves(struct moves *moves, const struct maze *maze)
{
    for (uint32_t lot = 0; lot < SIDE_LOTS; lot++)
        for (unsigned spent = 0; spent < ALL_WALLS; spent++)
            moves->onward[lot][spent] = move_through(maze, carving_side_for_lot(spent, lot));
    for (enum direction side = NORTH; side < NO_DIRECTION; side++)
        moves->steps[side] = step_through(maze, side);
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
 * multiplied by the wall bit of its side (1, 2, 4 or 8), and the division removes VISITED. */
static unsigned visited_sides(const uint8_t *room, ptrdiff_t width)
{
    const unsigned north = room[-width] & VISITED;
    const unsigned east = room[1] & VISITED;
    const unsigned south = room[width] & VISITED;
    const unsigned west = room[-1] & VISITED;
    return ((north + 2 * east) + 4 * (south + 2 * west)) / VISITED;
}

/* A large maze does not fit in the processor's cache, so the rows that the path may reach next are
 * requested early. The addresses are worked out as integers because they may lie outside the maze,
 * which does a prefetch no harm. */
ALWAYS_INLINE void prefetch_rows_near(const uint8_t *room, uintptr_t width)
{
    PREFETCH((const void *)((uintptr_t)room - 3 * width)); /* NOLINT(performance-no-int-to-ptr) */
    PREFETCH((const void *)((uintptr_t)room + 3 * width)); /* NOLINT(performance-no-int-to-ptr) */
}

/* Each lot is drawn one move early, so that the move does not wait for it. `*rng` is left as it was
 * before the last draw, which is never used. */
ALWAYS_INLINE void dig(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log)
{
    /* These are copied because the compiler must assume that a store to a room could change the
     * originals. */
    const struct maze grid = *maze;
    struct rng draws = *rng;
    struct rng used = draws;
    struct moves moves;
    list_moves(&moves, maze);
    mark_edges(maze);
    uint8_t *const ways_back = mem_alloc(maze_room_count(maze), sizeof *ways_back);
    size_t depth = 0;
    const struct move *onward = moves.onward[rng_below(&draws, SIDE_LOTS)];
    uint8_t *room = &grid.rooms[root];
    *room |= VISITED;
    maze_log(log, STEP_PUSH, root, NO_DIRECTION);
    uint32_t unvisited = maze_room_count(maze) - 1;
    while (unvisited > 0) {
        const uint32_t number = (uint32_t)(room - grid.rooms);
        const unsigned spent = *room & ON_THE_EDGE ? carving_spent_sides(maze, number)
                                                   : visited_sides(room, (ptrdiff_t)grid.width);
        if (spent == ALL_WALLS) {
            const enum direction way_back = ways_back[--depth];
            maze_log(log, STEP_POP, number, way_back);
            room += moves.steps[way_back];
            continue;
        }
        const struct move move = onward[spent];
        used = draws;
        onward = moves.onward[rng_below(&draws, SIDE_LOTS)];
        *room ^= move.leave;
        room += move.step;
        *room ^= move.enter;
        ways_back[depth++] = move.way_back;
        maze_log(log, STEP_PUSH, (uint32_t)(room - grid.rooms), move.way_back);
        prefetch_rows_near(room, grid.width);
        unvisited--;
    }
    free(ways_back);
    *rng = used;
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

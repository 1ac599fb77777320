/* Prim's algorithm always removes the lightest of the walls around the tree. Each wall is
 * considered at most once, so its random weight is drawn at that time and stored only in the
 * heap. */
#include <stdlib.h>

#include "../carving.h"
#include "monkeymaze/base/memory.h"

/* This is a binary heap with the lightest entry first. An entry has a weight in its upper half and
 * a wall in its lower half, so no two entries are equal. */
struct heap {
    uint64_t *entries;
    uint32_t count, capacity;
};

/* One heap of millions of walls would miss the cache at every level, so there is one for each
 * band of weights. The few bands in use at any time stay small. */
enum { BAND_BITS = 7, BANDS = 1 << BAND_BITS };

struct frontier {
    struct heap bands[BANDS];
    uint32_t lightest; /* All bands below this one are empty. */
};

/* Puts `entry` in the hole at `at`, or as far above it as it belongs. */
static void heap_rise(struct heap *heap, uint32_t at, uint64_t entry)
{
    while (at > 0) {
        const uint32_t parent = (at - 1) / 2;
        if (heap->entries[parent] < entry)
            break;
        heap->entries[at] = heap->entries[parent];
        at = parent;
    }
    heap->entries[at] = entry;
}

/* The hole left by the lightest entry sinks to the bottom, where the last entry fills it. */
static uint64_t heap_take(struct heap *heap)
{
    const uint64_t lightest = heap->entries[0];
    heap->count--;
    const uint64_t last = heap->entries[heap->count];
    uint32_t hole = 0;
    while (2 * hole + 1 < heap->count) {
        const uint32_t left = 2 * hole + 1;
        const uint32_t right = left + 1;
        const uint32_t child = heap->entries[right] < heap->entries[left] ? right : left;
        heap->entries[hole] = heap->entries[child];
        hole = child;
    }
    heap_rise(heap, hole, last);
    return lightest;
}

static void frontier_add(struct frontier *frontier, uint64_t entry)
{
    const uint32_t band = (uint32_t)(entry >> (64 - BAND_BITS));
    struct heap *heap = &frontier->bands[band];
    if (heap->count == heap->capacity) {
        heap->entries = mem_extend(heap->entries, heap->capacity, sizeof entry);
        heap->capacity++;
    }
    heap_rise(heap, heap->count, entry);
    heap->count++;
    if (band < frontier->lightest)
        frontier->lightest = band;
}

static uint32_t frontier_take_wall(struct frontier *frontier)
{
    while (frontier->bands[frontier->lightest].count == 0)
        frontier->lightest++;
    return (uint32_t)heap_take(&frontier->bands[frontier->lightest]);
}

static void offer_walls(struct frontier *frontier, const struct maze *maze, uint32_t room,
                        struct rng *rng)
{
    const struct room *fresh = &flyweight_rooms[carving_spent_sides(maze, room)];
    for (uint8_t i = 0; i < fresh->exit_count; i++) {
        const uint64_t weight = rng_next(rng) >> 32;
        frontier_add(frontier, weight << 32 | wall_of(room, fresh->exits[i]));
    }
}

static void extend(struct maze *maze, uint32_t root, struct rng *rng, struct maze_log *log)
{
    struct frontier frontier = {0};
    offer_walls(&frontier, maze, root, rng);
    maze_log(log, STEP_GROW, root, NO_DIRECTION);
    uint32_t joined = 1;
    while (joined < maze_room_count(maze)) {
        const uint32_t wall = frontier_take_wall(&frontier);
        const uint32_t beyond = maze_step(maze, wall_room(wall), wall_side(wall));
        if (!carving_has_reached(maze, beyond)) {
            maze_open(maze, wall_room(wall), wall_side(wall));
            offer_walls(&frontier, maze, beyond, rng);
            maze_log(log, STEP_GROW, beyond, direction_opposite(wall_side(wall)));
            joined++;
        }
    }
    for (uint32_t band = 0; band < BANDS; band++)
        free(frontier.bands[band].entries);
}

const struct strategy strategy_prim = {
    .name = "prim",
    .feel = "many short dead ends, grown from one room",
    .rule = "Give each wall to the frontier a random weight, and open the lightest.",
    .held = "frontier",
    .extend = extend,
};

/* Builds a vault, which is a dead end behind a gate. */
#include "generator.h"

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/rng.h"

enum { PLATE_NEAREST = 4, PLATE_FARTHEST = 7, CLEAR_OF_ENDS = 6 };

/* The room before a dead end, if that is a corridor too. Else NO_ROOM. */
static uint32_t porch_of(const struct maze *maze, uint32_t room)
{
    const struct room *sides = maze_room(maze, room);
    if (sides->exit_count != 1)
        return NO_ROOM;
    const uint32_t porch = maze_step(maze, room, sides->exits[0]);
    return maze_room(maze, porch)->exit_count == 2 ? porch : NO_ROOM;
}

static uint32_t choose_dead_end(const struct maze *maze, const struct maze_analysis *analysis,
                                struct rng *rng)
{
    const uint32_t rooms = maze_room_count(maze);
    const uint32_t first = rng_below(rng, rooms);
    for (uint32_t i = 0; i < rooms; i++) {
        const uint32_t room = (first + i) % rooms;
        const bool is_clear = flood_distance(analysis->from_start, room) >= CLEAR_OF_ENDS &&
                              flood_distance(analysis->from_exit, room) >= CLEAR_OF_ENDS;
        if (is_clear && porch_of(maze, room) != NO_ROOM)
            return room;
    }
    return NO_ROOM;
}

static uint32_t choose_plate(const struct level *level, uint32_t porch, struct rng *rng)
{
    struct flood *flood = flood_new(level->maze);
    flood_within(flood, porch, PLATE_FARTHEST);
    uint32_t chosen = NO_ROOM;
    uint32_t count = 0;
    for (uint32_t i = 0; i < flood->count; i++) {
        const uint32_t room = flood->reached[i];
        if (flood_distance(flood, room) < PLATE_NEAREST || level->ground[room] ||
            maze_is_exit(level->maze, room))
            continue;
        count++;
        if (rng_below(rng, count) == 0) /* so each has the same chance */
            chosen = room;
    }
    flood_free(flood);
    return chosen;
}

void vault_build(struct level *level, struct maze_analysis *analysis)
{
    const struct maze *maze = level->maze;
    struct rng rng = rng_seeded(level->conditions.seed, RNG_VAULT, 0);
    const uint32_t dead_end = choose_dead_end(maze, analysis, &rng);
    if (dead_end == NO_ROOM)
        return;
    const uint32_t porch = porch_of(maze, dead_end);
    const uint32_t plate = choose_plate(level, porch, &rng);
    if (plate == NO_ROOM)
        return;
    const enum direction out = flood_way_back(analysis->from_start, porch);
    struct gate gate = {.room = porch, .side = out};
    if (out == NORTH || out == WEST)
        gate = (struct gate){.room = maze_step(maze, porch, out), .side = direction_opposite(out)};
    level->gates[level->gate_count++] = gate;
    /* In reading order, as a level file has them. */
    level->plates[level->plate_count++] = (struct plate){.room = smaller(porch, plate)};
    level->plates[level->plate_count++] = (struct plate){.room = larger(porch, plate)};
    level->ground[dead_end] = 0; /* a gem is never in a bush */
    analysis->vault = dead_end;
}

/* These operations are shared by the carving strategies and by braiding. A set of sides is stored
 * as wall bits, so the flyweight room with those walls lists the remaining sides. The maze that a
 * seed gives depends on every random draw made here, and on their order. */
#ifndef MONKEYMAZE_MAZE_CARVING_H
#define MONKEYMAZE_MAZE_CARVING_H

#include "monkeymaze/maze/carve.h"

/* A strategy may use the four spare bits of each room, which are cleared when it finishes. The top
 * two bits store one direction, which is called the room's note. */
enum { NOTE_SHIFT = 6 };

static inline void carving_set_note(struct maze *maze, uint32_t room, enum direction side)
{
    maze->rooms[room] = (uint8_t)((maze->rooms[room] & ALL_WALLS) | side << NOTE_SHIFT);
}

static inline enum direction carving_note(const struct maze *maze, uint32_t room)
{
    return (enum direction)(maze->rooms[room] >> NOTE_SHIFT);
}

/* Returns whether a passage leads into the room yet. */
static inline bool carving_has_reached(const struct maze *maze, uint32_t room)
{
    return (maze->rooms[room] & ALL_WALLS) != ALL_WALLS;
}

/* Returns the sides of the room that are part of the outer wall. */
static inline unsigned carving_outer_sides(const struct maze *maze, uint32_t room)
{
    const uint32_t x = maze_x(maze, room);
    const uint32_t y = maze_y(maze, room);
    unsigned sides = 0;
    if (y == 0)
        sides |= wall_bit(NORTH);
    if (x == maze->width - 1)
        sides |= wall_bit(EAST);
    if (y == maze->height - 1)
        sides |= wall_bit(SOUTH);
    if (x == 0)
        sides |= wall_bit(WEST);
    return sides;
}

/* Returns the sides that the tree cannot grow through: the outer wall, and those that lead to rooms
 * already in the tree. */
static inline unsigned carving_spent_sides(const struct maze *maze, uint32_t room)
{
    unsigned spent = carving_outer_sides(maze, room);
    for (enum direction side = NORTH; side < NO_DIRECTION; side++)
        if (!(spent & wall_bit(side)) && carving_has_reached(maze, maze_step(maze, room, side)))
            spent |= wall_bit(side);
    return spent;
}

/* A side is picked with a random number below twelve, called a lot. Twelve divides evenly among
 * one, two, three or four sides, so one draw works for any number of them. */
enum { SIDE_LOTS = 12 };

static inline enum direction carving_side_for_lot(unsigned barred, uint32_t lot)
{
    const struct room *choice = &flyweight_rooms[barred];
    return choice->exits[lot * choice->exit_count / SIDE_LOTS];
}

/* Picks uniformly among the sides that are not `barred`. If all are barred, it returns NO_DIRECTION
 * without drawing a random number. */
static inline enum direction carving_pick_side(unsigned barred, struct rng *rng)
{
    if (barred == ALL_WALLS)
        return NO_DIRECTION;
    return carving_side_for_lot(barred, rng_below(rng, SIDE_LOTS));
}

/* Takes one of the first `*count` items at random, and moves the last into its place. */
static inline uint32_t carving_take_any(uint32_t *items, uint32_t *count, struct rng *rng)
{
    const uint32_t index = rng_below(rng, *count);
    const uint32_t taken = items[index];
    *count -= 1;
    items[index] = items[*count];
    return taken;
}

/* Encodes a room and one of its sides as one number below 2^26. */
static inline uint32_t wall_of(uint32_t room, enum direction side)
{
    return room * DIRECTION_COUNT + (uint32_t)side;
}

static inline uint32_t wall_room(uint32_t wall)
{
    return wall / DIRECTION_COUNT;
}

static inline enum direction wall_side(uint32_t wall)
{
    return (enum direction)(wall % DIRECTION_COUNT);
}

/* Opens dead ends, in random order, until `percent` of them are gone. */
void carving_braid(struct maze *maze, uint32_t percent, struct rng *rng, struct maze_log *log);

/* Removes the walls inside the halls that halls_plan returns. */
void carving_clear_halls(struct maze *maze, const struct carving *plan, struct maze_log *log);

#endif

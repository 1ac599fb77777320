#include "monkeymaze/world/level.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/memory.h"

const char *const gate_letters[] = {"A", "B", "C", "D"};

bool level_accepts_size(uint32_t width, uint32_t height, struct error *error)
{
    const uint32_t rooms = width * height;
    if (rooms >= LEVEL_ROOMS_MIN && rooms <= LEVEL_ROOMS_MAX)
        return true;
    return error_set(
        error, "a level has from %d to %d rooms (256x256), and %" PRIu32 "x%" PRIu32 " is %" PRIu32,
        LEVEL_ROOMS_MIN, LEVEL_ROOMS_MAX, width, height, rooms);
}

bool level_accepts_maze(const struct maze *maze, struct error *error)
{
    if (!level_accepts_size(maze->width, maze->height, error))
        return false;
    struct flood *flood = flood_new(maze);
    flood_within(flood, maze->start, FLOOD_FAR);
    const bool has_way_out = flood_nearest_exit(flood) != NO_ROOM;
    const uint32_t reachable = flood->count;
    flood_free(flood);
    if (!has_way_out)
        return error_set(error, "this maze cannot be finished: no way leads from start to exit");
    if (reachable < LEVEL_ROOMS_MIN)
        return error_set(error, "a level needs %d rooms that can be reached, and this has %" PRIu32,
                         LEVEL_ROOMS_MIN, reachable);
    return true;
}

struct level *level_new(struct conditions conditions, struct maze *maze, struct cast *cast)
{
    struct level *level = mem_alloc(1, sizeof *level);
    level->conditions = conditions;
    level->maze = maze;
    level->cast = cast;
    level->ground = mem_alloc(maze_room_count(maze), sizeof *level->ground);
    struct flood *flood = flood_new(maze);
    flood_within(flood, maze->start, FLOOD_FAR);
    level->exit = flood_nearest_exit(flood);
    flood_within(flood, maze->start, cast->rules.level.safe_distance);
    for (uint32_t i = 0; i < flood->count; i++)
        level->ground[flood->reached[i]] = GROUND_SAFE;
    flood_free(flood);
    return level;
}

void level_free(struct level *level)
{
    if (!level)
        return;
    level_clear_posts(level);
    free(level->ground);
    cast_free(level->cast);
    maze_free(level->maze);
    free(level);
}

struct post *level_add_post(struct level *level, uint32_t kind, uint32_t room)
{
    level->posts = mem_extend(level->posts, level->monster_count, sizeof *level->posts);
    struct post *post = &level->posts[level->monster_count++];
    *post = (struct post){.kind = kind, .room = room};
    return post;
}

void level_clear_posts(struct level *level)
{
    for (uint32_t i = 0; i < level->monster_count; i++)
        free(level->posts[i].route);
    level->monster_count = 0;
    free(level->posts);
    level->posts = NULL;
}

void post_add_leg(struct post *post, enum direction way, bool waypoint)
{
    post->route = mem_extend(post->route, post->length, sizeof *post->route);
    post->route[post->length++] = (struct leg){(uint8_t)way, waypoint};
}

void level_set_ground(struct level *level, uint32_t room, enum thing thing)
{
    level->ground[room] &= GROUND_SAFE;
    if (thing != NO_THING)
        level->ground[room] |= (uint8_t)GROUND_BIT(thing);
}

uint32_t level_gate_at(const struct level *level, uint32_t room, enum direction side)
{
    for (uint32_t i = 0; i < level->gate_count; i++) {
        const struct gate *gate = &level->gates[i];
        const uint32_t beyond = maze_step(level->maze, gate->room, gate->side);
        if ((room == gate->room && side == gate->side) ||
            (room == beyond && side == direction_opposite(gate->side)))
            return i;
    }
    return NO_GATE;
}

bool level_has_plate(const struct level *level, uint32_t room, uint32_t letter)
{
    for (uint32_t i = 0; i < level->plate_count; i++)
        if (level->plates[i].room == room && level->plates[i].letter == letter)
            return true;
    return false;
}

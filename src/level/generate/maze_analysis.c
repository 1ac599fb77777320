/* Grows the bushes, and finds the rooms in which the monkey, monsters and gems may be placed. */
#include "generator.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/maze/halls.h"
#include "monkeymaze/world/sight.h"

void room_list_add(struct room_list *list, uint32_t room)
{
    list->rooms = mem_extend(list->rooms, list->count, sizeof *list->rooms);
    list->rooms[list->count++] = room;
}

static void grow_bushes(struct level *level, const struct flood *reachable)
{
    struct rng rng = rng_seeded(level->conditions.seed, RNG_BUSHES, 0);
    for (uint32_t i = 0; i < reachable->count; i++) {
        const uint32_t room = reachable->reached[i];
        if (maze_room(level->maze, room)->exit_count == 1 && !level->ground[room] &&
            !maze_is_exit(level->maze, room) &&
            rng_below(&rng, 100) < level_rules(level)->level.bush_percent)
            level_set_ground(level, room, THING_BUSH);
    }
}

/* A hall without a pillar may get a bush instead. The bush is never at the hall's edge, where it
 * could block a doorway for patrols. */
static void grow_bushes_in_halls(struct level *level, const struct carving *carving)
{
    struct hall halls[HALLS_MAX];
    const uint32_t count = halls_plan(carving, halls);
    struct rng rng = rng_seeded(level->conditions.seed, RNG_BUSHES, 1);
    for (uint32_t i = 0; i < count; i++) {
        const struct hall *hall = &halls[i];
        if (hall->pillar_room != NO_ROOM || hall->width < 3 || hall->height < 3)
            continue;
        const uint32_t x = hall->x + 1 + rng_below(&rng, hall->width - 2);
        const uint32_t y = hall->y + 1 + rng_below(&rng, hall->height - 2);
        if (rng_below(&rng, 100) < level_rules(level)->level.bush_percent)
            level_set_ground(level, y * level->maze->width + x, THING_BUSH);
    }
}

static void bar_views_of(struct maze_analysis *analysis, const struct maze *maze, uint32_t room,
                         uint32_t sight)
{
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        const struct gaze gaze = {.room = room, .facing = way, .reach = sight};
        uint32_t viewpoints[SIGHT_ROOMS_MAX];
        const uint32_t count = sight_cast(maze, gaze, viewpoints);
        for (uint32_t i = 1; i < count; i++)
            analysis->barred[viewpoints[i]] = true;
    }
}

/* Marks the rooms that patrols avoid: bushes, the vault, and any room from which a monster could
 * look straight into a safe room or hear a step in one. */
static void bar_rooms(struct maze_analysis *analysis, const struct level *level,
                      const struct monster_counts *counts)
{
    const struct rules *rules = level_rules(level);
    uint32_t sight = 0;
    uint32_t hearing = 0;
    for (uint32_t kind = 0; kind < rules->kind_count; kind++) {
        if (counts->of_kind[kind] > 0) {
            sight = larger(sight, rules->kinds[kind].sight + level_difficulty(level)->extra_sight);
            hearing = larger(hearing, rules->kinds[kind].hearing);
        }
    }
    analysis->barred = mem_copy(level->ground, maze_room_count(level->maze));
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++)
        analysis->barred[room] &= ground_without_patrols();
    if (analysis->vault != NO_ROOM)
        analysis->barred[analysis->vault] = true;
    for (uint32_t i = 0; i < analysis->from_start->count; i++) {
        const uint32_t room = analysis->from_start->reached[i];
        if (flood_distance(analysis->from_start, room) > rules->level.safe_distance + hearing)
            break;
        analysis->barred[room] = true;
        if (level->ground[room] & GROUND_SAFE)
            bar_views_of(analysis, level->maze, room, sight);
    }
}

static bool has_free_neighbour(const struct maze_analysis *analysis, const struct maze *maze,
                               uint32_t room)
{
    const struct room *sides = maze_room(maze, room);
    for (uint8_t i = 0; i < sides->exit_count; i++)
        if (!analysis->barred[maze_step(maze, room, sides->exits[i])])
            return true;
    return false;
}

/* A maze without a junction gets no monsters, because the player could not get past them. */
static void list_posts(struct maze_analysis *analysis, const struct maze *maze,
                       const uint8_t *ground)
{
    for (uint32_t i = 0; i < analysis->from_start->count; i++) {
        const uint32_t room = analysis->from_start->reached[i];
        if (!ground[room] && !maze_is_exit(maze, room))
            room_list_add(&analysis->bare, room);
        analysis->has_junction |= maze_room(maze, room)->exit_count > 2;
        if (!analysis->barred[room] && !maze_is_exit(maze, room) &&
            has_free_neighbour(analysis, maze, room))
            room_list_add(&analysis->posts, room);
    }
    analysis->capacity = analysis->has_junction
                             ? smaller(analysis->posts.count / POSTS_PER_MONSTER, MONSTERS_MAX)
                             : 0;
}

static uint32_t remoteness(const struct maze_analysis *analysis, uint32_t room)
{
    return smaller(flood_distance(analysis->from_start, room),
                   flood_distance(analysis->from_exit, room));
}

static void list_homes(struct maze_analysis *analysis)
{
    const struct flood *reachable = analysis->from_start;
    uint32_t most = 0;
    for (uint32_t i = 0; i < reachable->count; i++)
        most = larger(most, remoteness(analysis, reachable->reached[i]));
    for (uint32_t i = 0; i < reachable->count; i++)
        if (remoteness(analysis, reachable->reached[i]) * 3 >= most * 2)
            room_list_add(&analysis->homes, reachable->reached[i]);
}

void maze_analysis_make(struct maze_analysis *analysis, struct level *level,
                        const struct recipe *recipe, const struct monster_counts *counts)
{
    const struct maze *maze = level->maze;
    *analysis = (struct maze_analysis){
        .from_start = flood_new(maze), .from_exit = flood_new(maze), .vault = NO_ROOM};
    flood_within(analysis->from_start, maze->start, FLOOD_FAR);
    flood_within(analysis->from_exit, level->exit, FLOOD_FAR);
    grow_bushes(level, analysis->from_start);
    grow_bushes_in_halls(level, &recipe->carving);
    if (recipe->generator.has_vault)
        vault_build(level, analysis);
    bar_rooms(analysis, level, counts);
    list_posts(analysis, maze, level->ground);
    list_homes(analysis);
}

void maze_analysis_release(struct maze_analysis *analysis)
{
    flood_free(analysis->from_start);
    flood_free(analysis->from_exit);
    free(analysis->barred);
    free(analysis->homes.rooms);
    free(analysis->posts.rooms);
    free(analysis->bare.rooms);
}

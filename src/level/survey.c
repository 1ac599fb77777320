#include "survey.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/maze/halls.h"
#include "monkeymaze/world/sight.h"
#include "vault.h"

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
            level->ground[room] = GROUND_BUSH;
    }
}

/* A hall without a pillar may have a bush instead. It is never on the edge, where it could keep
 * patrols out of a door. */
static void grow_bushes_in_halls(struct level *level)
{
    struct hall halls[HALLS_MAX];
    const uint32_t count = halls_plan(&level->recipe->carving, halls);
    struct rng rng = rng_seeded(level->conditions.seed, RNG_BUSHES, 1);
    for (uint32_t i = 0; i < count; i++) {
        const struct hall *hall = &halls[i];
        if (hall->pillar_room != NO_ROOM || hall->width < 3 || hall->height < 3)
            continue;
        const uint32_t x = hall->x + 1 + rng_below(&rng, hall->width - 2);
        const uint32_t y = hall->y + 1 + rng_below(&rng, hall->height - 2);
        if (rng_below(&rng, 100) < level_rules(level)->level.bush_percent)
            level->ground[y * level->maze->width + x] |= GROUND_BUSH;
    }
}

static void bar_views_of(struct survey *survey, const struct maze *maze, uint32_t room,
                         uint32_t sight)
{
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        const struct gaze gaze = {.room = room, .facing = way, .reach = sight};
        uint32_t viewpoints[SIGHT_ROOMS_MAX];
        const uint32_t count = sight_cast(maze, gaze, viewpoints);
        for (uint32_t i = 1; i < count; i++)
            survey->barred[viewpoints[i]] = true;
    }
}

/* Besides bushes, patrols keep out of each room from which they would look straight at a safe one,
 * or hear a step in it. */
static void bar_rooms(struct survey *survey, const struct level *level, const struct roster *roster)
{
    const struct rules *rules = level_rules(level);
    uint32_t sight = 0;
    uint32_t hearing = 0;
    for (uint32_t kind = 0; kind < rules->kind_count; kind++) {
        if (roster->of_kind[kind] > 0) {
            sight = larger(sight, rules->kinds[kind].sight + level_difficulty(level)->extra_sight);
            hearing = larger(hearing, rules->kinds[kind].hearing);
        }
    }
    survey->barred = mem_copy(level->ground, maze_room_count(level->maze));
    if (survey->vault != NO_ROOM)
        survey->barred[survey->vault] = true;
    for (uint32_t i = 0; i < survey->from_start->count; i++) {
        const uint32_t room = survey->from_start->reached[i];
        if (flood_distance(survey->from_start, room) > rules->level.safe_distance + hearing)
            break;
        survey->barred[room] = true;
        if (level->ground[room] & GROUND_SAFE)
            bar_views_of(survey, level->maze, room, sight);
    }
}

static bool has_free_neighbour(const struct survey *survey, const struct maze *maze, uint32_t room)
{
    const struct room *sides = maze_room(maze, room);
    for (uint8_t i = 0; i < sides->exit_count; i++)
        if (!survey->barred[maze_step(maze, room, sides->exits[i])])
            return true;
    return false;
}

/* Without a junction there is no getting past anyone, so a single corridor has no monsters. */
static void list_posts(struct survey *survey, const struct maze *maze, const uint8_t *ground)
{
    for (uint32_t i = 0; i < survey->from_start->count; i++) {
        const uint32_t room = survey->from_start->reached[i];
        if (!ground[room] && !maze_is_exit(maze, room))
            room_list_add(&survey->bare, room);
        survey->has_junction |= maze_room(maze, room)->exit_count > 2;
        if (!survey->barred[room] && !maze_is_exit(maze, room) &&
            has_free_neighbour(survey, maze, room))
            room_list_add(&survey->posts, room);
    }
    survey->capacity =
        survey->has_junction ? smaller(survey->posts.count / POSTS_PER_MONSTER, MONSTERS_MAX) : 0;
}

static uint32_t remoteness(const struct survey *survey, uint32_t room)
{
    return smaller(flood_distance(survey->from_start, room),
                   flood_distance(survey->from_exit, room));
}

static void list_homes(struct survey *survey)
{
    const struct flood *reachable = survey->from_start;
    uint32_t most = 0;
    for (uint32_t i = 0; i < reachable->count; i++)
        most = larger(most, remoteness(survey, reachable->reached[i]));
    for (uint32_t i = 0; i < reachable->count; i++)
        if (remoteness(survey, reachable->reached[i]) * 3 >= most * 2)
            room_list_add(&survey->homes, reachable->reached[i]);
}

void survey_make(struct survey *survey, struct level *level, const struct roster *roster)
{
    const struct maze *maze = level->maze;
    *survey = (struct survey){
        .from_start = flood_new(maze), .from_exit = flood_new(maze), .vault = NO_ROOM};
    flood_within(survey->from_start, maze->start, FLOOD_FAR);
    flood_within(survey->from_exit, level->exit, FLOOD_FAR);
    grow_bushes(level, survey->from_start);
    grow_bushes_in_halls(level);
    if (level->recipe->staging.has_vault)
        vault_build(level, survey);
    bar_rooms(survey, level, roster);
    list_posts(survey, maze, level->ground);
    list_homes(survey);
}

void survey_release(struct survey *survey)
{
    flood_free(survey->from_start);
    flood_free(survey->from_exit);
    free(survey->barred);
    free(survey->homes.rooms);
    free(survey->posts.rooms);
    free(survey->bare.rooms);
}

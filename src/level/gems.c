#include "gems.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/sight.h"

enum {
    ROOMS_PER_GEM = 10,
    APART = 10, /* in rooms: farther from the path and the other gems than this is no better */
    LIGHT_WORTH = 8,
    LUCK = 3,
};

uint32_t gems_that_fit(const struct survey *survey)
{
    return smaller(survey->bare.count / ROOMS_PER_GEM, GEMS_MAX);
}

static void mark_light(const struct maze *maze, struct gaze gaze, bool *is_lit)
{
    uint32_t rooms[SIGHT_ROOMS_MAX];
    const uint32_t count = sight_cast(maze, gaze, rooms);
    for (uint32_t i = 0; i < count; i++)
        is_lit[rooms[i]] = true;
}

/* For each room, whether a monster that goes about its business ever lights it. The caller frees.
 */
static bool *find_light(const struct level *level)
{
    bool *is_lit = mem_alloc(maze_room_count(level->maze), sizeof *is_lit);
    for (uint32_t i = 0; i < level->monster_count; i++) {
        const struct post *post = &level->posts[i];
        const struct kind *kind = &level_rules(level)->kinds[post->kind];
        struct gaze gaze = {post->room, post->facing, kind->sight, kind->width};
        mark_light(level->maze, gaze, is_lit);
        for (uint32_t leg = 0; leg < post->length; leg++) {
            gaze.facing = post->route[leg].way;
            mark_light(level->maze, gaze, is_lit);
            gaze.room = maze_step(level->maze, gaze.room, gaze.facing);
        }
    }
    return is_lit;
}

/* Lowers each room's distance to that from `room`. */
static void note_nearness(struct flood *flood, uint32_t room, uint8_t *distances)
{
    flood_within(flood, room, APART);
    for (uint32_t i = 0; i < flood->count; i++) {
        const uint32_t near = flood->reached[i];
        distances[near] = (uint8_t)smaller(distances[near], flood_distance(flood, near));
    }
}

static void note_path(const struct level *level, const struct flood *from_end, struct flood *flood,
                      uint8_t *distances)
{
    uint32_t room = level->monkey_home;
    for (;;) {
        note_nearness(flood, room, distances);
        const enum direction way = flood_way_back(from_end, room);
        if (way == NO_DIRECTION)
            return;
        room = maze_step(level->maze, room, way);
    }
}

static uint32_t choose_room(const struct room_list *rooms, const uint8_t *distances,
                            const bool *is_lit, const bool *is_taken, struct rng *rng)
{
    uint32_t chosen = NO_ROOM;
    uint32_t best = 0;
    const uint32_t first = rng_below(rng, rooms->count);
    for (uint32_t i = 0; i < rooms->count; i++) {
        const uint32_t room = rooms->rooms[(first + i) % rooms->count];
        uint32_t worth = 1 + distances[room] + rng_below(rng, LUCK);
        if (is_lit[room] && distances[room] > 1)
            worth += LIGHT_WORTH;
        if (!is_taken[room] && worth > best) {
            chosen = room;
            best = worth;
        }
    }
    return chosen;
}

void gems_scatter(struct level *level, const struct survey *survey, uint32_t count, struct rng rng)
{
    level->gem_count = 0;
    if (count == 0)
        return;
    const uint32_t rooms = maze_room_count(level->maze);
    bool *is_lit = find_light(level);
    bool *is_taken = mem_alloc(rooms, sizeof *is_taken);
    is_taken[level->monkey_home] = true;
    for (uint32_t i = 0; i < level->monster_count; i++)
        is_taken[level->posts[i].room] = true;
    uint8_t *distances = mem_alloc(rooms, sizeof *distances);
    for (uint32_t room = 0; room < rooms; room++)
        distances[room] = APART;
    struct flood *flood = flood_new(level->maze);
    note_path(level, survey->from_start, flood, distances);
    note_path(level, survey->from_exit, flood, distances);
    while (level->gem_count < count) {
        const uint32_t room = choose_room(&survey->bare, distances, is_lit, is_taken, &rng);
        is_taken[room] = true;
        note_nearness(flood, room, distances);
        uint32_t slot = level->gem_count++;
        while (slot > 0 && level->gems[slot - 1] > room) {
            level->gems[slot] = level->gems[slot - 1];
            slot--;
        }
        level->gems[slot] = room;
    }
    flood_free(flood);
    free(distances);
    free(is_taken);
    free(is_lit);
}

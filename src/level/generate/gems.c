/* Places gems where they are a risk: away from the shortest path, far apart, and in rooms that
 * monsters light. */
#include "generator.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/senses.h"

enum {
    ROOMS_PER_GEM = 10, /* Only the rooms in `analysis->bare` count. */
    APART = 18,         /* A greater distance from the path or from other gems scores no higher. */
    LIGHT_WORTH = 6,
    LUCK = 4,
};

bool gems_count(const struct level *level, const struct maze_analysis *analysis, uint32_t asked,
                uint32_t *count, struct error *error)
{
    const uint32_t fit = smaller(analysis->bare.count / ROOMS_PER_GEM, GEMS_MAX);
    *count = asked == GEMS_USUAL ? smaller(level_rules(level)->level.gems, fit) : asked;
    if (*count <= fit)
        return true;
    return error_set(error,
                     "--gems %" PRIu32 " does not fit: each needs %d of the %" PRIu32
                     " rooms that are no bush, exit or shelter, so this maze has room for %" PRIu32,
                     asked, ROOMS_PER_GEM, analysis->bare.count, fit);
}

static void mark_light(const struct level *level, struct gaze gaze, bool *is_lit)
{
    uint32_t rooms[LIT_ROOMS_MAX];
    const struct light light = senses_light_of_gaze(level, gaze);
    const uint32_t count = light_find_middles(level->maze, &light, rooms);
    for (uint32_t i = 0; i < count; i++)
        is_lit[rooms[i]] = true;
}

/* Returns a flag for each room that says whether an undisturbed monster ever lights it. The caller
 * frees the array. */
static bool *find_light(const struct level *level)
{
    bool *is_lit = mem_alloc(maze_room_count(level->maze), sizeof *is_lit);
    for (uint32_t i = 0; i < level->monster_count; i++) {
        const struct post *post = &level->posts[i];
        const struct kind *kind = &level_rules(level)->kinds[post->kind];
        struct gaze gaze = {post->room, post->facing, kind->sight, kind->width};
        mark_light(level, gaze, is_lit);
        for (uint32_t leg = 0; leg < post->length; leg++) {
            gaze.facing = post->route[leg].way;
            mark_light(level, gaze, is_lit);
            gaze.room = maze_step(level->maze, gaze.room, gaze.facing);
        }
    }
    return is_lit;
}

/* Lowers each room's entry in `distances` to its distance from `room`, if that is less. */
static void note_nearness(struct flood *flood, uint32_t room, uint8_t *distances)
{
    flood_within(flood, room, APART);
    for (uint32_t i = 0; i < flood->count; i++) {
        const uint32_t near = flood->reached[i];
        distances[near] = (uint8_t)smaller(distances[near], flood_distance(flood, near));
    }
}

/* The facts about each room that decide how good it is for a gem. */
struct room_facts {
    uint8_t *from_path, *from_gems; /* at most APART */
    bool *is_lit, *is_taken;
    struct flood *flood;
};

/* Returns how many rooms a detour through `room` adds to the walk from the origin of `from_end` to
 * the monkey. */
static uint32_t extra_walk(const struct flood *from_end, const struct flood *from_monkey,
                           uint32_t room)
{
    const uint32_t monkey_home = from_monkey->reached[0];
    return flood_distance(from_end, room) + flood_distance(from_monkey, room) -
           flood_distance(from_end, monkey_home);
}

/* Measures distance from the path by the length of the detour, so a room on another equally short
 * path has distance 0. */
static void measure_from_path(const struct level *level, const struct maze_analysis *analysis,
                              const struct room_facts *facts)
{
    struct flood *from_monkey = facts->flood;
    flood_within(from_monkey, level->monkey_home, FLOOD_FAR);
    for (uint32_t i = 0; i < from_monkey->count; i++) {
        const uint32_t room = from_monkey->reached[i];
        const uint32_t there_and_back = smaller(extra_walk(analysis->from_start, from_monkey, room),
                                                extra_walk(analysis->from_exit, from_monkey, room));
        facts->from_path[room] = (uint8_t)smaller(there_and_back / 2, APART);
    }
}

static struct room_facts room_facts_of(const struct level *level,
                                       const struct maze_analysis *analysis)
{
    const uint32_t rooms = maze_room_count(level->maze);
    const struct room_facts facts = {
        .from_path = mem_alloc(rooms, 1),
        .from_gems = memset(mem_alloc(rooms, 1), APART, rooms),
        .is_lit = find_light(level),
        .is_taken = mem_alloc(rooms, sizeof(bool)),
        .flood = flood_new(level->maze),
    };
    measure_from_path(level, analysis, &facts);
    facts.is_taken[level->monkey_home] = true;
    for (uint32_t i = 0; i < level->monster_count; i++)
        facts.is_taken[level->posts[i].room] = true;
    for (uint32_t i = 0; i < level->plate_count; i++)
        facts.is_taken[level->plates[i].room] = true;
    return facts;
}

static void room_facts_release(const struct room_facts *facts)
{
    free(facts->from_path);
    free(facts->from_gems);
    free(facts->is_lit);
    free(facts->is_taken);
    flood_free(facts->flood);
}

/* Returns the room's score for a gem. It is 0 if the room is taken, and 1 if it is too far from the
 * path. */
static uint32_t score_room(const struct room_facts *facts, uint32_t room, uint32_t farthest,
                           struct rng *rng)
{
    const uint32_t luck = rng_below(rng, LUCK);
    if (facts->is_taken[room])
        return 0;
    if (facts->from_path[room] > farthest)
        return 1;
    const uint32_t apart = smaller(facts->from_path[room] + 1u, facts->from_gems[room]);
    const uint32_t light = facts->is_lit[room] && apart > 2 ? LIGHT_WORTH : 0;
    return 2 + apart + light + luck;
}

static uint32_t choose_room(const struct room_list *rooms, const struct room_facts *facts,
                            uint32_t farthest, struct rng *rng)
{
    uint32_t chosen = NO_ROOM;
    uint32_t best = 0;
    for (uint32_t i = 0; i < rooms->count; i++) {
        const uint32_t worth = score_room(facts, rooms->rooms[i], farthest, rng);
        if (worth > best) {
            chosen = rooms->rooms[i];
            best = worth;
        }
    }
    return chosen;
}

/* Gems are kept in reading order, which is their order in a level file. */
static void add_gem(struct level *level, uint32_t room)
{
    uint32_t slot = level->gem_count++;
    while (slot > 0 && level->gems[slot - 1] > room) {
        level->gems[slot] = level->gems[slot - 1];
        slot--;
    }
    level->gems[slot] = room;
}

void gems_scatter(struct level *level, const struct maze_analysis *analysis, uint32_t count,
                  uint32_t farthest, struct rng rng)
{
    level->gem_count = 0;
    if (count == 0)
        return;
    const struct room_facts facts = room_facts_of(level, analysis);
    while (level->gem_count < count) {
        const bool is_for_vault = level->gem_count == 0 && analysis->vault != NO_ROOM;
        const uint32_t room =
            is_for_vault ? analysis->vault : choose_room(&analysis->bare, &facts, farthest, &rng);
        facts.is_taken[room] = true;
        note_nearness(facts.flood, room, facts.from_gems);
        add_gem(level, room);
    }
    room_facts_release(&facts);
}

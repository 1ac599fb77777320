#include "goals.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

enum { FREE_GEMS = 3, GOAL_WORTH = 16 };

static void list_gems(struct goals *goals, const struct level *level, const struct world *world,
                      struct flood *flood)
{
    uint32_t listed = world->player.gems;
    uint32_t from = world->player.body.at.room;
    while (listed != (1u << level->gem_count) - 1) {
        flood_within(flood, from, FLOOD_FAR);
        uint32_t nearest = 0;
        uint32_t least = FLOOD_FAR;
        for (uint32_t gem = 0; gem < level->gem_count; gem++) {
            const uint32_t distance = flood_distance(flood, level->gems[gem]);
            if (!(listed & (1u << gem)) && distance <= least) {
                nearest = gem;
                least = distance;
            }
        }
        listed |= 1u << nearest;
        from = level->gems[nearest];
        goals->rooms[goals->count++] = from;
    }
    goals->gem_count = goals->count;
}

/* Returns whether a set of goals, given as bits, is a stage. A set may contain a gem only if it
 * contains all the earlier gems that have a fixed order. */
static bool is_stage(const struct goals *goals, uint32_t set)
{
    const uint32_t gems = set & ((1u << goals->gem_count) - 1);
    for (uint32_t gem = 0; gem + FREE_GEMS < goals->gem_count; gem++)
        if (!(gems & (1u << gem)))
            return gems >> gem == 0;
    return true;
}

static void list_stages(struct goals *goals)
{
    uint32_t sets[STAGES_MAX] = {0};
    uint8_t stage_of[1 << GOALS_MAX] = {0};
    for (uint32_t set = 0; set < 1u << goals->count; set++) {
        stage_of[set] = (uint8_t)goals->stage_count;
        if (is_stage(goals, set))
            sets[goals->stage_count++] = set;
    }
    const bool wants_key = goals->count > goals->gem_count;
    for (uint32_t stage = 0; stage < goals->stage_count; stage++) {
        const bool lacks_key = wants_key && !(sets[stage] & (1u << goals->gem_count));
        if (lacks_key || stage + 1 == goals->stage_count)
            goals->at_exit |= 1u << stage;
        for (uint32_t goal = 0; goal < goals->count; goal++) {
            const uint32_t more = sets[stage] | (1u << goal);
            goals->after[stage][goal] = is_stage(goals, more) ? stage_of[more] : (uint8_t)stage;
        }
    }
}

/* Lowers each of a stage's distances to the distance to the flood's origin plus `onward`, if that
 * is shorter. */
static void allow_way(const struct goals *goals, uint32_t stage, const struct flood *flood,
                      uint32_t onward)
{
    const uint32_t rooms = maze_room_count(goals->maze);
    uint32_t *left = goals->rooms_left + (size_t)stage * rooms;
    for (uint32_t room = 0; room < rooms; room++) {
        const uint32_t distance = smaller(flood_distance(flood, room), LEVEL_ROOMS_MAX);
        left[room] = smaller(left[room], distance + onward);
    }
}

/* A stage leads only to later ones, so they are measured from the last to the first. */
static void measure(struct goals *goals, const struct level *level, struct flood *to_exit)
{
    const uint32_t rooms = maze_room_count(goals->maze);
    const uint32_t last = goals->stage_count - 1;
    goals->rooms_left = mem_alloc((size_t)goals->stage_count * rooms, sizeof *goals->rooms_left);
    for (uint32_t i = 0; i < goals->stage_count * rooms; i++) {
        const bool is_win = i >= last * rooms && maze_is_exit(goals->maze, i - last * rooms);
        goals->rooms_left[i] = is_win ? 0 : FLOOD_FAR;
    }
    flood_within(to_exit, level->exit, FLOOD_FAR);
    allow_way(goals, last, to_exit, 0);
    struct flood *to_goal[GOALS_MAX];
    for (uint32_t goal = 0; goal < goals->count; goal++) {
        to_goal[goal] = flood_new(goals->maze);
        flood_within(to_goal[goal], goals->rooms[goal], FLOOD_FAR);
    }
    for (uint32_t from_last = 1; from_last <= last; from_last++) {
        const uint32_t stage = last - from_last;
        for (uint32_t goal = 0; goal < goals->count; goal++) {
            const uint32_t next = goals->after[stage][goal];
            if (next != stage)
                allow_way(goals, stage, to_goal[goal],
                          GOAL_WORTH + goals_rooms_left(goals, next, goals->rooms[goal]));
        }
    }
    for (uint32_t goal = 0; goal < goals->count; goal++)
        flood_free(to_goal[goal]);
}

struct goals goals_of(const struct level *level, const struct world *world, bool is_greedy)
{
    struct goals goals = {.maze = level->maze};
    struct flood *flood = flood_new(level->maze);
    if (is_greedy)
        list_gems(&goals, level, world, flood);
    if (!world->player.has_key)
        goals.rooms[goals.count++] = level->monkey_home;
    list_stages(&goals);
    measure(&goals, level, flood);
    flood_free(flood);
    return goals;
}

void goals_release(struct goals *goals)
{
    free(goals->rooms_left);
}

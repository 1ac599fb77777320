/* Tests the obstacles of an expedition's floors. */
#include <stdlib.h>

#include "monkeymaze/level/make.h"
#include "monkeymaze/modes/expedition/expedition.h"
#include "monkeymaze/puzzle/floor.h"
#include "monkeymaze/world/senses.h"
#include "support/test.h"

enum { WIDTH = 19, HEIGHT = 10, ROOMS = WIDTH * HEIGHT };

/* Spreads from the start without passing a gate or a monster, and returns whether that reaches both
 * the key and the exit. */
static bool has_open_way(const struct level *level)
{
    const struct maze *maze = level->maze;
    uint8_t reached[ROOMS] = {0};
    uint8_t occupied[ROOMS] = {0};
    uint32_t queue[ROOMS] = {maze->start};
    uint32_t count = 1;
    reached[maze->start] = true;
    for (uint32_t i = 0; i < level->monster_count; i++)
        occupied[level->posts[i].room] = true;
    for (uint32_t i = 0; i < count; i++) {
        for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
            if (!maze_is_open(maze, queue[i], way) ||
                level_gate_at(level, queue[i], way) != NO_GATE)
                continue;
            const uint32_t next = maze_step(maze, queue[i], way);
            if (!reached[next] && !occupied[next])
                queue[count++] = next;
            reached[next] = true;
        }
    }
    return reached[level->monkey_home] && reached[level->exit];
}

TEST_EACH(an_obstacle_blocks_every_route_through_a_maze_with_loops, OBSTACLE_COUNT - 1)
{
    const enum floor_obstacle obstacle = (enum floor_obstacle)(_i + 1);
    uint32_t with_several_parts = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct recipe recipe = recipe_default();
        recipe.carving.seed = seed;
        recipe.carving.width = WIDTH;
        recipe.carving.height = HEIGHT;
        recipe.carving.braid = 70;
        const struct level_bundle bundle = level_make_empty(&recipe, NULL);
        struct level *level = bundle.level;
        level->monkey_home = WIDTH - 1;
        ck_assert(has_open_way(level));
        ck_assert(puzzle_place_obstacle(level, obstacle, &(struct rng){seed}));
        ck_assert_int_eq(puzzle_find_obstacle(level), obstacle);
        ck_assert(!has_open_way(level));
        with_several_parts += level->gate_count > 1 || level->monster_count > 1;
        level_bundle_free(bundle);
    }
    ck_assert_uint_gt(with_several_parts, 0);
}

static bool pilot_wins(const struct level *level, struct solve_request request)
{
    struct budget budget = {.nodes = PILOT_NODES, .progress = &(struct progress){0}};
    struct pilot_route found;
    const enum verdict verdict = pilot_solve(level, request, &budget, &found);
    moves_release(&found.moves);
    return verdict == PILOT_WON;
}

static bool is_start_watched(const struct level *level)
{
    struct world *world = world_new(level);
    bool is_watched = false;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        uint32_t rooms[LIT_ROOMS_MAX];
        for (uint32_t i = senses_watched(level, world, who, rooms); i > 0; i--)
            is_watched |= (level->ground[rooms[i - 1]] & GROUND_SAFE) != 0;
    }
    free(world);
    return is_watched;
}

TEST_EACH(a_player_who_has_spent_everything_can_clear_each_obstacle, DIFFICULTY_COUNT)
{
    const struct recipe options = expedition_options("7", (enum difficulty)_i);
    struct expedition expedition = expedition_start(&options);
    for (; expedition.floor_count < FLOOR_COUNT; expedition.floor_count++) {
        const struct level_bundle bundle =
            expedition_make_floor(&expedition, &(struct progress){0});
        const struct level *level = bundle.level;
        const bool has_obstacle = puzzle_find_obstacle(level) != NO_OBSTACLE;
        ck_assert_int_eq(has_obstacle, expedition.floor_count >= 2);
        ck_assert_int_eq(pilot_wins(level, (struct solve_request){.without = TOOL_AIDS}),
                         !has_obstacle);
        ck_assert(
            pilot_wins(level, (struct solve_request){.is_greedy = true, .without = ECHOES_ONLY}));
        ck_assert(!is_start_watched(level));
        level_bundle_free(bundle);
        expedition.floors[expedition.floor_count] =
            (struct floor_result){.score.stars = STAR_WON, .left.lives = 1};
    }
}

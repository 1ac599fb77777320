/* Tests how halls are placed and cleared. */
#include "monkeymaze/maze/halls.h"

#include "fixture.h"

enum { TRIALS = 400 };

/* Every size from 1x1 to 30x20 may come up, with up to 9 halls. */
static struct carving trial_plan(uint32_t trial)
{
    struct rng rng = {trial};
    struct carving plan = {.seed = trial, .strategy = strategy_at(trial % strategy_count())};
    plan.width = 1 + rng_below(&rng, 30);
    plan.height = 1 + rng_below(&rng, 20);
    plan.braid = rng_below(&rng, 101);
    plan.halls = 1 + rng_below(&rng, 9);
    return plan;
}

static uint32_t count_halls(uint32_t width, uint32_t height, uint32_t wanted)
{
    struct hall halls[HALLS_MAX];
    return halls_plan(&(struct carving){.width = width, .height = height, .halls = wanted}, halls);
}

TEST(there_are_as_many_halls_as_fit)
{
    ck_assert_uint_eq(count_halls(19, 10, 0), 0);
    ck_assert_uint_eq(count_halls(19, 10, 1), 1);
    ck_assert_uint_eq(count_halls(19, 10, 50), 7);
    ck_assert_uint_eq(count_halls(9, 6, 3), 1);
    ck_assert_uint_eq(count_halls(7, 4, 3), 1);
    ck_assert_uint_eq(count_halls(4, 4, 3), 0);
    ck_assert_uint_eq(count_halls(100, 1, 3), 0);
    ck_assert_uint_eq(count_halls(4, MAZE_SIDE_MAX, 3), 3);
    ck_assert_uint_eq(count_halls(MAZE_SIDE_MAX, MAZE_SIDE_MAX, UINT32_MAX), HALLS_MAX);
}

TEST(the_default_size_always_has_three_full_halls_and_some_have_cover)
{
    uint32_t pillars = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        const struct carving plan = {.seed = seed, .width = 19, .height = 10, .halls = 3};
        struct hall halls[HALLS_MAX];
        ck_assert_uint_eq(halls_plan(&plan, halls), 3);
        for (uint32_t i = 0; i < 3; i++) {
            ck_assert(halls[i].width == 4 || halls[i].width == 5);
            ck_assert(halls[i].height == 3 || halls[i].height == 4);
            if (halls[i].pillar_room != NO_ROOM)
                pillars++;
        }
    }
    ck_assert_double_eq_tol(pillars / (3.0 * TRIALS), 2.0 / 3, 0.05);
}

static bool have_a_room_between(struct hall a, struct hall b)
{
    return a.x + a.width < b.x || b.x + b.width < a.x || a.y + a.height < b.y ||
           b.y + b.height < a.y;
}

TEST(halls_lie_inside_the_maze_and_away_from_the_start_and_each_other)
{
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        const struct carving plan = trial_plan(trial);
        struct hall halls[HALLS_MAX];
        const uint32_t count = halls_plan(&plan, halls);
        for (uint32_t i = 0; i < count; i++) {
            ck_assert_uint_le(halls[i].x + halls[i].width, plan.width);
            ck_assert_uint_le(halls[i].y + halls[i].height, plan.height);
            ck_assert(halls[i].x >= 4 || halls[i].y >= 3);
            for (uint32_t other = 0; other < i; other++)
                ck_assert(have_a_room_between(halls[i], halls[other]));
        }
    }
}

TEST(halls_are_spread_over_a_large_maze)
{
    const struct carving plan = {.width = 100, .height = 100, .halls = 16};
    struct hall halls[HALLS_MAX];
    uint32_t in_quarter[2][2] = {{0}};
    ck_assert_uint_eq(halls_plan(&plan, halls), 16);
    for (uint32_t i = 0; i < 16; i++)
        in_quarter[halls[i].y / 50][halls[i].x / 50]++;
    for (uint32_t quarter = 0; quarter < 4; quarter++)
        ck_assert_uint_ge(in_quarter[quarter / 2][quarter % 2], 2);
}

static bool is_pillar(const struct hall *hall, uint32_t room, enum direction side)
{
    return room == hall->pillar_room && hall->pillar_walls & wall_bit(side);
}

/* Every wall inside a hall is open, except for the pillar. All other walls are the same as in the
 * maze without halls. */
static bool should_be_open(const struct maze *plain, const struct hall *halls, uint32_t count,
                           uint32_t room, enum direction side)
{
    const uint32_t beyond = maze_step(plain, room, side);
    for (const struct hall *hall = halls; hall < halls + count; hall++)
        if (hall_contains(hall, maze_x(plain, room), maze_y(plain, room)) &&
            hall_contains(hall, maze_x(plain, beyond), maze_y(plain, beyond)))
            return !is_pillar(hall, room, side) &&
                   !is_pillar(hall, beyond, direction_opposite(side));
    return maze_is_open(plain, room, side);
}

TEST(carving_clears_the_planned_halls_and_nothing_else)
{
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        struct carving plan = trial_plan(trial);
        struct hall halls[HALLS_MAX];
        const uint32_t count = halls_plan(&plan, halls);
        const struct maze *maze = fixture_carve(plan);
        plan.halls = 0;
        const struct maze *plain = fixture_carve(plan);
        uint32_t wrong = 0;
        for (uint32_t room = 0; room < maze_room_count(maze); room++) {
            for (enum direction side = NORTH; side < NO_DIRECTION; side++) {
                const bool is_open = maze_has_neighbour(maze, room, side) &&
                                     should_be_open(plain, halls, count, room, side);
                if (maze_is_open(maze, room, side) != is_open)
                    wrong++;
            }
        }
        ck_assert_uint_eq(wrong, 0);
        ck_assert_uint_eq(maze_measure(maze).reachable, maze_room_count(maze));
    }
}

TEST_EACH(a_maze_with_halls_reads_back_unchanged, 2)
{
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        const struct maze_picture picture = {.maze = fixture_carve(trial_plan(trial)),
                                             .solved = trial % 2 == 0};
        const char *printed = fixture_draw(_i == 0 ? "text" : "blocks", picture);
        assert_same_maze(fixture_read(printed), picture.maze);
    }
}

/* Tests the carving strategies and braiding. */
#include "fixture.h"

static const struct {
    uint32_t width, height;
} sizes[] = {{1, 1}, {1, 2}, {2, 1}, {1, 17}, {17, 1}, {2, 2}, {3, 3}, {2, 15}, {15, 2}, {19, 10}};

enum { SEEDS_A_SIZE = 20, TRIALS = SEEDS_A_SIZE * COUNT_OF(sizes) };

static struct maze *carve_trial(int strategy, uint32_t trial, uint32_t braid)
{
    return fixture_carve((struct carving){.seed = trial,
                                          .width = sizes[trial / SEEDS_A_SIZE].width,
                                          .height = sizes[trial / SEEDS_A_SIZE].height,
                                          .strategy = strategy_at((size_t)strategy),
                                          .braid = braid});
}

static bool side_is_sound(const struct maze *maze, uint32_t room, enum direction side)
{
    const bool open_from_beyond =
        maze_has_neighbour(maze, room, side) &&
        maze_is_open(maze, maze_step(maze, room, side), direction_opposite(side));
    return maze_is_open(maze, room, side) == open_from_beyond;
}

/* Checks that neighbours agree on their walls, that the outer wall has no gap, and that the only
 * other bit is that of the single exit. */
static bool is_sound(const struct maze *maze)
{
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        const bool is_last = room + 1 == maze_room_count(maze);
        if ((maze->rooms[room] & ~ALL_WALLS) != (is_last ? MAZE_EXIT_BIT : 0))
            return false;
        for (enum direction side = NORTH; side < NO_DIRECTION; side++)
            if (!side_is_sound(maze, room, side))
                return false;
    }
    return maze->start == 0;
}

static void assert_spanning_tree(const struct maze *maze)
{
    ck_assert(is_sound(maze));
    const struct maze_measures measures = maze_measure(maze);
    ck_assert_uint_eq(measures.reachable, maze_room_count(maze));
    ck_assert_uint_eq(measures.loops, 0);
    /* In a tree, a right-hand wall follower always reaches the exit and uses no passage more than
     * twice. */
    ck_assert_uint_le(measures.right_hand, (uint32_t)(2 * (maze_room_count(maze) - 1)));
}

TEST_EACH(every_strategy_is_found_by_its_name, strategy_count())
{
    const struct strategy *strategy = strategy_at((size_t)_i);
    ck_assert_ptr_eq(strategy_find(strategy->name), strategy);
    ck_assert_uint_gt(strlen(strategy->feel), 0);
}

TEST(the_default_strategy_is_dfs_and_no_other_name_is_guessed)
{
    ck_assert_str_eq(strategy_at(0)->name, "dfs");
    ck_assert_ptr_null(strategy_find("bfs-"));
    ck_assert_ptr_null(strategy_find(""));
}

TEST_EACH(an_unbraided_maze_is_a_spanning_tree, strategy_count())
{
    for (uint32_t trial = 0; trial < TRIALS; trial++)
        assert_spanning_tree(carve_trial(_i, trial, 0));
}

/* This maze has more rooms than a 16-bit number can count. */
TEST_EACH(a_large_maze_is_a_spanning_tree, strategy_count())
{
    assert_spanning_tree(fixture_carve(
        (struct carving){.width = 300, .height = 250, .strategy = strategy_at((size_t)_i)}));
}

TEST_EACH(the_seed_alone_decides_the_walls, strategy_count())
{
    const struct maze *maze = carve_trial(_i, TRIALS - 1, 50);
    assert_same_maze(carve_trial(_i, TRIALS - 1, 50), maze);
    ck_assert_str_ne(fixture_text(carve_trial(_i, TRIALS - 2, 50)), fixture_text(maze));
}

static bool adds_no_wall(const struct maze *braided, const struct maze *tree)
{
    for (uint32_t room = 0; room < maze_room_count(tree); room++)
        if (braided->rooms[room] & ~tree->rooms[room])
            return false;
    return true;
}

/* The last wall that is opened may remove two dead ends at once. The dead ends of a single corridor
 * cannot be removed. */
TEST_EACH(braiding_opens_its_percent_of_the_dead_ends, strategy_count())
{
    static const uint32_t percents[] = {1, 25, 50, 99, 100};
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        const uint32_t percent = percents[trial % COUNT_OF(percents)];
        const struct maze *tree = carve_trial(_i, trial, 0);
        const struct maze *braided = carve_trial(_i, trial, percent);
        ck_assert(is_sound(braided) && adds_no_wall(braided, tree));
        const uint32_t before = maze_measure(tree).dead_ends;
        const uint32_t gone = before - maze_measure(braided).dead_ends;
        const bool is_corridor = tree->width == 1 || tree->height == 1;
        const uint32_t wanted = is_corridor ? 0 : (before * percent + 50) / 100;
        ck_assert_msg(gone == wanted || (gone == wanted + 1 && wanted > 0),
                      "%u of %u dead ends went at %u%%", gone, before, percent);
    }
}

/* These are mean values for 100x100 mazes. A solution length of 0 is not checked. */
static const struct {
    const char *name;
    double dead_end_percent, solution, solution_slack;
} textures[] = {
    {"dfs", 10.0, 0, 0},  {"bfs", 2.6, 198, 0.01}, {"bfs-runs", 12.0, 270, 20},
    {"prim", 30.6, 0, 0}, {"kruskal", 30.6, 0, 0}, {"wilson", 29.3, 0, 0},
};

TEST_EACH(each_strategy_has_its_known_texture, COUNT_OF(textures))
{
    enum { SEEDS = 20 };
    struct carving plan = {.width = 100, .height = 100};
    plan.strategy = strategy_find(textures[_i].name);
    double dead_ends = 0;
    double moves = 0;
    for (; plan.seed < SEEDS; plan.seed++) {
        const struct maze_measures measures = maze_measure(fixture_carve(plan));
        dead_ends += measures.dead_ends;
        moves += measures.solution;
    }
    ck_assert_double_eq_tol(dead_ends / SEEDS / 100, textures[_i].dead_end_percent, 0.4);
    if (textures[_i].solution > 0)
        ck_assert_double_eq_tol(moves / SEEDS, textures[_i].solution, textures[_i].solution_slack);
}

/* A bit for each of the twelve inner walls of a 3x3 maze. */
static uint32_t tree_number(const struct maze *maze)
{
    uint32_t number = 0;
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        for (enum direction side = EAST; side <= SOUTH; side++)
            if (maze_has_neighbour(maze, room, side))
                number = number << 1 | maze_is_open(maze, room, side);
    return number;
}

/* Returns Pearson's chi-squared statistic for the hypothesis that all 192 spanning trees are
 * equally likely. Every tree must occur. */
static double unevenness_of_3x3_trees(const char *strategy)
{
    enum { TREES = 192, EACH = 200, DRAWS = TREES * EACH, NUMBERS = 1 << 12 };
    uint32_t counts[NUMBERS] = {0};
    struct carving plan = {.width = 3, .height = 3, .strategy = strategy_find(strategy)};
    for (; plan.seed < DRAWS; plan.seed++)
        counts[tree_number(fixture_carve(plan))]++;
    uint32_t seen = 0;
    double statistic = 0;
    for (uint32_t number = 0; number < NUMBERS; number++) {
        const double excess = (double)counts[number] - EACH;
        seen += counts[number] > 0;
        statistic += counts[number] > 0 ? excess * excess / EACH : 0;
    }
    ck_assert_uint_eq(seen, TREES);
    return statistic;
}

/* With 191 degrees of freedom, a uniform generator exceeds 257 once in a thousand runs. Kruskal's
 * trees are slightly non-uniform, so they show that the test can detect a bias. */
TEST(wilson_is_uniform_over_the_spanning_trees)
{
    ck_assert_double_lt(unevenness_of_3x3_trees("wilson"), 257);
    ck_assert_double_gt(unevenness_of_3x3_trees("kruskal"), 257);
}

/* The middle wall of a 3x2 grid is removed unless the three walls on one side of it are all
 * lighter. Its probability of removal is therefore 1 - 2/4 + 1/7 = 9/14. In a uniform tree it would
 * be 9/15. */
TEST_EACH(prim_and_kruskal_make_minimum_spanning_trees, 2)
{
    enum { DRAWS = 20000 };
    struct carving plan = {.width = 3, .height = 2};
    plan.strategy = strategy_find(_i == 0 ? "prim" : "kruskal");
    double open = 0;
    for (; plan.seed < DRAWS; plan.seed++)
        open += maze_is_open(fixture_carve(plan), 1, SOUTH);
    ck_assert_double_eq_tol(open / DRAWS, 9.0 / 14, 0.012);
}

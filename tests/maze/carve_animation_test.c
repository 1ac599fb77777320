/* Tests the step-by-step replay of carving and solving a maze. */
#include "monkeymaze/maze/carve_animation.h"

#include "fixture.h"
#include "monkeymaze/maze/flood.h"

static struct carving plan_of(const char *strategy, uint64_t seed)
{
    return (struct carving){.seed = seed,
                            .width = 13,
                            .height = 8,
                            .strategy = strategy_find(strategy),
                            .braid = 50,
                            .halls = 2};
}

static struct carve_animation *carve_animation_of(const char *strategy, uint64_t seed)
{
    const struct carving plan = plan_of(strategy, seed);
    return carve_animation_of_plan(&plan);
}

static void seek_end_of(struct carve_animation *animation, enum stage stage)
{
    carve_animation_seek(animation, animation->stage_starts[stage + 1]);
    ck_assert_int_eq(carve_animation_stage(animation), stage);
}

/* Plays one step. After the carving is complete, it plays nothing and returns false. */
static bool carve_on(struct carve_animation *animation)
{
    if (animation->played == carve_animation_stage_length(animation, STAGE_CARVING))
        return false;
    carve_animation_seek(animation, animation->played + 1);
    return true;
}

static uint32_t count_marks(const struct carve_animation *animation, enum mark mark)
{
    uint32_t count = 0;
    for (uint32_t room = 0; room < maze_room_count(animation->maze); room++)
        if (animation->rooms[room].mark == mark)
            count++;
    return count;
}

TEST_EACH(each_stage_ends_in_the_walls_that_carving_gives, strategy_count())
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        const struct carving whole = plan_of(strategy_at((size_t)_i)->name, seed);
        struct carve_animation *animation = carve_animation_of_plan(&whole);
        struct carving part = whole;
        seek_end_of(animation, STAGE_ROUTE);
        assert_same_maze(animation->maze, fixture_carve(whole));
        part.halls = 0;
        seek_end_of(animation, STAGE_BRAIDING);
        assert_same_maze(animation->maze, fixture_carve(part));
        part.braid = 0;
        seek_end_of(animation, STAGE_CARVING);
        assert_same_maze(animation->maze, fixture_carve(part));
        carve_animation_free(animation);
    }
}

TEST_EACH(the_thinnest_mazes_have_a_making_too, strategy_count())
{
    static const uint32_t sizes[][2] = {{1, 1}, {1, 2}, {CARVE_ANIMATION_SIDE_MAX, 1}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct carving plan = plan_of(strategy_at((size_t)_i)->name, 1);
        plan.width = sizes[i][0];
        plan.height = sizes[i][1];
        struct carve_animation *animation = carve_animation_of_plan(&plan);
        carve_animation_seek(animation, UINT32_MAX);
        ck_assert(carve_animation_is_over(animation));
        ck_assert_uint_eq(count_marks(animation, MARK_ROUTE), maze_room_count(animation->maze));
        carve_animation_free(animation);
    }
}

TEST_EACH(a_strategy_that_holds_rooms_names_where_and_has_a_root, strategy_count())
{
    const struct strategy *strategy = strategy_at((size_t)_i);
    struct carve_animation *animation = carve_animation_of(strategy->name, 3);
    bool has_held = false;
    while (carve_on(animation)) {
        ck_assert_uint_eq(animation->held, count_marks(animation, MARK_HELD));
        has_held = has_held || animation->held > 0;
    }
    ck_assert_int_eq(has_held, strategy->held != NULL);
    ck_assert_int_eq(animation->root != NO_ROOM, has_held);
    ck_assert_uint_le(strlen(strategy->rule), 78);
    carve_animation_free(animation);
}

/* Whether any room that is held has a number on that side of `number`. */
static bool holds_beyond(const struct carve_animation *animation, uint32_t number, bool is_higher)
{
    for (uint32_t room = 0; room < maze_room_count(animation->maze); room++) {
        const struct carve_animation_room *other = &animation->rooms[room];
        if (other->mark == MARK_HELD &&
            (is_higher ? other->number > number : other->number < number))
            return true;
    }
    return false;
}

TEST(depth_first_works_on_the_newest_room_and_its_stack_is_the_way_back_to_the_root)
{
    struct carve_animation *animation = carve_animation_of("dfs", 5);
    struct flood *flood = flood_new(animation->maze);
    while (carve_on(animation)) {
        ck_assert_int_eq(animation->rooms[animation->head].mark, MARK_HELD);
        ck_assert(!holds_beyond(animation, animation->rooms[animation->head].number, true));
        ck_assert_uint_eq(animation->held,
                          flood_until(flood, animation->root, animation->head) + 1);
    }
    flood_free(flood);
    carve_animation_free(animation);
}

TEST(breadth_first_works_on_the_oldest_room_until_its_queue_is_empty)
{
    struct carve_animation *animation = carve_animation_of("bfs", 5);
    while (carve_on(animation))
        ck_assert(!holds_beyond(animation, animation->rooms[animation->head].number, false));
    ck_assert_uint_eq(animation->held, 0);
    ck_assert_uint_eq(animation->joined, maze_room_count(animation->maze));
    carve_animation_free(animation);
}

static bool borders_what_is_carved(const struct carve_animation *animation, uint32_t room)
{
    for (enum direction side = NORTH; side < NO_DIRECTION; side++)
        if (maze_has_neighbour(animation->maze, room, side) &&
            animation->is_carved[maze_step(animation->maze, room, side)])
            return !animation->is_carved[room];
    return false;
}

TEST(the_frontier_is_the_rooms_round_what_is_carved)
{
    struct carve_animation *animation = carve_animation_of("prim", 5);
    while (carve_on(animation))
        for (uint32_t room = 0; room < maze_room_count(animation->maze); room++)
            ck_assert_int_eq(animation->rooms[room].mark == MARK_HELD,
                             borders_what_is_carved(animation, room));
    carve_animation_free(animation);
}

TEST(a_walk_is_one_line_without_loops_and_all_of_it_is_carved)
{
    struct carve_animation *animation = carve_animation_of("wilson", 5);
    while (carve_on(animation)) {
        if (carve_animation_latest(animation).kind != STEP_WALK)
            continue;
        uint32_t room = 0; /* each walk sets out from the first room that is not carved */
        while (animation->is_carved[room])
            room++;
        for (uint32_t i = 0; i < animation->held; i++)
            room = maze_step(animation->maze, room, animation->rooms[room].way);
        ck_assert_uint_eq(room, animation->head);
    }
    ck_assert_uint_eq(animation->held, 0);
    carve_animation_free(animation);
}

TEST(the_search_numbers_rooms_by_distance_and_its_route_is_a_shortest_one)
{
    struct carve_animation *animation = carve_animation_of("prim", 8);
    const struct maze *maze = animation->maze;
    seek_end_of(animation, STAGE_SEARCH);
    ck_assert(maze_is_exit(maze, animation->head));
    struct flood *flood = flood_new(maze);
    flood_within(flood, maze->start, FLOOD_FAR);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        if (animation->rooms[room].mark != MARK_NONE)
            ck_assert_uint_eq(animation->rooms[room].number, flood_distance(flood, room));
    seek_end_of(animation, STAGE_ROUTE);
    uint32_t room = maze->start;
    for (uint32_t i = 0; i < maze_measure(maze).solution; i++) {
        ck_assert_int_eq(animation->rooms[room].mark, MARK_ROUTE);
        room = maze_step(maze, room, animation->rooms[room].way);
    }
    ck_assert(maze_is_exit(maze, room));
    flood_free(flood);
    carve_animation_free(animation);
}

TEST(a_maze_that_was_read_is_only_searched_and_may_have_no_way_out)
{
    struct error error;
    const struct span text = span_of("+---+---+---+\n| S     | G |\n+---+---+---+\n");
    struct carve_animation *animation =
        carve_animation_of_search(maze_read("f", text, NULL, &error));
    ck_assert_int_eq(carve_animation_stage(animation), STAGE_SEARCH);
    carve_animation_seek(animation, UINT32_MAX);
    ck_assert_uint_eq(count_marks(animation, MARK_SEARCHED), 2);
    ck_assert_uint_eq(carve_animation_stage_length(animation, STAGE_ROUTE), 0);
    carve_animation_seek(animation, 0);
    ck_assert_uint_eq(count_marks(animation, MARK_SEARCHED), 1);
    ck_assert(maze_is_open(animation->maze, 0, EAST));
    carve_animation_free(animation);
}

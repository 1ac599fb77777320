#include "monkeymaze/maze/making.h"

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

static struct making *making_of(const char *strategy, uint64_t seed)
{
    const struct carving plan = plan_of(strategy, seed);
    return making_carve(&plan);
}

static void seek_end_of(struct making *making, enum stage stage)
{
    making_seek(making, making->stage_starts[stage + 1]);
    ck_assert_int_eq(making_stage(making), stage);
}

/* False, and no step, once the carving is complete. */
static bool carve_on(struct making *making)
{
    if (making->played == making_stage_length(making, STAGE_CARVING))
        return false;
    making_seek(making, making->played + 1);
    return true;
}

static uint32_t count_marks(const struct making *making, enum mark mark)
{
    uint32_t count = 0;
    for (uint32_t room = 0; room < maze_room_count(making->maze); room++)
        if (making->rooms[room].mark == mark)
            count++;
    return count;
}

TEST_EACH(each_stage_ends_in_the_walls_that_carving_gives, strategy_count())
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        const struct carving whole = plan_of(strategy_at((size_t)_i)->name, seed);
        struct making *making = making_carve(&whole);
        struct carving part = whole;
        seek_end_of(making, STAGE_ROUTE);
        assert_same_maze(making->maze, fixture_carve(whole));
        part.halls = 0;
        seek_end_of(making, STAGE_BRAIDING);
        assert_same_maze(making->maze, fixture_carve(part));
        part.braid = 0;
        seek_end_of(making, STAGE_CARVING);
        assert_same_maze(making->maze, fixture_carve(part));
        making_free(making);
    }
}

TEST_EACH(the_thinnest_mazes_have_a_making_too, strategy_count())
{
    static const uint32_t sizes[][2] = {{1, 1}, {1, 2}, {MAKING_SIDE_MAX, 1}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct carving plan = plan_of(strategy_at((size_t)_i)->name, 1);
        plan.width = sizes[i][0];
        plan.height = sizes[i][1];
        struct making *making = making_carve(&plan);
        making_seek(making, UINT32_MAX);
        ck_assert(making_is_over(making));
        ck_assert_uint_eq(count_marks(making, MARK_ROUTE), maze_room_count(making->maze));
        making_free(making);
    }
}

TEST_EACH(a_strategy_that_holds_rooms_names_where_and_has_a_root, strategy_count())
{
    const struct strategy *strategy = strategy_at((size_t)_i);
    struct making *making = making_of(strategy->name, 3);
    bool has_held = false;
    while (carve_on(making)) {
        ck_assert_uint_eq(making->held, count_marks(making, MARK_HELD));
        has_held = has_held || making->held > 0;
    }
    ck_assert_int_eq(has_held, strategy->held != NULL);
    ck_assert_int_eq(making->root != NO_ROOM, has_held);
    ck_assert_uint_le(strlen(strategy->rule), 78);
    making_free(making);
}

/* Whether any room that is held has a number on that side of `number`. */
static bool holds_beyond(const struct making *making, uint32_t number, bool is_higher)
{
    for (uint32_t room = 0; room < maze_room_count(making->maze); room++) {
        const struct making_room *other = &making->rooms[room];
        if (other->mark == MARK_HELD &&
            (is_higher ? other->number > number : other->number < number))
            return true;
    }
    return false;
}

TEST(depth_first_works_on_the_newest_room_and_its_stack_is_the_way_back_to_the_root)
{
    struct making *making = making_of("dfs", 5);
    struct flood *flood = flood_new(making->maze);
    while (carve_on(making)) {
        ck_assert_int_eq(making->rooms[making->head].mark, MARK_HELD);
        ck_assert(!holds_beyond(making, making->rooms[making->head].number, true));
        ck_assert_uint_eq(making->held, flood_until(flood, making->root, making->head) + 1);
    }
    flood_free(flood);
    making_free(making);
}

TEST(breadth_first_works_on_the_oldest_room_until_its_queue_is_empty)
{
    struct making *making = making_of("bfs", 5);
    while (carve_on(making))
        ck_assert(!holds_beyond(making, making->rooms[making->head].number, false));
    ck_assert_uint_eq(making->held, 0);
    ck_assert_uint_eq(making->joined, maze_room_count(making->maze));
    making_free(making);
}

static bool borders_what_is_carved(const struct making *making, uint32_t room)
{
    for (enum direction side = NORTH; side < NO_DIRECTION; side++)
        if (maze_has_neighbour(making->maze, room, side) &&
            making->is_carved[maze_step(making->maze, room, side)])
            return !making->is_carved[room];
    return false;
}

TEST(the_frontier_is_the_rooms_round_what_is_carved)
{
    struct making *making = making_of("prim", 5);
    while (carve_on(making))
        for (uint32_t room = 0; room < maze_room_count(making->maze); room++)
            ck_assert_int_eq(making->rooms[room].mark == MARK_HELD,
                             borders_what_is_carved(making, room));
    making_free(making);
}

TEST(a_walk_is_one_line_without_loops_and_all_of_it_is_carved)
{
    struct making *making = making_of("wilson", 5);
    while (carve_on(making)) {
        if (making_latest(making).kind != STEP_WALK)
            continue;
        uint32_t room = 0; /* each walk sets out from the first room that is not carved */
        while (making->is_carved[room])
            room++;
        for (uint32_t i = 0; i < making->held; i++)
            room = maze_step(making->maze, room, making->rooms[room].way);
        ck_assert_uint_eq(room, making->head);
    }
    ck_assert_uint_eq(making->held, 0);
    making_free(making);
}

TEST(the_search_numbers_rooms_by_distance_and_its_route_is_a_shortest_one)
{
    struct making *making = making_of("prim", 8);
    const struct maze *maze = making->maze;
    seek_end_of(making, STAGE_SEARCH);
    ck_assert(maze_is_exit(maze, making->head));
    struct flood *flood = flood_new(maze);
    flood_within(flood, maze->start, FLOOD_FAR);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        if (making->rooms[room].mark != MARK_NONE)
            ck_assert_uint_eq(making->rooms[room].number, flood_distance(flood, room));
    seek_end_of(making, STAGE_ROUTE);
    uint32_t room = maze->start;
    for (uint32_t i = 0; i < maze_measure(maze).solution; i++) {
        ck_assert_int_eq(making->rooms[room].mark, MARK_ROUTE);
        room = maze_step(maze, room, making->rooms[room].way);
    }
    ck_assert(maze_is_exit(maze, room));
    flood_free(flood);
    making_free(making);
}

TEST(a_maze_that_was_read_is_only_searched_and_may_have_no_way_out)
{
    struct error error;
    const struct span text = span_of("+---+---+---+\n| S     | G |\n+---+---+---+\n");
    struct making *making = making_solve(maze_read("f", text, NULL, &error));
    ck_assert_int_eq(making_stage(making), STAGE_SEARCH);
    making_seek(making, UINT32_MAX);
    ck_assert_uint_eq(count_marks(making, MARK_SEARCHED), 2);
    ck_assert_uint_eq(making_stage_length(making, STAGE_ROUTE), 0);
    making_seek(making, 0);
    ck_assert_uint_eq(count_marks(making, MARK_SEARCHED), 1);
    ck_assert(maze_is_open(making->maze, 0, EAST));
    making_free(making);
}

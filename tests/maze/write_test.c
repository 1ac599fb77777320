/* Tests the text formats of a maze. */
#include "fixture.h"

static const char *draw(const char *format, const char *drawing, bool solved)
{
    return fixture_draw(format,
                        (struct maze_picture){.maze = fixture_read(drawing), .solved = solved});
}

TEST(the_formats_are_text_blocks_and_svg)
{
    static const char *const names[] = {"text", "blocks", "svg"};
    ck_assert_uint_eq(maze_format_count(), COUNT_OF(names));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_ptr_eq(maze_format_find(names[i]), maze_format_at(i));
    ck_assert_ptr_null(maze_format_find("png"));
}

TEST(a_solved_maze_shows_the_route_to_its_nearest_exit)
{
    const char *blocks = "#######\n"
                         "#S  #G#\n"
                         "### # #\n"
                         "#    G#\n"
                         "#######\n";
    ck_assert_str_eq(draw("blocks", blocks, false), blocks);
    ck_assert_str_eq(draw("blocks", blocks, true), "#######\n"
                                                   "#S..#G#\n"
                                                   "###.# #\n"
                                                   "#  ..G#\n"
                                                   "#######\n");
    ck_assert_str_eq(draw("text", blocks, true), "+---+---+---+\n"
                                                 "| S   . | G |\n"
                                                 "+---+   +   +\n"
                                                 "|     .   G |\n"
                                                 "+---+---+---+\n");
}

TEST(a_maze_without_a_solution_shows_no_route)
{
    const char *blocks = "#######\n#S  #G#\n#######\n";
    ck_assert_str_eq(draw("blocks", blocks, true), blocks);
}

TEST(a_start_that_is_an_exit_shows_s_and_has_a_title_only_if_it_needs_one)
{
    ck_assert_str_eq(draw("text", "###\n# #\n###", true), "+---+\n| S |\n+---+\n");
    ck_assert_str_eq(draw("blocks", "#####\n#  S#\n#####", true), "#####\n#  S#\n#####\n");
    ck_assert_str_eq(draw("text", "+--+--+\n|SG   |\n+--+--+", true),
                     "S is also an exit\n+---+---+\n| S     |\n+---+---+\n");
}

static void assert_reads_back(const struct maze *maze)
{
    for (int way = 0; way < 4; way++) {
        const struct maze_picture picture = {.maze = maze, .solved = way >= 2, .caption = "####"};
        const char *printed = fixture_draw(way % 2 ? "blocks" : "text", picture);
        assert_same_maze(fixture_read(printed), maze);
        ck_assert_str_eq(fixture_warnings(printed), "");
    }
}

TEST_EACH(a_carved_maze_reads_back_unchanged, strategy_count())
{
    for (uint32_t trial = 0; trial < 36; trial++)
        assert_reads_back(fixture_carve((struct carving){.seed = trial,
                                                         .width = 1 + trial % 6,
                                                         .height = 1 + trial / 6,
                                                         .strategy = strategy_at((size_t)_i),
                                                         .braid = trial % 5 * 25}));
}

/* The mazes are small, so that sealed rooms, open halls and a start on an exit all occur often. */
static struct maze *random_maze(struct rng *rng)
{
    const uint32_t width = 1 + rng_below(rng, 4);
    struct maze *maze = fixture_keep(maze_new(width, 1 + rng_below(rng, 4)));
    const uint32_t openness = rng_below(rng, 5);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        for (enum direction side = EAST; side <= SOUTH; side++)
            if (maze_has_neighbour(maze, room, side) && rng_below(rng, 4) < openness)
                maze_open(maze, room, side);
    maze->start = rng_below(rng, maze_room_count(maze));
    for (uint32_t exits = 1 + rng_below(rng, 3); exits > 0; exits--)
        maze->rooms[rng_below(rng, maze_room_count(maze))] |= MAZE_EXIT_BIT;
    return maze;
}

TEST(any_walls_with_any_start_and_exits_read_back_unchanged)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 600; trial++)
        assert_reads_back(random_maze(&rng));
}

TEST(the_longest_sides_read_back_unchanged)
{
    const struct strategy *dfs = strategy_at(0);
    assert_reads_back(
        fixture_carve((struct carving){.width = MAZE_SIDE_MAX, .height = 2, .strategy = dfs}));
    assert_reads_back(
        fixture_carve((struct carving){.width = 2, .height = MAZE_SIDE_MAX, .strategy = dfs}));
}

TEST_EACH(a_failed_write_is_left_for_the_caller_to_see, maze_format_count())
{
    FILE *read_only = fopen(test_write("picture", ""), "r");
    ck_assert_ptr_nonnull(read_only);
    const struct maze_picture picture = {.maze = fixture_read("###\n# #\n###"), .solved = true};
    maze_format_at((size_t)_i)->write(read_only, &picture);
    ck_assert(ferror(read_only));
    fclose(read_only);
}

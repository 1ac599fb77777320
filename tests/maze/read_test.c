/* Tests reading each style of maze file, and finding its start and exits. */
#include "fixture.h"
#include "support/printed.h"

static const char *const drawings_of_one_maze[] = {
    "+--+--+--+\n"
    "|S    |  |\n"
    "+--+  +  +\n"
    "|       G|\n"
    "+--+--+--+\n",

    "o-o-o-o\n"
    "|s..| |\n"
    "o-o.o o\n"
    "|  ..e|\n"
    "o-o-o-o\n",

    "+-S-+---+---+\n"
    "|       |   |\n"
    "+---+   +   +\n"
    "|           G\n"
    "+---+---+---+\n",

    "+---+---+---+\n"
    "        |   |\n"
    "+---+   +   +\n"
    "|           |\n"
    "+---+---+   +\n",

    "#######\n"
    "#S..# #\n"
    "###.# #\n"
    "#  ..E#\n"
    "#######\n",

    "# #####\n"
    "#   # #\n"
    "### # #\n"
    "#\n"
    "#######\n",

    "##############\n"
    "S:::::::##  ##\n"
    "######::##  ##\n"
    "##    ::::::##\n"
    "##########:G##\n",

    "# # # # # # #\n"
    "# S     #   #\n"
    "# # #   #   #\n"
    "#         G #\n"
    "# # # # # # #\n",

    "███████\n"
    "█A  █ █\n"
    "███ █ █\n"
    "█    B█\n"
    "███████\n",

    "10 11\n"
    "1111111\n"
    "1000101\n"
    "1110101\n"
    "1000001\n"
    "1111111\n"
    "1 1\n",

    "┌───────┬───┐\n"
    "│ S     │   │\n"
    "├───╴   ╵   │\n"
    "│         G │\n"
    "└───────────┘\n",

    "╔═════╦══╗\n"
    "╠═══  ║  ║\n"
    "╚════════╝\n",

    "_______\n"
    "|_  | |\n"
    "|_____|\n",

    " __ __ __\n"
    "|__   |  |\n"
    "|__ __ _G|\n",
};

TEST_EACH(every_kind_of_drawing_gives_the_same_maze, COUNT_OF(drawings_of_one_maze))
{
    ck_assert_str_eq(fixture_text(fixture_read(drawings_of_one_maze[_i])), "+---+---+---+\n"
                                                                           "| S     |   |\n"
                                                                           "+---+   +   +\n"
                                                                           "|         G |\n"
                                                                           "+---+---+---+\n");
    ck_assert_str_eq(fixture_warnings(drawings_of_one_maze[_i]), "");
}

TEST(a_freehand_drawing_has_a_room_for_each_tile)
{
    const char *drawing = "#######\n"
                          "#S    #\n"
                          "#  #  #\n"
                          "#  # G#\n"
                          "#######\n";
    const struct maze *maze = fixture_read(drawing);
    ck_assert_str_eq(fixture_text(maze), "+---+---+---+---+---+\n"
                                         "| S                 |\n"
                                         "+   +   +---+   +   +\n"
                                         "|       |   |       |\n"
                                         "+   +   +---+   +   +\n"
                                         "|       |   |     G |\n"
                                         "+---+---+---+---+---+\n");
    ck_assert_uint_eq(maze_measure(maze).solution, 6);
    const char *doubled = test_replace(test_replace(drawing, "#", "##"), " ", "  ");
    assert_same_maze(fixture_read(test_replace(test_replace(doubled, "S", "S "), "G", " G")), maze);
}

/* "SIZE START>EXIT,EXIT...", with rooms by their numbers. */
static const char *ends_of(const struct maze *maze)
{
    const char *ends = test_format("%ux%u %u", maze->width, maze->height, maze->start);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        if (maze_is_exit(maze, room))
            ends = test_format("%s%c%u", ends, strchr(ends, '>') ? ',' : '>', room);
    return ends;
}

#define ONE_GAP(line) "f:" #line ": warning: a gap in the outer wall counts as wall\n"
#define MORE_GAPS(line, more) \
    "f:" #line ": warning: a gap in the outer wall counts as wall (and " #more " more)\n"

static const struct {
    const char *drawing, *ends, *warnings;
} endings[] = {
    /* Without marks or gaps, the start and the exit are in opposite corners. Each of them gets its
     * default independently. */
    {"+-+-+\n|   |\n+ + +\n|   |\n+-+-+", "2x2 0>3", ""},
    {"+-+-+\n|  S|\n+ + +\n|   |\n+-+-+", "2x2 1>3", ""},
    {"+-+-+\n|  G|\n+ + +\n|G  |\n+-+-+", "2x2 0>1,2", ""},
    /* Round posts: from bottom left to the centre. */
    {"o-o-o-o-o\n|       |\no o o o o\n|       |\no-o-o-o-o", "4x2 4>1,2,5,6", ""},
    {"o-o-o-o-o\n|S      |\no o o o o\n|       |\no-o-o-o-o", "4x2 0>1,2,5,6", ""},
    {"o-o-o-o-o\n|      G|\no o o o o\n|       |\no-o-o-o-o", "4x2 4>3", ""},
    {"O-O-O-O\n|     |\nO-O-O-O", "3x1 0>1", ""},
    /* Two gaps are the start and the exit, in reading order. They take priority over the default
     * positions. */
    {"+-+ +\n|   |\n+ + +\n    |\n+-+-+", "2x2 1>2", ""},
    {"o-o-o\n|\no o o\n|   |\no o-o", "2x2 1>2", ""},
    {"+-+-+\n\n+-+-+", "2x1 0>1", ""},
    {"#####\n\n# ###\n#   #\n#####", "2x2 0>1", ""},
    {"+ +-+\n    |\n+-+-+", "2x1 0>0", ""},
    /* If one of two gaps is marked, the other gap is the end that has no mark. */
    {"+-+ +\n|   |\n+ + +\nS   |\n+-+-+", "2x2 2>1", ""},
    {"+-+G+\n|   |\n+ + +\n    |\n+-+-+", "2x2 2>1", ""},
    {"+-+ +\n|   |\n+ + +\n S  |\n+-+-+", "2x2 2>1", ""},
    {"+-+ +\n|S  |\n+ + +\n   G|\n+-+-+", "2x2 0>3", MORE_GAPS(1, 1)},
    /* A single gap is the end that is not marked. */
    {"+-+ +\n|S  |\n+ + +\n|   |\n+-+-+", "2x2 0>1", ""},
    {"+-+-+\n|  G|\n+ + +\n    |\n+-+-+", "2x2 2>1", ""},
    {"+ +-+\n|   |\n+ + +\n|   |\n+-+-+", "2x2 0>3", ""},
    /* If both ends are marked, any other gap is wall. */
    {"title\n+-+-+\n|S  |\n+ + +\n   G|\n+-+-+", "2x2 0>3", ONE_GAP(5)},
    {"###G#\nS   #\n# # #\n    #\n#####", "2x2 0>1", ONE_GAP(4)},
    /* A mark in a doorway. */
    {"#######\n# S G #\n#######", "3x1 0>1", ""},
    {"#####\n#SG #\n#####", "2x1 0>1", ""},
    {"###\n#G#\n#S#\n# #\n###", "1x2 1>0", ""},
    /* Freehand: the corners may be solid, and a wide door is one gap. */
    {"######\n##   #\n#   ##\n######", "4x2 1>6", ""},
    {"##  ##\n#    #\n#    #\n#  ###", "4x2 1>4", ""},
    {"## S##\n#    #\n     #\n     #\n######", "4x3 2>4", ""},
    {"S## ##\n#    #\n#    #\n#####G", "4x2 0>7", ONE_GAP(1)},
    {"####\n#  #\n\n####", "2x2 2>3", ""},
    {"####\n#SG#\n####", "2x1 0>1", ""},
    /* No outer wall: every tile is a room, and no row is taken for a title or a note. */
    {"S..\n...\n..G", "3x3 0>8", ""},
    {".....\n#.#.#\n#S#G#\n#####", "5x4 11>13", ""},
    {" S\n# ###\n#   #\n### #\n   G", "5x5 1>23", ""},
    {"####B#\n#    #\n  ####\nA#####", "6x4 18>4", ""},
    {"S.#..\n..#..\n....G", "5x3 0>14", ""},
    {"A   B\n # # ##\n #", "7x3 0>4", ""},
    {"#  ##\n # #\nAB", "5x3 10>11", ""},
    {"0 1 0\n0 0 0", "3x2 0>5", ""},
    /* Pac-Man's only dot. */
    {"%%%%%\n%. P%\n%%%%%", "2x1 1>0", ""},
    {"%%%%%%%\n%P G .%\n%%%%%%%", "3x1 0>2", ""},
    {"%%%%%%%\n%P G  %\n%%%%%%%", "3x1 0>1", ""},
    /* A start that is also an exit needs two letters in the room, or a title that says so. */
    {"+--+--+\n|SG   |\n+--+--+", "2x1 0>0", ""},
    {"S is also an exit\n#####\n#S G#\n#####", "2x1 0>0,1", ""},
};

TEST_EACH(marks_then_gaps_then_conventions_place_the_ends, COUNT_OF(endings))
{
    ck_assert_str_eq(ends_of(fixture_read(endings[_i].drawing)), endings[_i].ends);
    ck_assert_str_eq(fixture_warnings(endings[_i].drawing), endings[_i].warnings);
}

TEST(a_gap_leaves_the_outer_wall_whole)
{
    assert_same_maze(fixture_read("+ + +\n S G\n+ +-+"), fixture_read("+-+-+\n|S G|\n+-+-+"));
}

TEST(a_file_name_in_a_warning_cannot_steer_the_terminal)
{
    struct diagnostics diagnostics = {0};
    struct error error;
    maze_free(maze_read("\033[2J", span_of("### ###\n#S   G#\n#######"), &diagnostics, &error));
    const char *printed = printed_diagnostics(&diagnostics);
    ASSERT_CONTAINS(printed, "\\x1b[2J:1: warning");
}

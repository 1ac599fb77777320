/* Tests the error messages for invalid maze files. */
#include "fixture.h"

static const struct {
    const char *text, *error;
} faults[] = {
    {"", "f:1: the file is empty"},
    {"\xef\xbb\xbf \r\n\t\n", "f:1: the file is empty"},
    {"Dear reader,\nno maze today.\n", "f:1: no maze here"},
    {"#include <stdio.h>\nint main(void) {}\n", "f:1: no maze here"},
    {"\n###\n###\n###\n", "f:2: no maze here: it is all wall"},

    {"title\n+-+-+\n", "f:2: the maze is cut off"},
    {"+-+-+\n|S G|\n", "f:2: the maze is cut off"},
    {"+-+\n| |\n+ +\n| |\n\n", "f:4: the maze is cut off: its last line is a row of rooms"},
    {"###\n# #\n# #\n# #\n", "f:4: the maze is cut off: its last line is a row of rooms"},
    {"####\n#S #\n#  #\n", "f:3: the maze is cut off: its last line is a row of rooms"},
    {"+-+-+-+\n|     |\n+ + + +\n", "f:3: the maze is cut off: its last line has more than two"},
    {"#######\n#S    #\n#  # G#\n", "f:3: the maze is cut off: its last line has more than two"},
    {"+-+-+\n|   |\n+-+", "f:3: the maze is cut off: its last line is shorter"},
    {"#####\n#   #\n###", "f:3: the maze is cut off: its last line is shorter"},
    {"|   |\n+ + +\n|   |\n+-+-+\n", "f:1: the top wall is missing"},
    {"#   #\n# # #\n#   #\n#####\n", "f:1: the top wall is missing"},

    {"+-+-+\n|    |\n+-+-+\n",
     "f:2: ragged: this line is 6 columns wide, but the top wall on line 1 is 5"},
    {"+-+-+\n|  |\n+-+-+\n", "f:2: ragged: expected a room in column 4"},
    {"+-+-+\n|   |\n+-+\n|   |\n+-+-+\n", "f:3: ragged: this line is 3 columns wide"},
    {"+-+-+\n|   |\n|   |\n+-+-+\n", "f:3: ragged: expected a post in column 1"},
    {"+-+-+\n+-+-+\n+-+-+\n", "f:2: ragged: expected | or a space in column 1"},
    {" +---+\n |   |\n +- -+\n", "f:3: ragged: expected a whole wall of - or none in column 3"},
    {" +-+\n| |\n +-+\n", "f:2: ragged: this line starts left of the top wall on line 1"},
    {"#####\n#  #\n#####\n", "f:2: ragged: this line is 4 columns wide"},
    {"#####\n#   #\n# #\n#   #\n#####\n", "f:3: ragged: this line is 3 columns wide"},
    {"+-----+\n|     |\n+-----+\n", "f:1: ragged: expected a post in column 4"},
    {"+--+-+\n|    |\n+--+-+\n", "f:1: ragged: rooms must be evenly 2, 3 or 4"},

    {"+-+\n| |\n+-+\n\n+-+\n| |\n+-+\n", "f:4: a blank line inside the maze"},
    {"#####\n\n#S G#\n\n#####\n", "f:2: a blank line inside the maze"},
    {"#####\n#   #\n\n### #\n#   #\n#####\n", "f:3: a blank line inside the maze"},
    {"#####\n#S  #\n# # #\n#  s#\n#####\n", "f:4: a second start; the first is on line 2"},
    {"##S#\n# ##\n####\n", "f:1: the mark in column 3 has a wall behind it"},

    /* A typing mistake must not make the reader treat the lines around it as a title or a note. */
    {"##x##\n#   #\n#####\n", "f:1: 'x' in column 3 is not a character of this maze"},
    {"#####\n# \xc3\xa9 #\n# ###\n#   #\n#####\n", "f:2: '\xc3\xa9' in column 3"},
    {"+-+-+\nQ   |\n+ +-+\n|   |\n+-+-+\n", "f:2: 'Q' in column 1"},
    {"+-+-+\n| # |\n+-+-+\n", "f:2: '#' in column 3"},
    {"+-+-+\n|   |\n+-+=+\n", "f:3: '=' in column 4"},
    {"#####\n#\t#\n#####\n", "f:2: a tab in column 2"},
    {"#####\n#\xc2\xa0  #\n#####\n", "f:2: a no-break space in column 2"},
    {"  #  #B\n# # ## \n#      \nA  Q# #\n", "f:4: 'Q' in column 4"},
    {"S..x.\n.##..\n...#G\n", "f:1: 'x' in column 4"},
    {"S....\n.##..\n..?#G\n", "f:3: '?' in column 3"},
    {"1 1 1\n1 2 1\n1 1 1\n",
     "f:2: '2' in column 3 is not a character of this maze, which has 1 for"},
    {"XXXXX\nX * X\nXXXXX\n", "f:2: '*' in column 3"},
    {"█████\n█ ░ █\n█████\n", "f:2: '░' in column 3"},
    {"Mine\n=====\n=S G=\n=====\n", "f:2: '=' in column 1"},

    /* The file does not say where an unmarked start or exit is. */
    {"+-+-+\n|G  |\n+ + +\n|   |\n+-+-+", "f:1: no start is marked, and its usual corner is an"},
    {"+-+ +\n|S  |\n+ + +\n    |\n+-+-+", "f:1: no exit is marked, and two gaps"},
    {"+-+-+\n|   |\n+ + +\n    |\n+-+-+", "f:4: the only gap in the outer wall could be the"},
    {"+-+-+\n|\n+ + +\n    |\n+ +-+", "f:2: no start is marked, and several gaps"},

    /* Spreadsheets. */
    {"#,#,#,#\n,,,\n#,S,,#\n#,,G,#\n#,#,#,#\n", "f:2: a blank line inside the maze"},
    {"1,1,1,1\n1,0,-1,1\n1,1,1,1\n", "f:2: the cell in column 3 holds more than one character"},
    {"start,0,0,1\n1,0,0,1\n1,1,0,0\n", "f:1: the cell in column 1 holds more than one"},
    {"1,1,1,1\n1,0,,1\n1,1,1,1\n", "f:2: ragged: an empty cell among ones and zeros"},

    /* Grids without an outer wall, and the other ways to draw one. */
    {"S..#.\n.#...\n.#\n", "f:3: ragged: this line is 2 columns wide"},
    {"..#..\n.#...\n\n..#..\n.#...\n", "f:3: a blank line inside the maze"},
    {"0  1  0\n0  0  0\n", "f:1: ragged: ones and zeros must be side by side, or one space apart"},
    {"#####\n#S  #\n#    #\n#  G#\n#####\n", "f:3: ragged: this line is 6 columns wide"},
    {"#####\n#S  #\n### #\n#   G\n", "f:4: the maze is cut off"},
    {"#####\n#G  #\n### #\nS   #\n", "f:4: the maze is cut off"},
    {"XXXXXX\nXS   X\nX    F\n", "f:3: the maze is cut off"},
    {"#######\n#S   G#\n...\n", "f:2: the maze is cut off"},
    {"#####\n#A P#\n#####\n", "f:2: a second start; the first is on line 2"},
    {" _ _ _\n|     |\n", "f:2: the maze is cut off"},
    {"|_  | |\n|_ _ _|\n", "f:1: the top wall is missing"},
    {" _ _ _\n|  |  |\n|_|_ _|\n", "f:2: ragged: rooms must be evenly 2, 3 or 4 columns apart"},
    {"┌───┬───┐\n│   │   │\n", "f:2: the maze is cut off"},
    {"┌───┬───┐\n│   │   │\n└──\n", "f:3: "},
};

TEST_EACH(a_bad_file_is_refused_with_its_line_and_the_cause, COUNT_OF(faults))
{
    ASSERT_CONTAINS(fixture_refusal(faults[_i].text), faults[_i].error);
}

TEST(a_file_saved_as_utf16_is_told_so)
{
    static const char text[] = "\xff\xfe#\0#\0#\0\n";
    struct error error;
    ck_assert_ptr_null(maze_read("f", (struct span){text, sizeof text}, NULL, &error));
    ASSERT_CONTAINS(error.message, "f:1: a NUL byte: this is UTF-16");
}

/* Every inner row of walls in this maze has at least three gaps, so the last line of a truncated
 * file never looks like a bottom wall. */
TEST_EACH(a_file_cut_off_at_any_byte_is_refused, 2)
{
    const struct maze *maze = fixture_carve(
        (struct carving){.width = 12, .height = 4, .braid = 100, .strategy = strategy_at(0)});
    const char *whole = fixture_draw(_i ? "blocks" : "text", (struct maze_picture){.maze = maze});
    for (size_t length = 0; length + 1 < strlen(whole); length++)
        ck_assert_str_ne(fixture_refusal(test_keep(mem_copy(whole, length))), "");
}

static const char *corridor_across(const char *end, const char *wall, const char *floor,
                                   size_t rooms)
{
    const char *side = test_format("%c%s\n", end[0], fixture_repeat(wall, rooms));
    return test_format("%s%c%s\n%s", side, end[1], fixture_repeat(floor, rooms), side);
}

TEST(a_side_of_4096_rooms_is_read_and_one_more_is_refused)
{
    ck_assert_uint_eq(fixture_read(corridor_across("+|", "-+", " |", 4096))->width, 4096);
    ck_assert_uint_eq(fixture_read(corridor_across("##", "##", " #", 4096))->width, 4096);
    ck_assert_str_eq(fixture_refusal(corridor_across("+|", "-+", " |", 4097)),
                     "f:1: the maze is 4097x1 rooms; the limit is 4096 a side");
    ASSERT_CONTAINS(fixture_refusal(corridor_across("##", "##", " #", 4097)), "4097x1 rooms");
    ck_assert_uint_eq(fixture_read(corridor_across("+|", "---+", "   |", 4096))->width, 4096);
    ck_assert_str_eq(fixture_refusal(corridor_across("+|", "---+", "   |", 4097)),
                     "f:1: the maze is more than 4096 rooms wide");

    const char *tall = test_format("+-+\n%s", fixture_repeat("| |\n+-+\n", 4096));
    ck_assert_uint_eq(fixture_read(tall)->height, 4096);
    ck_assert_str_eq(fixture_refusal(test_format("%s| |\n+-+\n", tall)),
                     "f:8194: the maze is more than 4096 rooms high");
}

TEST(the_limit_of_a_freehand_drawing_is_in_tiles)
{
    const char *rows = fixture_repeat("#  #\n", 4096);
    ck_assert_uint_eq(fixture_read(test_format("####\n%s####", rows))->height, 4096);
    ASSERT_CONTAINS(fixture_refusal(test_format("####\n%s#  #\n####", rows)), "2x4097 rooms");
}

TEST(the_file_limit_admits_the_largest_printed_maze_indented_and_with_crlf)
{
    const size_t line = 8 + 4 * MAZE_SIDE_MAX + 1 + 2;
    ck_assert_uint_ge(MAZE_FILE_LIMIT, line * (2 * MAZE_SIDE_MAX + 1));
    ck_assert_uint_eq(MAZE_FILE_LIMIT % MEGABYTE, 0);
}

/* Tests that a maze reads the same however an editor saved its file. */
#include <ctype.h>

#include "fixture.h"

/* These strings are added around the whole text, and around each line after its trailing spaces are
 * removed. */
static const struct saving {
    const char *head, *indent, *line_end, *tail;
} savings[] = {
    {"", "", "\n", ""},
    {"", "", "\r\n", ""},
    {"", "", "\r", ""},
    {"", "", "   \t\n", ""},
    {"", "     ", "\n", ""},
    {"", "\t", "\n", ""},
    {"\xef\xbb\xbf", "", "\n", ""},
    {"\n \n\n", "", "\n", "\n\n  \n"},
    {"Goose chase, round 2 - S to G\n", "", "\n", ""},
    {"# Maze #3\n", "", "\n", ""},
    {"## see\n", "", "\n", ""},
    {"ooo\n+++\nSEE\n", "", "\n", ""},
    {"// v2\n", "", "\n", "by me\n"},
    {"Final\n-----\n\n", "", "\n", ""},
    {"########\n# Maze #\n########\n\n", "", "\n", ""},
    {"+------+\n| Maze |\n+------+\n\n", "", "\n", ""},
    {"```text\n", "", "\n", "```\n"},
    {"", "", "\n", "\n# = wall, + = post\nDrawn on a train.\n"},
    {"\xef\xbb\xbfLabyrinthe \xc3\xa0 r\xc3\xa9soudre\r\n\r\n", "  ", " \r\n", "\r\n"},
};

static const char *save(const char *text, const struct saving *saving)
{
    struct mem_stream saved;
    FILE *out = mem_stream_open(&saved);
    fputs(saving->head, out);
    struct span rest = span_of(text);
    for (struct span line; span_next_line(&rest, &line);) {
        while (line.length > 0 && line.start[line.length - 1] == ' ')
            line.length--;
        fprintf(out, "%s%.*s%s", saving->indent, (int)line.length, line.start, saving->line_end);
    }
    fputs(saving->tail, out);
    return test_keep(mem_stream_close(&saved));
}

static const char *in_lower_case_without_the_last_newline(const char *text)
{
    char *copy = test_keep(mem_copy(text, strlen(text) - (text[strlen(text) - 1] == '\n')));
    for (char *at = copy; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return copy;
}

static void assert_saving_changes_nothing(const char *text)
{
    const struct maze *maze = fixture_read(text);
    for (size_t i = 0; i < COUNT_OF(savings); i++)
        assert_same_maze(fixture_read(save(text, &savings[i])), maze);
    assert_same_maze(fixture_read(in_lower_case_without_the_last_newline(text)), maze);
}

static const char *const drawings[] = {
    "+---+---+\n| G   S |\n+---+---+\n",
    "+--+--+\n|      \n+  +--+\n      |\n+--+--+\n",
    "+-+-+\n|   |\n+ +-+\n     \n+-+-+\n",
    "o-o-o-o\n|     |\no o-o o\n|   | |\no-o-o-o\n",
    "#####\n#    \n# ###\n    #\n#####\n",
    "##########\n##  ::::S \n##::######\n G::    ##\n##########\n",
    "#######\n#G    #\n#  #  #\n#  # S#\n#######\n",
    "WWWWWWW\nWF   PW\nWWWWWWW\n",
    "┌───┬─┐\n├─╴ │ │\n│ ╶─┘ │\n└─────┘\n",
    " _ _ _\n|_  | |\n|  _| |\n|_ _ _|\n",
    "S...#..\n###.###\n#...#.#\n#.###.#\n#....G#\n#######\n",
    "  #  #B\n# # ## \n#      \nA  ## #\n",
    "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n",
};

TEST_EACH(a_drawing_is_the_same_maze_however_it_is_saved, COUNT_OF(drawings))
{
    assert_saving_changes_nothing(drawings[_i]);
}

TEST(a_tab_and_eight_spaces_indent_alike)
{
    assert_same_maze(fixture_read("\t#####\n        #G S#\n  \t#####\n"),
                     fixture_read("#####\n#G S#\n#####\n"));
}

TEST(a_rule_of_another_width_may_touch_the_top_wall)
{
    const struct maze *maze = fixture_read("#####\n#G S#\n#####\n");
    assert_same_maze(fixture_read("Mine\n####\n#####\n#G S#\n#####\n"), maze);
    assert_same_maze(fixture_read("Mine\n#####\n+-+-+\n|G S|\n+-+-+\n"), maze);
}

/* As in the table: size, dead ends, junctions, loops, reachable, solution. */
static const char *figures_of(const struct maze *maze)
{
    const struct maze_measures measures = maze_measure(maze);
    return test_format("%ux%u\t%u\t%u\t%u\t%u\t%s", maze->width, maze->height, measures.dead_ends,
                       measures.junctions, measures.loops, measures.reachable,
                       measures.solution == FLOOD_FAR ? "none"
                                                      : test_format("%u", measures.solution));
}

TEST_WITH_SAMPLES(real_files_give_the_figures_of_an_independent_reader_however_they_are_saved)
{
    struct span table = span_of(test_read(test_samples("mazes/expected.tsv")));
    span_cut(&table, '\n');
    uint32_t files = 0;
    for (struct span row; span_next_line(&table, &row); files++) {
        const struct span name = span_cut(&row, '\t');
        const char *text = test_read(test_samples(test_format("mazes/%.*s", SPAN_SHOWN(name))));
        const char *figures = figures_of(fixture_read(text));
        ck_assert_msg(span_is(row, figures), "%.*s gives %s", SPAN_SHOWN(name), figures);
        ck_assert_str_eq(fixture_warnings(text), "");
        assert_saving_changes_nothing(text);
    }
    ck_assert_uint_ge(files, 38);
}

/* The --marks list, and the files that are refused until it says what their characters mean. */
#include "fixture.h"

static struct maze *read_marked(const char *text, const char *marks)
{
    struct error error = {{0}};
    struct maze *maze = maze_read_with_marks("f", span_of(text), marks, NULL, &error);
    ck_assert_msg(maze, "%s in:\n%s", error.message, text);
    return fixture_keep(maze);
}

static const char *size_and_solution(const struct maze *maze)
{
    return test_format("%ux%u %u", maze->width, maze->height, maze_measure(maze).solution);
}

static const struct {
    const char *file, *refusal, *marks, *result;
} samples[] = {
    {"entrance-e.txt", "f:3: no start is marked, and two gaps", NULL, NULL},
    {"dash-floor.txt", "f:1: '-' in column 2", "floor=-", "6x4 8"},
    {"coins.ber", "f:2: 'C' in column 4", "floor=0C", "3x2 3"},
    {"dashed-title.txt", "f:4: 'O' in column 4", "floor=O,start=@", "3x2 2"},
};

TEST_EACH(an_ambiguous_sample_is_refused_and_then_read_with_marks, COUNT_OF(samples))
{
    const char *text =
        test_read(test_source(test_format("tests/data/grids/ambiguous/%s", samples[_i].file)));
    ASSERT_CONTAINS(fixture_refusal(text), samples[_i].refusal);
    ASSERT_CONTAINS(fixture_refusal(text), "--marks");
    if (samples[_i].marks)
        ck_assert_str_eq(size_and_solution(read_marked(text, samples[_i].marks)),
                         samples[_i].result);
}

static const struct {
    const char *text, *refusal, *marks, *result;
} ambiguous[] = {
    /* Pac-Man layouts with food in many places. */
    {"%%%%%%\n%P.G.%\n%.%%.%\n%%%%%%\n", "Pac-Man", "exit=G", "4x2 2"},
    {"%%%%%%\n%P G.%\n% %%.%\n%%%%%%\n", "Pac-Man", "exit=.,floor=G", "4x2 3"},
    {"######\n#P GG#\n#.##.#\n######\n", "Pac-Man", "exit=.,floor=G", "4x2 1"},
    /* Sokoban levels. */
    {"######\n#PB G#\n#    #\n######\n", "either 'G' or 'B'", "exit=G,floor=B", "4x2 3"},
    {"######\n#@$ .#\n#    #\n######\n", "'@' in column 2", "start=@,exit=.,floor=$", "4x2 3"},
    /* Zeros as walls. */
    {"00000\n01110\n00010\n01110\n00000\n", "either digit", "wall=0,floor=1", "2x2 2"},
    {"01000\n01110\n00010\n01110\n01000\n", "either digit", "wall=0,floor=1", "2x2 3"},
    /* E for the entrance, and X for the exit. */
    {"******\n*X--E*\n*-C--*\n******\n", "f:2: ", "wall=*,floor=-C,start=E,exit=X", "4x2 3"},
    {"####\n#E #\n## #\n####\n", "no start is marked", "start=E", "2x2 2"},
    /* Trees in a MovingAI map, including a whole first row of them. */
    {"type octile\nmap\nTTTT\n..@.\n....\n.@..\n", "f:3: 'T'", "wall=@T", "4x4 5"},
    /* Characters beyond ASCII, and those that the list itself uses. */
    {"▓▓▓▓▓▓\n▓☺░░★▓\n▓▓▓▓▓▓\n", "'▓'", "wall=▓,floor=░,start=☺,exit=★", "4x1 3"},
    {"======\n=S,,G=\n=,,, =\n======\n", "f:", "floor=, ,wall==", "4x2 3"},
    {"1,1,1,1\n1,2,3,1\n1,1,1,1\n", "f:2: '2' in column 2", "start=2, exit=3", "2x1 1"},
};

TEST_EACH(a_file_that_does_not_say_is_refused_and_then_read_with_marks, COUNT_OF(ambiguous))
{
    ASSERT_CONTAINS(fixture_refusal(ambiguous[_i].text), ambiguous[_i].refusal);
    ck_assert_str_eq(size_and_solution(read_marked(ambiguous[_i].text, ambiguous[_i].marks)),
                     ambiguous[_i].result);
}

TEST(listing_an_exit_takes_that_meaning_from_the_usual_letters)
{
    struct error error;
    ck_assert_ptr_null(
        maze_read_with_marks("f", span_of("#####\n#SGX#\n#####\n"), "exit=X", NULL, &error));
    ASSERT_CONTAINS(error.message, "'G' in column 3");
}

static const struct {
    const char *list, *error;
} bad_lists[] = {
    {"", "expects wall=, floor=, start= or exit="},
    {"wall", "at 'wall'"},
    {"wall=#,door=D", "at 'door=D'"},
    {"floor=-,C", "at 'C'"},
    {"wall=", "needs a character after wall="},
    {"wall=,floor=.", "needs a character after wall="},
    {"wall=#,exit=#", "'#' as both wall and exit"},
    {"wall= ", "a space is always floor"},
    {"floor=. wall=#", "needs a comma before wall="},
    {"floor=.;exit=X", "needs a comma before exit="},
    {"wall=\t", "only visible characters"},
    {"wall=\xff", "only visible characters"},
};

TEST_EACH(a_bad_list_is_refused_with_the_cause, COUNT_OF(bad_lists))
{
    struct maze_marks marks;
    struct error error;
    ck_assert(!maze_marks_parse(&marks, span_of(bad_lists[_i].list), &error));
    ASSERT_CONTAINS(error.message, bad_lists[_i].error);
}

TEST(a_list_has_a_limit)
{
    struct maze_marks marks;
    struct error error;
    const char *full = test_format("wall=%s", fixture_repeat("#", MARKS_MAX));
    ck_assert(maze_marks_parse(&marks, span_of(full), &error));
    ck_assert(!maze_marks_parse(&marks, span_of(test_format("%s#", full)), &error));
    ASSERT_CONTAINS(error.message, "at most 64");
}

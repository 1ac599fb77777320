#include "monkeymaze/level/moves.h"

#include "support/test.h"

static struct moves moves_of(const char *text)
{
    struct moves moves = {0};
    struct span wrong;
    struct error error;
    ck_assert_msg(moves_parse(span_of(text), &moves, &wrong, &error), "%s", error.message);
    test_keep(moves.items);
    return moves;
}

static const struct {
    const char *typed, *written;
    uint32_t length, rewound;
} lists[] = {
    {"north, east, south, west", "north, east, south, west", 4, 0},
    {"stop 2, banana 3, whistle 4, respawn 5", "stop 2, banana 3, whistle 4, respawn 5", 14, 0},
    {" \tEAST   010 ,Wait\r\n", "east 11", 11, 0},
    {"east 1,", "east", 1, 0},
    {"wait, wait 4, east, east", "wait 5, east, east", 7, 0},
    {"east 9, rewind 1, wait, rewind 4, echo, wait 2",
     "east 9, rewind 1, wait, rewind 4, echo, wait 2", 8, 5},
    {"east 5, rewind 9, west 2", "east 5, rewind 9, west 2", 2, 9},
    {"wait 1800000, wait", "wait 1800000, wait", 1800000, 0},
};

TEST_EACH(a_list_is_written_in_its_shortest_form_and_measured, COUNT_OF(lists))
{
    const struct moves moves = moves_of(lists[_i].typed);
    struct mem_stream text;
    moves_write(mem_stream_open(&text), &moves, ", ");
    const char *written = test_keep(mem_stream_close(&text));
    ck_assert_str_eq(written, lists[_i].written);
    ck_assert_uint_eq(moves_length(&moves), lists[_i].length);
    ck_assert_uint_eq(moves_rewound(&moves), lists[_i].rewound);
}

static const struct {
    const char *typed, *wrong, *message;
} mistakes[] = {
    {"", "", "a move is missing"},
    {"east,, west", "", "a move is missing"},
    {"east, nroth 3", "nroth 3", "unknown move 'nroth'; did you mean 'north'?"},
    {"jump", "jump", "the moves are north, east"},
    {"none", "none", "unknown move 'none'"},
    {"east 0", "east 0", "east takes a number of ticks from 1 to 1800000, not '0'"},
    {"east -1", "east -1", "not '-1'"},
    {"east 1.5", "east 1.5", "not '1.5'"},
    {"east 3 west", "east 3 west", "not '3 west'"},
    {"wait 1800001", "wait 1800001", "not '1800001'"},
    {"wait 18446744073709551617", "wait 18446744073709551617", "not '18446744073709551617'"},
    {"rewind", "rewind", "rewind needs a number of ticks, as in 'rewind 50'"},
    {"echo 2", "echo 2", "echo stands alone"},
};

TEST_EACH(a_mistake_names_the_move_and_the_cause, COUNT_OF(mistakes))
{
    struct moves moves = {0};
    struct span wrong;
    struct error error;
    ck_assert(!moves_parse(span_of(mistakes[_i].typed), &moves, &wrong, &error));
    ck_assert(span_is(wrong, mistakes[_i].wrong));
    ASSERT_CONTAINS(error.message, mistakes[_i].message);
    moves_release(&moves);
}

/* A letter for each tick: the start of the command's name, or a dot for none. */
static const char *path_of(const char *text)
{
    const struct moves moves = moves_of(text);
    struct echo_path path;
    moves_to_echo_path(&moves, &path);
    char *letters = test_keep(mem_alloc(path.length + 1, 1));
    for (uint32_t i = 0; i < path.length; i++) {
        const char *name = path.commands[i] == COMMAND_NONE ? "." : command_names[path.commands[i]];
        letters[i] = name[0];
    }
    return letters;
}

TEST(an_echo_walks_what_was_kept_until_a_life_was_spent)
{
    ck_assert_str_eq(path_of("wait, east 3, banana, north 2"), ".e..bn.");
    ck_assert_str_eq(path_of("east 2, west, north, rewind 2, wait 2, north"), "e...n");
    ck_assert_str_eq(path_of("east 2, north 3, rewind 3, echo, west"), "e.sw");
    ck_assert_str_eq(path_of("east 3, respawn, west"), "e..");
    ck_assert_str_eq(path_of("east 3, respawn, rewind 2, west"), "e.w");
}

TEST(an_echo_of_a_long_path_is_cut_short)
{
    const char *path = path_of(test_format("east %d, north 9, west 9", ECHO_TICKS_MAX - 2));
    ck_assert_uint_eq(strlen(path), ECHO_TICKS_MAX);
    ck_assert_str_eq(path + ECHO_TICKS_MAX - 3, ".n.");
}

/* Tests the JSON that a bot receives. tests/cli/bot_test.c tests the command itself. */
#include "monkeymaze/game/bot.h"

#include "monkeymaze/modes/modes.h"
#include "replay/fixture.h"

#define PINNED                                                                              \
    "[player]\npace = 10\nbananas = 3\nwhistle = 1\nwhistle-wait = 50\n"                    \
    "[level]\nsafe-distance = 0\n[monkey]\nrest = 30000\npace = 20\nsmell = 0\nmeal = 10\n" \
    "[normal]\nlives = 3\nrewind = 10\nechoes = 2\nextra-sight = 0\n"                       \
    "[monster hound]\nsight = 1\nwidth = 0\nhearing = 1\npatrol-pace = 25\nlinger = 30000\n"

static const struct drawn furnished = {
    .picture = "| @   a A $   m |\n"
               "+   +---+---+   +\n"
               "| \"   X   .   H<|\n",
    .routes = {"WW EE"},
    .seed = "a\"b\\",
    .rules = PINNED,
};

struct talk {
    bool is_fine;
    struct error error;
    const char *lines[16];
    size_t count;
};

static struct talk talk_in(const struct drawn *drawn, const char *input, size_t length)
{
    struct talk talk = {0};
    struct game game = game_start(run_drawn(drawn));
    FILE *in = tmpfile();
    fwrite(input, 1, length, in);
    rewind(in);
    struct mem_stream out;
    talk.is_fine = bot_serve(&game, 0, in, mem_stream_open(&out), &talk.error);
    fclose(in);
    game_release(&game);
    struct span rest = span_of(test_keep(mem_stream_close(&out)));
    for (struct span line; span_next_line(&rest, &line);) {
        ck_assert_uint_lt(talk.count, COUNT_OF(talk.lines));
        talk.lines[talk.count++] = test_format("%.*s", (int)line.length, line.start);
    }
    return talk;
}

static struct talk talk_of(const char *input)
{
    const struct talk talk = talk_in(&furnished, input, strlen(input));
    ck_assert_msg(talk.is_fine, "%s", talk.error.message);
    return talk;
}

static const char *last_line(const char *input)
{
    const struct talk talk = talk_of(input);
    return talk.lines[talk.count - 1];
}

/* A backtick stands for a double quote, so that the JSON in a test needs no backslashes. */
#define ASSERT_JSON(line, part) ASSERT_CONTAINS(line, test_replace(part, "`", "\""))

TEST(a_bot_is_told_the_level_and_the_first_state)
{
    const struct talk talk = talk_of("");
    ck_assert_uint_eq(talk.count, 2);
    ASSERT_JSON(talk.lines[0],
                "{`width`: 4, `height`: 2, `walls`: [[9, 5, 5, 3], [12, 5, 5, 6]], "
                "`start`: [0, 0], `exits`: [[1, 1]], `bushes`: [[0, 1]], `pace`: 10, "
                "`whistle`: 1, `shelter`: [[0, 0]], `plates`: [{`room`: [1, 0], `letter`: `A`}], "
                "`gates`: [{`room`: [1, 0], `side`: `east`, `letter`: `A`}], "
                "`monsters`: [{`kind`: `hound`, `route`: [[3, 1], [2, 1], [1, 1], [2, 1]]}], "
                "`par`: null, `level`: `");
    ASSERT_JSON(talk.lines[0],
                "`options`: `--maze drawn.txt --seed 'a\\`b\\\\'`, `tick_limit`: null}");
    ASSERT_JSON(talk.lines[1],
                "{`tick`: 0, `status`: `playing`, `seen`: 0, `hunted`: false, `raining`: false, "
                "`player`: {`room`: [0, 0], `step`: 0, `facing`: `east`, `key`: false, `lives`: 3, "
                "`bananas`: 3, `gems`: 0, `echoes`: 2, `rewind`: 500, `whistle_wait`: 0, "
                "`running`: false, `hidden`: false, `sheltered`: true}, "
                "`monkey`: {`room`: [3, 0], `step`: 0, `facing`: `east`, `pace`: 20, "
                "`state`: `STOP`, `activity`: `stop`, `key`: true}, "
                "`monsters`: [{`kind`: `hound`, `room`: [3, 1], `step`: 0, `facing`: `west`, "
                "`pace`: 25, `state`: `PATROL`, `activity`: `patrol`, `key`: false, "
                "`watches`: [[3, 1], [2, 1]], `earshot`: [[3, 1], [3, 0], [2, 1]], `goal`: null}], "
                "`bananas`: [], `peels`: [], `gems`: [[2, 0]], `echoes`: [], "
                "`gates`: [{`room`: [1, 0], `side`: `east`, `letter`: `A`, `open`: false}], "
                "`hash`: `");
}

static const struct {
    const char *input, *part;
} changes[] = {
    {"east 5", "`player`: {`room`: [0, 0], `step`: 5, "},
    {"east 6", "`player`: {`room`: [1, 0], `step`: 6, "},
    {"east 10", "`open`: true"},
    {"east 20", "`gems`: 1, "},
    {"east 20", "`gems`: [], "},
    {"east 30", "`seen`: 1, `hunted`: true"},
    {"east 99", "`status`: `caught`"},
    {"south 10", "`running`: true, `hidden`: true, `sheltered`: false"},
    {"banana", "`bananas`: [[0, 0]], `peels`: []"},
    {"whistle 11", "`whistle_wait`: 40"},
    {"east 9\nrewind 9\necho", "`echoes`: 1, `rewind`: 491"},
    {"east 9\nrewind 9\necho", "`echoes`: [{`room`: [0, 0], `step`: 1, `facing`: `east`}]"},
};

TEST_EACH(a_state_shows_what_the_moves_did, COUNT_OF(changes))
{
    ASSERT_JSON(last_line(changes[_i].input), changes[_i].part);
}

static const char *const spellings[] = {
    "east 3\nwait\n",
    "east 3\r\nwait\r\n",
    "east 3\rwait",
    BYTE_ORDER_MARK "EAST\t3  \n  Wait",
    "east" NO_BREAK_SPACE "3\nwait" NO_BREAK_SPACE,
    "# a plan\n\neast 3 # go\n \t\nwait\n\n",
};

TEST_EACH(moves_may_be_written_as_people_write_them, COUNT_OF(spellings))
{
    const struct talk talk = talk_of(spellings[_i]);
    ck_assert_uint_eq(talk.count, 4);
    ASSERT_JSON(talk.lines[3], "{`tick`: 4, `status`: `playing`");
    ASSERT_JSON(talk.lines[3], "`player`: {`room`: [0, 0], `step`: 4, ");
}

TEST(a_wrong_move_gets_one_error_in_valid_json_and_changes_nothing)
{
    const struct talk talk = talk_of("\"\\\x1b\xff\nrespawn\nwait");
    ck_assert_uint_eq(talk.count, 5);
    ASSERT_JSON(talk.lines[2], "{`error`: `unknown move '\\`\\\\\\\\x1b\\\\xff'; the moves are");
    ASSERT_JSON(talk.lines[3], "{`error`: `respawn is only for a player who is caught`}");
    ck_assert_str_eq(talk.lines[4], last_line("wait"));
}

TEST(utf_16_input_gets_an_error_that_names_it)
{
    const struct talk talk = talk_in(&furnished, "\xff\xfew\0a\0i\0t\0", 10);
    ASSERT_CONTAINS(talk.lines[2], "UTF-16");
}

TEST(a_line_past_the_limit_is_one_wrong_move)
{
    ASSERT_JSON(last_line(test_format("%*s", BOT_LINE_MAX, "wait")), "{`tick`: 1, ");
    for (int extra = 1; extra < 3 * BOT_LINE_MAX; extra += BOT_LINE_MAX) {
        const struct talk talk = talk_of(test_format("%*s\nwait 7", BOT_LINE_MAX + extra, "wait"));
        ck_assert_uint_eq(talk.count, 4);
        ASSERT_JSON(talk.lines[2], "{`error`: `a line has at most 1000 bytes`}");
        ASSERT_JSON(talk.lines[3], "{`tick`: 7, ");
    }
}

TEST(a_state_machine_error_ends_the_bots_game)
{
    struct drawn broken = furnished;
    broken.machines[0] = (struct drawn_file){
        "hound.sm",
        "%class H\n%start H::A\n%map H\n%%\nA Entry { after(3); } { timeout pop {} }\n%%"};
    const struct talk talk = talk_in(&broken, "wait 9\nwait\n", 12);
    ck_assert(!talk.is_fine);
    ck_assert_uint_eq(talk.count, 3);
    ck_assert_str_eq(talk.error.message, "hound.sm: state H::A pops an empty stack");
    ASSERT_JSON(talk.lines[2], "{`error`: `hound.sm: state H::A pops an empty stack`}");
}

TEST(a_person_who_takes_over_is_not_bound_by_the_tick_limit)
{
    struct game game = game_start(run_drawn(&furnished));
    struct error error;
    history_set_limit(game.run->history, 5);
    ck_assert(game_move(&game, (struct move){.ticks = 9}, &error));
    ck_assert(game_is_over(&game));
    recording_seek(game.run, 2);
    game_take_over(&game);
    ck_assert(game_move(&game, (struct move){.ticks = 9}, &error));
    ck_assert_uint_eq(recording_world(game.run)->tick, 11);
    game_release(&game);
}

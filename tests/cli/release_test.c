/* Holds this version to each released one. A folder in tests/data/releases has the files that
 * players stored with that release, and a transcript of its commands, which is never edited:
 *
 *     $ a command, for sh, in a copy of that folder
 *     a line that it prints; one that ends in " ..." only has to begin so
 *     [exit 0]
 *
 * A later version may print lines besides these after them, but not fewer, nor others. */
#include "script.h"

/* The lines of a transcript that a change to the game has made untrue. */
static const struct {
    const char *command, *was, *is;
} differences[] = {
    /* Since 3.0 the default level has four guards. */
    {"monkeymaze autoplay --seed 42 --record new.rec", "monsters: 3", "monsters: 4"},
    {"monkeymaze replay new.rec --verify", "monsters: 3", "monsters: 4"},
    /* Under the light and the decoy of 3.0, the pack's second level no longer needs the whistle. A
     * test below gives its levels the rules of 2.0 again. */
    {"monkeymaze level check pack > /dev/null", "0]", "1]"},
};

static struct span as_of_today(const char *command, struct span line)
{
    for (size_t i = 0; i < COUNT_OF(differences); i++)
        if (strcmp(command, differences[i].command) == 0 && span_is(line, differences[i].was))
            return span_of(differences[i].is);
    return line;
}

static void compare_line(const char *command, struct span expected, struct span *printed)
{
    struct span line = {"", 0};
    span_next_line(printed, &line);
    const size_t dots = strlen(" ...");
    if (expected.length >= dots &&
        memcmp(expected.start + expected.length - dots, " ...", dots) == 0) {
        expected.length -= dots;
        line.length = line.length < expected.length ? line.length : expected.length;
    }
    ck_assert_msg(span_equal(line, expected), "%s\nprinted '%.*s', not '%.*s'", command,
                  (int)line.length, line.start, (int)expected.length, expected.start);
}

static void check_command(const char *command, struct span *transcript)
{
    const struct outcome outcome = script_run("exec 2>&1\n%s", command);
    struct span printed = span_of(outcome.out);
    struct span line = {0};
    while (span_next_line(transcript, &line) && !span_skip(&line, "[exit "))
        compare_line(command, as_of_today(command, line), &printed);
    ck_assert_msg(span_is(as_of_today(command, line), test_format("%d]", outcome.status)),
                  "%s\nended with %d: %.1000s", command, outcome.status, outcome.out);
}

static const char *const releases[] = {"1.0", "2.0", "3.0"};

TEST_EACH(what_a_release_printed_and_stored_still_holds, COUNT_OF(releases))
{
    script_output(test_format("cp -R \"$SOURCE\"/tests/data/releases/%s/. .", releases[_i]));
    struct span transcript = span_of(test_read(test_scratch("transcript.txt")));
    int count = 0;
    for (struct span line; span_next_line(&transcript, &line);) {
        if (span_skip(&line, "$ ")) {
            check_command(test_format("%.*s", (int)line.length, line.start), &transcript);
            count++;
        }
    }
    ck_assert_int_ge(count, 30);
}

TEST(the_lines_in_the_manual_make_a_pack_from_2_0_play_as_it_did)
{
    script_output("cp -R \"$SOURCE\"/tests/data/releases/2.0/pack . && chmod -R u+w pack");
    const struct outcome before = script_run("monkeymaze level check pack");
    ck_assert_int_eq(before.status, 1);
    ASSERT_CONTAINS(before.err, "does not need 'whistle'");
    script_output("for file in pack/*.level; do sed -n '/^\\[level\\]$/,/^lockdown = yes$/p' "
                  "\"$SOURCE\"/man/monkeymaze.7 >> $file; done");
    const char *after = script_output("monkeymaze level check pack");
    ASSERT_CONTAINS(after, "\nsolution: right\n");
}

/* The sentry's light now takes a moment to swing away from the corridor. */
TEST_EACH(level_check_blames_the_new_rules_only_for_a_solution_that_won_in_2_0, 2)
{
    test_write("a.level", test_format("+---+---+---+---+---+---+---+\n"
                                      "| G                   m   S |\n"
                                      "+---+---+   +---+---+---+---+\n"
                                      "|       | 1 |               |\n"
                                      "+---+---+---+---+---+---+---+\n"
                                      "sentry = 1 west\n"
                                      "solution = west 20, stop %d, west 40\n",
                                      _i ? 55 : 20));
    const struct outcome outcome = script_run("monkeymaze level check a.level");
    ASSERT_CONTAINS(outcome.err, "the solution is noticed");
    ck_assert_int_eq(strstr(outcome.out, "wins under the rules of 2.0") != NULL, _i);
}

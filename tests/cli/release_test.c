/* Holds this version to each released one. A folder in tests/data/releases has the files that
 * players stored with that release, and a transcript of its commands, which is never edited:
 *
 *     $ a command, for sh, in a copy of that folder
 *     a line that it prints; one that ends in " ..." only has to begin so
 *     [exit 0]
 *
 * A later version may print lines besides these after them, but not fewer, nor others. */
#include "script.h"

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
        compare_line(command, line, &printed);
    ck_assert_msg(span_is(line, test_format("%d]", outcome.status)), "%s\nended with %d: %.1000s",
                  command, outcome.status, outcome.out);
}

static const char *const releases[] = {"1.0", "2.0"};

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

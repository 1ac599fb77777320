/* Tests sample machines against results that were recorded from SMC 6.6.0. */
#include "fixture.h"
#include "monkeymaze/base/file.h"

static const char *file_in(const char *folder, struct span stem, const char *suffix)
{
    return test_read(test_format("%s/%.*s%s", folder, SPAN_SHOWN(stem), suffix));
}

/* The same text as other editors would save it. */
static const char *resaved(const char *text, int way)
{
    const char *const ways[] = {
        text,
        test_replace(text, "\n", "\r\n"),
        test_replace(text, "\n", "\r"),
        test_replace(test_format("\t%s", text), "\n", " \n\t  "),
        test_replace(test_format(" %s", text), " ", "\t"),
        test_replace(test_format(" %s", text), " ", "\xc2\xa0"),
        test_format("\xef\xbb\xbf%s", text),
        test_format("%.*s", (int)strlen(text) - 1, text),
    };
    return ways[way];
}

TEST_EACH(traces_match_however_the_files_were_saved, 8)
{
    const char *folder = test_source("tests/data/sm-semantics");
    struct file_list list;
    struct error error;
    ck_assert(file_list(folder, ".sm", &list, &error));
    ck_assert_uint_eq(list.count, 12);
    for (size_t i = 0; i < list.count; i++) {
        const struct span stem = {list.names[i], strlen(list.names[i]) - strlen(".sm")};
        const char *expected = file_in(folder, stem, ".expected");
        if (strstr(expected, "error empty-stack"))
            expected =
                test_format("%sfailed: t.sm: state Main::Patrol pops an empty stack", expected);
        const char *trace = traced(resaved(file_in(folder, stem, ".sm"), _i),
                                   resaved(file_in(folder, stem, ".events"), _i), false);
        ck_assert_str_eq(trace, expected);
    }
    file_list_release(&list);
}

/* `row` ends with the numbers of maps, states and transitions. */
static void assert_counts(struct span file, const char *said, struct span row)
{
    static const char *const nouns[] = {"map", "state", "transition"};
    for (size_t i = 0; i < COUNT_OF(nouns); i++) {
        const struct span count = span_cut(&row, '\t');
        const char *phrase = test_format(" %.*s %s%s%c", SPAN_SHOWN(count), nouns[i],
                                         span_is(count, "1") ? "" : "s", i < 2 ? ',' : '\n');
        ck_assert_msg(strstr(said, phrase), "%.*s: no '%s' in %s", SPAN_SHOWN(file), phrase, said);
    }
}

static void assert_verdict(struct span file, const char *said, struct span row)
{
    span_cut(&row, '\t'); /* SMC's own verdict */
    const struct span verdict = span_cut(&row, '\t');
    if (span_is(verdict, "accept"))
        assert_counts(file, said, row);
    else if (span_is(verdict, "refuse"))
        ck_assert_msg(strstr(said, ": error: "), "%.*s was accepted", SPAN_SHOWN(file));
}

/* Returns the number of files in the folder's table. */
static size_t check_each(const char *folder,
                         void (*assert_row)(struct span file, const char *said, struct span row))
{
    struct span table = span_of(file_in(folder, span_of("expected"), ".tsv"));
    struct span row;
    size_t count = 0;
    for (span_next_line(&table, &row); span_next_line(&table, &row); count++) {
        const struct span file = span_cut(&row, '\t');
        assert_row(file, checked(span_of(file_in(folder, file, "")), FSM_TO_CHECK), row);
    }
    return count;
}

TEST(verdicts_match)
{
    ck_assert_uint_eq(check_each(test_source("tests/data/sm-syntax"), assert_verdict), 67);
}

TEST_WITH_SAMPLES(the_examples_of_smc_give_its_counts)
{
    ck_assert_uint_eq(check_each(test_samples("sm-public"), assert_counts), 45);
}

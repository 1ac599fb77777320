/* Checks the manual against the program: its examples run, and its options and tables match. */
#include "monkeymaze/modes/expedition/offers.h"
#include "script.h"

#define READ_MAN "mandoc -T ascii -O width=200 \"$SOURCE\"/man/monkeymaze.%d | sed 's/.\b//g'"

static const char *page(int section)
{
    return script_output(test_format(READ_MAN, section));
}

/* A command that plays fails here for lack of a terminal, but only after it has made its level. */
static void run_example(const char *command)
{
    const struct outcome outcome = script_run("%s", command);
    ck_assert_msg(outcome.status == 0 || (outcome.status == 1 && strstr(outcome.err, "terminal")),
                  "%s\nended with %d: %.1000s", command, outcome.status, outcome.err);
}

static void copy_here_document(struct span *rest, FILE *out)
{
    for (struct span line = {0}; !span_is(span_trim(line), "EOF") && span_next_line(rest, &line);)
        fprintf(out, "\n%.*s", (int)span_trim(line).length, span_trim(line).start);
}

/* Runs, in order, each line that starts with `prompt`, and returns how many there were. */
static int run_examples(const char *text, const char *prompt, const char *program)
{
    int count = 0;
    struct span rest = span_of(text);
    for (struct span line; span_next_line(&rest, &line);) {
        line = span_trim(line);
        if (!span_skip(&line, prompt) || span_skip(&line, "test") || span_skip(&line, "bench"))
            continue;
        struct mem_stream command;
        const char *first = test_format("%s%.*s", program, (int)line.length, line.start);
        fputs(first, mem_stream_open(&command));
        if (strstr(first, "<< 'EOF'"))
            copy_here_document(&rest, command.file);
        run_example(test_keep(mem_stream_close(&command)));
        count++;
    }
    return count;
}

TEST(the_examples_of_the_readme_run)
{
    script_output("cp -R \"$SOURCE\"/tests/data/releases/1.0/data ."); /* a game to continue */
    ck_assert_int_ge(run_examples(test_read(test_source("README.md")), "./run ", "monkeymaze "), 8);
}

TEST(the_examples_of_the_game_page_run)
{
    ck_assert_int_ge(run_examples(page(6), "$ ", ""), 9);
}

TEST(the_examples_of_help_run)
{
    const char *examples =
        script_output("for command in '' maze stats autoplay replay bot scores level mod fsm; do\n"
                      "monkeymaze $command --help | sed '1,/^Examples/d'; done");
    ck_assert_int_ge(run_examples(examples, "monkeymaze ", "monkeymaze "), 18);
}

TEST(the_monster_of_the_manual_is_the_one_that_is_shipped)
{
    ck_assert_int_ge(run_examples(page(7), "$ ", ""), 7);
    const char *shipped = "\"$SOURCE\"/assets/examples/sleeper";
    const char *recipe =
        "monkeymaze fsm dot %1$s/sleeper.sm && monkeymaze autoplay --seed 3 --mod %1$s "
        "--record r >/dev/null && sed -n '/monster sleeper/,/^file/p;/^check/p' r";
    const char *made = script_run(recipe, "mine").out;
    ASSERT_CONTAINS(made, "hearing = 2");
    ck_assert_str_eq(made, script_run(recipe, shipped).out);
}

TEST(the_pages_pass_lint)
{
    ck_assert_str_eq(script_output("mandoc -T lint \"$SOURCE\"/man/monkeymaze.[567]"), "");
}

static const char *options_in(const char *command)
{
    return script_output(test_format("%s | grep -oE -e '--[a-z]{2,}' | sort -u", command));
}

TEST(help_and_the_page_name_the_same_options)
{
    const char *of_help = options_in("monkeymaze --help");
    ASSERT_CONTAINS(of_help, "--algorithm\n--arguments\n--ascii\n");
    ck_assert_str_eq(options_in(test_format(READ_MAN, 6)), of_help);
}

/* Each line of the example settings file, without its comment, must be in the page. */
TEST(the_page_shows_every_setting)
{
    const char *text = page(6);
    struct span rest = span_of(test_read(test_source("assets/examples/settings.ini")));
    for (struct span line; span_next_line(&rest, &line);) {
        const struct span setting = span_trim(span_cut(&line, ';'));
        ASSERT_CONTAINS(text, test_format("%.*s\n", (int)setting.length, setting.start));
    }
}

TEST(the_page_gives_every_rule_its_value)
{
    const char *text = script_output(test_format(READ_MAN " | tr -s ' '", 7));
    struct span rest =
        span_of(script_output("sed '/^.monster brute/,$d; /^.easy/,/^.monster guard/d' "
                              "\"$SOURCE\"/assets/cast/rules.ini |"
                              "sed -n 's/^\\([a-z-]*\\) = \\([^ ]*\\).*/\\1 \\2/p'"));
    int count = 0;
    for (struct span rule; span_next_line(&rest, &rule); count++)
        ASSERT_CONTAINS(text, test_format("\n %.*s ", (int)rule.length, rule.start));
    ck_assert_int_ge(count, 33);
}

TEST(the_page_gives_every_offer_its_price)
{
    const char *text = script_output(test_format(READ_MAN " | tr -s ' '", 6));
    const struct offers offers = offers_load();
    ck_assert_uint_gt(offers.count, 0);
    for (uint32_t i = 0; i < offers.count; i++)
        if (!offers.items[i].is_withdrawn)
            ASSERT_CONTAINS(text,
                            test_format("\n %s %u ", offers.items[i].title, offers.items[i].price));
}

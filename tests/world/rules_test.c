#include "monkeymaze/base/assets.h"
#include "monkeymaze/world/cast.h"
#include "support/printed.h"
#include "support/test.h"

static struct rules built_in(void)
{
    struct rules rules = {.version = VERSION_NOW};
    ck_assert(rules_read(&rules, RULES_NAME, asset_find(CAST_ASSETS RULES_NAME)->text, NULL));
    return rules;
}

static const char *text_of(const struct rules *rules)
{
    struct mem_stream text;
    rules_write(mem_stream_open(&text), rules);
    return test_keep(mem_stream_close(&text));
}

static struct rules changed_by(const char *text)
{
    struct rules rules = built_in();
    ck_assert(rules_read(&rules, "r", span_of(text), NULL));
    return rules;
}

static const char *errors_about(const char *text)
{
    struct rules rules = built_in();
    const char *before = text_of(&rules);
    struct diagnostics diagnostics = {0};
    ck_assert(!rules_read(&rules, "r", span_of(text), &diagnostics));
    const char *after = text_of(&rules);
    ck_assert_str_eq(after, before);
    return printed_diagnostics(&diagnostics);
}

TEST(rules_change_only_what_they_name)
{
    struct rules expected = built_in();
    expected.monkey.rest = 7;
    expected.difficulties[HARD].rewind = REWIND_UNLIMITED;
    expected.kinds[rules_find_kind(&expected, span_of("hound"))].colour = CYAN;
    const struct rules rules =
        changed_by("[Monkey]\nREST=7\n[hard]\nrewind = Unlimited\n[monster  hound]\ncolour: Cyan");
    ck_assert_mem_eq(&rules, &expected, sizeof rules);
}

TEST(written_rules_hold_every_value)
{
    const struct rules rules = changed_by("[monster zed]\nlinger = 3\n");
    struct rules again = {.version = VERSION_NOW};
    ck_assert(rules_read(&again, "r", span_of(text_of(&rules)), NULL));
    ck_assert_mem_eq(&again, &rules, sizeof rules);
}

TEST(a_new_kind_starts_with_the_guards_values_its_own_initial_and_a_share)
{
    const struct rules rules = changed_by("[monster guard]\nsight=3\nshare=0\n[monster yeti-2]");
    const struct kind *yeti = &rules.kinds[rules.kind_count - 1];
    ck_assert_str_eq(yeti->name, "yeti-2");
    ck_assert(yeti->sight == 3 && yeti->letter == 'Y' && yeti->share == 1);
}

TEST(both_ends_of_a_range_are_allowed)
{
    const struct rules rules =
        changed_by("[player]\npace=2\nbananas=16\n[monster guard]\nletter=z");
    ck_assert(rules.player.pace == 2 && rules.player.bananas == 16 && rules.kinds[0].letter == 'Z');
}

static const struct {
    const char *text, *message;
} mistakes[] = {
    {"[player]\npace = 1", "r:2:8: pace is a whole number from 2 to 50, not '1'"},
    {"[player]\nbananas = 17", "from 0 to 16, not '17'"},
    {"[player]\nbananas = -1", "not '-1'"},
    {"[player]\nbananas = 4294967297", "not '4294967297'"},
    {"[player]\npace = 2.5", "not '2.5'"},
    {"[player]\npace =", "not ''"},
    {"[player]\npace = unlimited", "not 'unlimited'"},
    {"[easy]\nrewind = lots", "from 0 to 999 or unlimited, not 'lots'"},
    {"[player]\npaec = 5", "r:2:1: [player] has no rule 'paec'; did you mean 'pace'?"},
    {"[monster guard]\ncolor = red", "did you mean 'colour'?"},
    {"[monster guard]\nchase_pace = 9", "did you mean 'chase-pace'?"},
    {"[player]\npace = 5\n[fog]\n[player]\npace = 6", "r:5:1: pace is already set on line 2"},
    {"pace = 5", "r:1:1: 'pace' needs a heading above it"},
    {"[palyer]", "unknown heading [palyer]; did you mean 'player'?"},
    {"[guard]", "write this heading as [monster guard]"},
    {"[yeti]", "unknown heading [yeti]; a monster's is [monster NAME]"},
    {"[monstre yeti]", "did you mean 'monster'?"},
    {"[player one]", "unknown heading [player one]"},
    {"[monster]", "'' cannot name a monster"},
    {"[monster monkey]", "'monkey' cannot name a monster"},
    {"[monster ../x]", "'../x' cannot name a monster"},
    {"[monster two words]", "'two words' cannot name a monster"},
    {"[monster abcdefghijklmnopq]", "at most 16 letters"},
    {"[monster guard]\ncolour = pink", "magenta or white, not 'pink'"},
    {"[monster guard]\nletter = GG", "letter is one of A to Z, not 'GG'"},
    {"[monster guard]\nletter = @", "not '@'"},
    {"\n[monster ghost]", "r:2:1: guard and ghost both have the letter G"},
    {"\n\n[monster guard]\nletter = H", "r:3:1: guard and hound both have the letter H"},
    {"[player]\npace = \033[2J", "not '\\x1b[2J'"},
};

TEST_EACH(a_mistake_in_the_rules_is_named_and_changes_nothing, COUNT_OF(mistakes))
{
    const char *said = errors_about(mistakes[_i].text);
    ASSERT_CONTAINS(said, mistakes[_i].message);
}

TEST(every_wrong_line_is_reported)
{
    const char *said = errors_about("[player]\npace=0\nbananas=1\n[fog]\nglow=x\n");
    ASSERT_CONTAINS(said, "r:2:6: ");
    ASSERT_CONTAINS(said, "r:5:6: ");
}

TEST(there_are_at_most_twenty_kinds)
{
    const char *text = "";
    for (uint32_t kind = built_in().kind_count; kind < KINDS_MAX; kind++)
        text = test_format("%s[monster %c]\n", text, "acdefijklmnopqrtuvxy"[kind]);
    ck_assert_uint_eq(changed_by(text).kind_count, KINDS_MAX);
    const char *said = errors_about(test_format("%s[monster z]", text));
    ASSERT_CONTAINS(said, "more than 20 kinds");
}

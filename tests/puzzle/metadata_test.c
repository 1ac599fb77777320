/* The lines of a level file that describe it: hint, echo-par, ideas and prize. */
#include "monkeymaze/level/file.h"
#include "support/test.h"

static const char drawing[] = "+---+---+---+---+\n"
                              "| S   m   1   G |\n"
                              "+---+---+---+---+\n";

static struct level_bundle read_with(const char *lines, struct diagnostics *diagnostics)
{
    const struct recipe recipe = recipe_default();
    return level_file_read("f", span_of(test_format("%s%s", drawing, lines)), &recipe, diagnostics);
}

TEST(hints_keep_their_order_and_their_rooms)
{
    const struct level_bundle bundle =
        read_with("hint = Try door #2.\nHint 1 = Here.\nhint (3, 0) = There.\n"
                  "echo-par = 2\nideas = decoy, plate\n",
                  NULL);
    const struct metadata *metadata = bundle.metadata;
    ck_assert_uint_eq(metadata->hint_count, 3);
    ck_assert_str_eq(metadata->hints[0].text, "Try door #2.");
    ck_assert_uint_eq(metadata->hints[0].room, NO_ROOM);
    ck_assert_uint_eq(metadata->hints[1].room, 2);
    ck_assert_uint_eq(metadata->hints[2].room, 3);
    ck_assert_uint_eq(metadata->echo_par, 2);
    ck_assert_str_eq(metadata->ideas, "decoy,plate");
    level_bundle_free(bundle);
}

TEST(the_prize_is_a_key_unless_the_level_names_another)
{
    const struct level_bundle plain = read_with("", NULL);
    const struct level_bundle temple = read_with("Prize = Idol\n", NULL);
    ck_assert_int_eq(plain.metadata->prize, PRIZE_KEY);
    ck_assert_int_eq(temple.metadata->prize, PRIZE_IDOL);
    level_bundle_free(plain);
    level_bundle_free(temple);
}

TEST(these_lines_do_not_change_a_level_s_identity)
{
    const char *described = test_format(
        "%shint = Run.\nhint 1 = Stop.\necho-par = 1\nideas = decoy\nprize = idol\n", drawing);
    ck_assert_uint_eq(identity_of("f", span_of(described)).content,
                      identity_of("f", span_of(drawing)).content);
}

static const struct {
    const char *lines, *message;
} mistakes[] = {
    {"echo-par = 7\n", "f:4:12: echo-par is a number from 1 to 6"},
    {"prize = crown\n", "f:4:9: prize is key or idol, not 'crown'"},
    {"echo-par = 1\necho-par = 2\n", "already set on line 4"},
    {"ideas = what?\n", "only letters, digits and hyphens"},
    {"hint 1 1 = Two.\n", "at most one room"},
    {"hint=1\nhint=2\nhint=3\nhint=4\nhint=5\nhint=6\nhint=7\nhint=8\nhint=9\n", "at most 8 hints"},
};

TEST_EACH(a_mistake_in_these_lines_is_named, COUNT_OF(mistakes))
{
    struct diagnostics diagnostics = {0};
    ck_assert_ptr_null(read_with(mistakes[_i].lines, &diagnostics).level);
    ASSERT_CONTAINS(diagnostics_first_error(&diagnostics), mistakes[_i].message);
    diagnostics_release(&diagnostics);
}

/* Tests the compilation and evaluation of guards. */
#include "fixture.h"
#include "monkeymaze/base/rng.h"

static bool holds(const char *guard, const char *readings)
{
    const char *text = test_replace(MAP("A { go [@] B {} } B {}"), "@", guard);
    return strstr(traced(text, test_format("go %s", readings), false), "M::B") != NULL;
}

/* An expression, with the value that C gives it and how tightly its outermost operator binds. */
struct term {
    const char *text;
    int value;
    int binding;
};

enum { TIGHTEST = 5 };

static const char *bound(struct term term, int binding)
{
    return term.binding < binding ? test_format("(%s)", term.text) : term.text;
}

static struct term joined(struct term left, struct term right, struct rng *rng)
{
    const int a = left.value;
    const int b = right.value;
    const struct term operators[] = {
        {"||", a || b, 1}, {"&&", a && b, 2}, {"==", a == b, 3}, {"!=", a != b, 3},
        {"<", a < b, 4},   {"<=", a <= b, 4}, {">", a > b, 4},   {">=", a >= b, 4},
    };
    struct term term = operators[rng_below(rng, COUNT_OF(operators))];
    term.text =
        test_format("%s%s%s", bound(left, term.binding), term.text, bound(right, term.binding + 1));
    return term;
}

static struct term random_term(struct rng *rng)
{
    static const struct term leaves[] = {
        {"0", 0, TIGHTEST},     {"1", 1, TIGHTEST},          {"-1", -1, TIGHTEST},
        {"two()", 2, TIGHTEST}, {"ctxt.off()", 0, TIGHTEST},
    };
    struct term terms[6];
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        terms[i] = leaves[rng_below(rng, COUNT_OF(leaves))];
    for (uint32_t last = COUNT_OF(terms) - 1; last > 0; last--) {
        struct term *term = &terms[rng_below(rng, last)];
        *term = joined(*term, terms[last], rng);
        if (rng_below(rng, 4) == 0)
            *term =
                (struct term){test_format("!%s", bound(*term, TIGHTEST)), !term->value, TIGHTEST};
    }
    return terms[0];
}

TEST(guards_have_the_values_that_c_gives_them)
{
    struct rng rng = {1};
    for (int i = 0; i < 1000; i++) {
        const struct term term = random_term(&rng);
        ck_assert_msg(holds(term.text, "two=2") == term.value, "%s", term.text);
        ck_assert_msg(holds(test_format("(%s) == %d", term.text, term.value), "two=2"), "%s",
                      term.text);
    }
}

TEST(a_guard_may_hold_comments_and_line_ends)
{
    ck_assert(holds("a ( ) /* and */ && // not\n !!! b()", "a"));
}

TEST(the_deepest_guard_fits_the_runner)
{
    const char *guard = test_format("%s 1 == 0 < 1 %s", repeated("1 == 0 < (", FSM_NESTING_MAX),
                                    repeated(")", FSM_NESTING_MAX));
    ck_assert(holds(guard, ""));
}

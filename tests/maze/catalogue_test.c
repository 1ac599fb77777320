/* A seed must give the same maze in every release. This checks each maze that is drawn in
 * tests/data/seeds.txt. */
#include <inttypes.h>

#include "fixture.h"
#include "monkeymaze/base/hash.h"

static const char entry_start[] = "\n--seed ";

static uint64_t take_number(struct span *rest, char separator, const char *next_option)
{
    uint64_t number = 0;
    ck_assert(span_to_number(span_cut(rest, separator), 0, UINT64_MAX, &number));
    ck_assert(span_skip(rest, next_option));
    return number;
}

static struct carving take_options(struct span *rest)
{
    struct carving plan = {0};
    ck_assert(span_skip(rest, entry_start));
    plan.seed = take_number(rest, ' ', "--size ");
    plan.width = (uint32_t)take_number(rest, 'x', "");
    plan.height = (uint32_t)take_number(rest, ' ', "--braid ");
    plan.braid = (uint32_t)take_number(rest, ' ', "--algorithm ");
    const struct span name = span_cut(rest, '\n');
    plan.strategy = strategy_find(test_format("%.*s", SPAN_SHOWN(name)));
    ck_assert_ptr_nonnull(plan.strategy);
    return plan;
}

static void assert_entry(struct carving plan, struct span entry)
{
    const char *made = fixture_text(fixture_carve(plan));
    if (span_skip(&entry, "hash "))
        made = test_format("%016" PRIx64 "\n", hash_text(HASH_START, span_of(made)));
    ck_assert_msg(span_skip(&entry, made), "seed %" PRIu64 " of %s, braid %u, now gives:\n%s",
                  plan.seed, plan.strategy->name, plan.braid, made);
}

TEST_EACH(every_strategy_keeps_its_seeds_with_and_without_braiding, strategy_count())
{
    const char *at = test_read(test_source("tests/data/seeds.txt"));
    uint32_t perfect = 0;
    uint32_t braided = 0;
    for (; (at = strstr(at, entry_start)); at++) {
        struct span entry = span_of(at);
        const struct carving plan = take_options(&entry);
        if (plan.strategy != strategy_at((size_t)_i))
            continue;
        assert_entry(plan, entry);
        perfect += plan.braid == 0;
        braided += plan.braid > 0;
    }
    ck_assert_msg(perfect > 0 && braided > 0, "add %s to the catalogue",
                  strategy_at((size_t)_i)->name);
}

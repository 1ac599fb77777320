#include "monster_counts.h"

#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/level.h"

struct monster_counts monster_counts_shared(const struct rules *rules, uint32_t total)
{
    struct monster_counts counts = {.total = total};
    /* Each monster goes to the kind that is furthest below its share. A tie goes to the later kind,
     * so that a mod's new monster appears in even the smallest level. */
    for (uint32_t i = 0; i < total; i++) {
        uint32_t best = 0;
        for (uint32_t kind = 1; kind < rules->kind_count; kind++)
            if (rules->kinds[kind].share > 0 &&
                rules->kinds[kind].share * (counts.of_kind[best] + 1) >=
                    rules->kinds[best].share * (counts.of_kind[kind] + 1))
                best = kind;
        counts.of_kind[best]++;
    }
    return counts;
}

static bool refuse_kind(const struct rules *rules, struct span name, struct error *error)
{
    struct mem_stream known;
    mem_stream_open(&known);
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        fprintf(known.file, "%s%s", kind > 0 ? ", " : "", rules->kinds[kind].name);
    error_set(error, "--monsters has no kind '%.*s'; the kinds are %s", SPAN_SHOWN(name),
              mem_stream_close(&known));
    free(known.text);
    return false;
}

static bool refuse_form(const char *text, struct error *error)
{
    return error_set(error,
                     "--monsters is a number from 0 to %d, or kinds that add up to one, such as "
                     "guard=2,hound=1; not '%s'",
                     MONSTERS_MAX, text);
}

bool monster_counts_parse(const struct rules *rules, const char *text,
                          struct monster_counts *counts, struct error *error)
{
    uint64_t count = 0;
    *counts = (struct monster_counts){0};
    if (span_to_number(span_of(text), 0, MONSTERS_MAX, &count)) {
        if (rules)
            *counts = monster_counts_shared(rules, (uint32_t)count);
        return true;
    }
    struct span rest = span_of(text);
    do {
        struct span item = span_cut(&rest, ',');
        const struct span name = span_trim(span_cut(&item, '='));
        if (name.length == 0 ||
            !span_to_number(span_trim(item), 0, MONSTERS_MAX - counts->total, &count))
            return refuse_form(text, error);
        const uint32_t kind = rules ? rules_find_kind(rules, name) : 0;
        if (kind == NO_KIND)
            return refuse_kind(rules, name, error);
        counts->of_kind[kind] += (uint32_t)count;
        counts->total += (uint32_t)count;
    } while (rest.length > 0);
    return true;
}

uint32_t monster_counts_draw(struct monster_counts *left, struct rng *rng)
{
    uint32_t kind = 0;
    uint32_t lot = rng_below(rng, left->total);
    while (lot >= left->of_kind[kind]) {
        lot -= left->of_kind[kind];
        kind++;
    }
    left->total--;
    left->of_kind[kind]--;
    return kind;
}

struct monster_counts monster_counts_cut_down(struct monster_counts counts, uint32_t total)
{
    while (counts.total > total) {
        uint32_t commonest = 0;
        for (uint32_t kind = 1; kind < KINDS_MAX; kind++)
            if (counts.of_kind[kind] > counts.of_kind[commonest])
                commonest = kind;
        counts.of_kind[commonest]--;
        counts.total--;
    }
    return counts;
}

#include "monkeymaze/modes/expedition/offers.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/base/ini.h"
#include "monkeymaze/base/rng.h"

static bool read_number(const struct ini_entry *entry, uint32_t *number, struct error *error)
{
    uint64_t value = 0;
    if (!span_to_number(span_of(entry->value), 1, 999, &value))
        return error_set(error, "%s is a number from 1 to 999", entry->name);
    *number = (uint32_t)value;
    return true;
}

static bool read_change(struct offer *offer, const char *value, struct error *error)
{
    if (offer->change_count == CHANGES_MAX)
        return error_set(error, "an offer has at most %d changes", CHANGES_MAX);
    struct change *change = &offer->changes[offer->change_count++];
    if (sscanf(value, "%16s %23s %" SCNd32, change->heading, change->rule, &change->amount) != 3)
        return error_set(error, "a change is a heading, a rule and a number");
    return true;
}

static bool read_offer(struct offer *offer, const struct ini_entry *entry, struct error *error)
{
    if (strcmp(entry->name, "price") == 0)
        return read_number(entry, &offer->price, error);
    if (strcmp(entry->name, "from") == 0)
        return read_number(entry, &offer->from, error);
    if (strcmp(entry->name, "change") == 0)
        return read_change(offer, entry->value, error);
    if (strcmp(entry->name, "withdrawn") == 0)
        offer->is_withdrawn = strcmp(entry->value, "yes") == 0;
    else if (strcmp(entry->name, "title") == 0)
        snprintf(offer->title, sizeof offer->title, "%s", entry->value);
    else if (strcmp(entry->name, "text") == 0)
        snprintf(offer->text, sizeof offer->text, "%s", entry->value);
    else
        return error_set(error, "an offer has no '%s'", entry->name);
    return true;
}

static bool read_refill(struct refill *refill, const struct ini_entry *entry, struct error *error)
{
    if (strcmp(entry->name, "bananas") == 0)
        return read_number(entry, &refill->bananas, error);
    if (strcmp(entry->name, "floors-per-echo") == 0)
        return read_number(entry, &refill->floors_per_echo, error);
    if (strcmp(entry->name, "rewind") == 0)
        return read_number(entry, &refill->rewind, error);
    if (strcmp(entry->name, "floors-per-life") == 0)
        return read_number(entry, &refill->floors_per_life, error);
    return error_set(error, "the refill has no '%s'", entry->name);
}

static bool accept_entry(void *context, const struct ini_entry *entry, struct error *error)
{
    struct offers *offers = context;
    struct span name = span_of(entry->section);
    if (entry->name && span_is(name, "refill"))
        return read_refill(&offers->refill, entry, error);
    if (!span_skip(&name, "offer "))
        return true;
    if (entry->name)
        return read_offer(&offers->items[offers->count - 1], entry, error);
    if (offers->count == OFFERS_MAX)
        return error_set(error, "there are at most %d offers", OFFERS_MAX);
    struct offer *offer = &offers->items[offers->count++];
    snprintf(offer->name, sizeof offer->name, "%s", name.start);
    return true;
}

struct offers offers_load(void)
{
    struct offers offers = {0};
    const struct ini_client client = {accept_entry, &offers};
    ini_read_asset(EXPEDITION_FILE, &client);
    return offers;
}

const struct offer *offers_find(const struct offers *offers, const char *name)
{
    for (uint32_t i = 0; i < offers->count; i++)
        if (strcmp(offers->items[i].name, name) == 0)
            return &offers->items[i];
    return NULL;
}

/* Picks offers that are not in `barred`, and returns those that it picked. Both sets have one bit
 * for each offer. */
static uint32_t draw_shop(const struct offers *offers, uint64_t seed, uint32_t floor,
                          uint32_t barred, struct offer shown[OFFERS_SHOWN])
{
    struct rng rng = rng_seeded(seed, RNG_OFFERS, floor);
    uint32_t drawn = 0;
    uint32_t count = 0;
    while (count < OFFERS_SHOWN) {
        const uint32_t pick = rng_below(&rng, offers->count);
        const struct offer *offer = &offers->items[pick];
        if (offer->is_withdrawn || offer->from > floor || ((barred | drawn) & (1u << pick)))
            continue;
        drawn |= 1u << pick;
        shown[count++] = *offer;
    }
    return drawn;
}

void offers_draw(const struct offers *offers, uint64_t seed, uint32_t floor,
                 struct offer shown[OFFERS_SHOWN])
{
    uint32_t last = 0;
    uint32_t last_but_one = 0;
    for (uint32_t shop = 1; shop <= floor; shop++) {
        const uint32_t drawn = draw_shop(offers, seed, shop, last | last_but_one, shown);
        last_but_one = last;
        last = drawn;
    }
}

static bool apply_change(const struct change *change, struct rules *rules,
                         enum difficulty difficulty)
{
    if (strcmp(change->heading, "difficulty") == 0)
        return rules_adjust(rules, difficulty_names[difficulty], change->rule, change->amount);
    if (strcmp(change->heading, "monsters") != 0)
        return rules_adjust(rules, change->heading, change->rule, change->amount);
    bool is_changed = false;
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        is_changed |= rules_adjust(rules, rules->kinds[kind].name, change->rule, change->amount);
    return is_changed;
}

bool offer_apply(const struct offer *offer, struct rules *rules, enum difficulty difficulty)
{
    bool is_changed = false;
    for (uint32_t i = 0; i < offer->change_count; i++)
        is_changed |= apply_change(&offer->changes[i], rules, difficulty);
    return is_changed;
}

/* The table that is used to read, write and hash the rules. A new rule needs a field in struct
 * rules, a row in rule_table.c and a line in assets/cast/rules.ini. */
#ifndef MONKEYMAZE_WORLD_RULE_TABLE_H
#define MONKEYMAZE_WORLD_RULE_TABLE_H

#include "monkeymaze/world/rules.h"

enum notation { AS_NUMBER, AS_ALLOWANCE, AS_LETTER, AS_COLOUR, AS_SWITCH, AS_SIGHTING };

/* Only rules that affect play are in a level's hash. The others affect only how a level is
 * generated or shown. */
enum effect { IN_PLAY, NOT_IN_PLAY };

struct rule {
    const char *name; /* NULL ends a table */
    size_t offset;
    uint32_t lowest, highest;
    enum notation notation;
    enum effect effect;
    enum version since;
    uint32_t before; /* its value in levels older than `since` */
};

/* The rules under one heading. */
struct section {
    const char *name; /* for a kind, without the word "monster" */
    bool is_kind;
    const struct rule *rules;
    size_t offset; /* of the struct that its rules' offsets are relative to */
};

enum { FIXED_SECTIONS = 8 }; /* A section for each kind of monster follows these. */

static inline uint32_t section_count(const struct rules *rules)
{
    return FIXED_SECTIONS + rules->kind_count;
}

struct section section_at(const struct rules *rules, uint32_t index);

uint32_t rule_get(const struct rules *rules, struct section section, const struct rule *rule);
void rule_set(struct rules *rules, struct section section, const struct rule *rule, uint32_t value);

/* If the rule's values are words, returns them in the order of their values. Otherwise returns
 * NULL. */
const char *const *rule_choices(const struct rule *rule);

#endif

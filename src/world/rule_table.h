/* The table of rules, from which they are read, written and hashed. A new rule is a field in
 * struct rules, a row in rule_table.c and a line in assets/cast/rules.ini. */
#ifndef MONKEYMAZE_WORLD_RULE_TABLE_H
#define MONKEYMAZE_WORLD_RULE_TABLE_H

#include "monkeymaze/world/rules.h"

enum notation { AS_NUMBER, AS_ALLOWANCE, AS_LETTER, AS_COLOUR, AS_SWITCH, AS_SIGHTING };

/* Only a rule that matters in play is in a level's hash. The others shape a level while it is made,
 * or are only shown. */
enum bearing { IN_PLAY, IN_MAKING };

struct rule {
    const char *name; /* NULL ends a table */
    size_t offset;
    uint32_t lowest, highest;
    enum notation notation;
    enum bearing bearing;
    enum version since;
    uint32_t before; /* its value in levels older than that */
};

/* The rules under one heading. */
struct section {
    const char *name; /* for a kind, without the word "monster" */
    bool is_kind;
    const struct rule *rules;
    size_t offset; /* of what its rules' offsets count from */
};

enum { FIXED_SECTIONS = 8 }; /* after these comes one for each kind */

static inline uint32_t section_count(const struct rules *rules)
{
    return FIXED_SECTIONS + rules->kind_count;
}

struct section section_at(const struct rules *rules, uint32_t index);

uint32_t rule_get(const struct rules *rules, struct section section, const struct rule *rule);
void rule_set(struct rules *rules, struct section section, const struct rule *rule, uint32_t value);

/* For a rule whose values are words: their list, from value 0 to its highest. Else NULL. */
const char *const *rule_choices(const struct rule *rule);

#endif

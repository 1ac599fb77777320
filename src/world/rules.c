/* Finding, adjusting, writing and hashing rules. rules_read.c reads them. */
#include <inttypes.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/hash.h"
#include "rule_table.h"

const char *const difficulty_names[] = {"easy", "normal", "hard"};

uint32_t rules_find_kind(const struct rules *rules, struct span name)
{
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        if (span_is(name, rules->kinds[kind].name))
            return kind;
    return NO_KIND;
}

static bool adjust(struct rules *rules, struct section section, const struct rule *rule,
                   int32_t amount)
{
    const uint32_t value = rule_get(rules, section, rule);
    if (value == REWIND_UNLIMITED)
        return false;
    const int raised = at_least((int)value + amount, (int)rule->lowest);
    const uint32_t changed = smaller((uint32_t)raised, rule->highest);
    rule_set(rules, section, rule, changed);
    return changed != value;
}

bool rules_adjust(struct rules *rules, const char *heading, const char *name, int32_t amount)
{
    for (uint32_t i = 0; i < section_count(rules); i++) {
        const struct section section = section_at(rules, i);
        for (const struct rule *rule = section.rules; rule->name; rule++)
            if (strcmp(section.name, heading) == 0 && strcmp(rule->name, name) == 0)
                return adjust(rules, section, rule, amount);
    }
    return false;
}

static void write_rule(FILE *out, const struct rule *rule, uint32_t value)
{
    if (rule_choices(rule))
        fprintf(out, "%s = %s\n", rule->name, rule_choices(rule)[value]);
    else if (rule->notation == AS_LETTER)
        fprintf(out, "%s = %c\n", rule->name, (char)value);
    else if (value == REWIND_UNLIMITED)
        fprintf(out, "%s = unlimited\n", rule->name);
    else
        fprintf(out, "%s = %" PRIu32 "\n", rule->name, value);
}

void rules_write(FILE *out, const struct rules *rules)
{
    for (uint32_t i = 0; i < section_count(rules); i++) {
        const struct section section = section_at(rules, i);
        fprintf(out, "[%s%s]\n", section.is_kind ? "monster " : "", section.name);
        for (const struct rule *rule = section.rules; rule->name; rule++)
            if (rule->since <= rules->version)
                write_rule(out, rule, rule_get(rules, section, rule));
    }
}

static uint64_t hash_section(uint64_t hash, const struct rules *rules, struct section section)
{
    for (const struct rule *rule = section.rules; rule->name; rule++)
        if (rule->effect == IN_PLAY && rule->since <= rules->version)
            hash = hash_number(hash, rule_get(rules, section, rule));
    return hash;
}

uint64_t rules_hash_heading(uint64_t hash, const struct rules *rules, const char *heading)
{
    for (uint32_t i = 0; i < FIXED_SECTIONS; i++)
        if (strcmp(section_at(rules, i).name, heading) == 0)
            hash = hash_section(hash, rules, section_at(rules, i));
    return hash;
}

uint64_t rules_hash_kind(uint64_t hash, const struct rules *rules, uint32_t kind)
{
    return hash_section(hash, rules, section_at(rules, FIXED_SECTIONS + kind));
}

void rules_remove_stakes(struct rules *rules)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        rules->difficulties[difficulty].lives = 0;
        rules->difficulties[difficulty].rewind = REWIND_UNLIMITED;
    }
}

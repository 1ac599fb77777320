/* Reads rules from the text of a rules.ini. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/ini.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"
#include "rule_table.h"

struct reading {
    struct rules rules;
    struct section section;
    uint32_t set_on_line[sizeof(struct rules) / sizeof(uint32_t)];
    struct ini_place kind_place[KINDS_MAX]; /* of its heading; zeroed if the file has none */
};

static bool is_kind_name(struct span name)
{
    if (name.length == 0 || name.length > KIND_NAME_MAX)
        return false;
    if (span_is(name, "monkey") || span_is(name, "umbrella"))
        return false;
    for (size_t i = 0; i < name.length; i++) {
        const bool is_letter = name.start[i] >= 'a' && name.start[i] <= 'z';
        const bool may_follow = i > 0 && strchr("0123456789-_", name.start[i]);
        if (!is_letter && !may_follow)
            return false;
    }
    return true;
}

static bool add_kind(struct rules *rules, struct span name, struct error *error)
{
    if (!is_kind_name(name))
        return error_set(error,
                         "'%.*s' cannot name a monster: use one word of at most %d letters and "
                         "digits, other than monkey and umbrella",
                         SPAN_SHOWN(name), KIND_NAME_MAX);
    if (rules->kind_count == KINDS_MAX)
        return error_set(error, "more than %d kinds of monster", KINDS_MAX);
    struct kind *kind = &rules->kinds[rules->kind_count++];
    *kind = rules->kinds[0];
    snprintf(kind->name, sizeof kind->name, "%.*s", SPAN_SHOWN(name));
    kind->letter = (uint32_t)ascii_upper(name.start[0]);
    kind->share = 1; /* This makes a mod's new monster appear without being requested. */
    return true;
}

static bool open_kind(struct reading *reading, struct span name, const struct ini_entry *entry,
                      struct error *error)
{
    if (rules_find_kind(&reading->rules, name) == NO_KIND &&
        !add_kind(&reading->rules, name, error))
        return false;
    const uint32_t kind = rules_find_kind(&reading->rules, name);
    reading->section = section_at(&reading->rules, FIXED_SECTIONS + kind);
    reading->kind_place[kind] = (struct ini_place){entry->line, entry->column};
    return true;
}

static bool open_section(struct reading *reading, const struct ini_entry *entry,
                         struct error *error)
{
    struct span rest = span_of(entry->section);
    struct span word = rest;
    if (span_next_word(&rest, &word) && span_is(word, "monster"))
        return open_kind(reading, span_trim(rest), entry, error);
    if (rules_find_kind(&reading->rules, word) != NO_KIND)
        return error_set(error, "write this heading as [monster %.*s]", SPAN_SHOWN(word));
    struct suggestion suggestion = suggest_for(word);
    suggest_consider(&suggestion, span_of("monster"));
    for (uint32_t i = 0; i < FIXED_SECTIONS; i++) {
        const struct section section = section_at(&reading->rules, i);
        if (strcmp(entry->section, section.name) == 0) {
            reading->section = section;
            return true;
        }
        suggest_consider(&suggestion, span_of(section.name));
    }
    return error_set(error, "unknown heading [%s]%s", entry->section,
                     *suggestion.hint ? suggestion.hint : "; a monster's is [monster NAME]");
}

static bool parse_choice(const struct rule *rule, const char *text, uint32_t *value,
                         struct error *error)
{
    const char *const *choices = rule_choices(rule);
    *value = span_find_word(span_of(text), choices, rule->highest + 1);
    if (*value <= rule->highest)
        return true;
    struct mem_stream known;
    fputs(choices[0], mem_stream_open(&known));
    for (uint32_t i = 1; i <= rule->highest; i++)
        fprintf(known.file, "%s%s", i < rule->highest ? ", " : " or ", choices[i]);
    error_set(error, "%s is %s, not '%s'", rule->name, mem_stream_close(&known), text);
    free(known.text);
    return false;
}

static bool parse_letter(const char *text, uint32_t *value, struct error *error)
{
    *value = (uint32_t)ascii_upper(text[0]);
    if (strlen(text) != 1 || *value < 'A' || *value > 'Z')
        return error_set(error, "letter is one of A to Z, not '%s'", text);
    return true;
}

static bool parse_value(const struct rule *rule, const char *text, uint32_t *value,
                        struct error *error)
{
    if (rule_choices(rule))
        return parse_choice(rule, text, value, error);
    if (rule->notation == AS_LETTER)
        return parse_letter(text, value, error);
    const bool is_allowance = rule->notation == AS_ALLOWANCE;
    if (is_allowance && span_spells(span_of(text), "unlimited")) {
        *value = REWIND_UNLIMITED;
        return true;
    }
    uint64_t number = 0;
    if (!span_to_number(span_of(text), rule->lowest, rule->highest, &number))
        return error_set(error, "%s is a whole number from %" PRIu32 " to %" PRIu32 "%s, not '%s'",
                         rule->name, rule->lowest, rule->highest,
                         is_allowance ? " or unlimited" : "", text);
    *value = (uint32_t)number;
    return true;
}

/* Returns where the number of the line that set the rule is kept. It is 0 until the rule is set. */
static uint32_t *line_of(struct reading *reading, struct section section, const struct rule *rule)
{
    return &reading->set_on_line[(section.offset + rule->offset) / sizeof(uint32_t)];
}

static bool set_rule(struct reading *reading, const struct rule *rule,
                     const struct ini_entry *entry, struct error *error)
{
    uint32_t *first_line = line_of(reading, reading->section, rule);
    if (*first_line != 0)
        return error_set(error, "%s is already set on line %" PRIu32, rule->name, *first_line);
    *first_line = entry->line;
    uint32_t value = 0;
    if (!parse_value(rule, entry->value, &value, error))
        return ini_blame_value(entry);
    rule_set(&reading->rules, reading->section, rule, value);
    return true;
}

static bool accept_entry(void *context, const struct ini_entry *entry, struct error *error)
{
    struct reading *reading = context;
    if (!entry->name)
        return open_section(reading, entry, error);
    if (!reading->section.rules)
        return error_set(error, "'%s' needs a heading above it, such as [player]", entry->name);
    struct suggestion suggestion = suggest_for(span_of(entry->name));
    for (const struct rule *rule = reading->section.rules; rule->name; rule++)
        if (rule->since <= reading->rules.version && strcmp(entry->name, rule->name) == 0)
            return set_rule(reading, rule, entry, error);
    for (const struct rule *rule = reading->section.rules; rule->name; rule++)
        suggest_consider(&suggestion, span_of(rule->name));
    return error_set(error, "[%s] has no rule '%s'%s", entry->section, entry->name,
                     *suggestion.hint ? suggestion.hint : "; monkeymaze(7) lists them");
}

static bool is_letter_shared(const struct rules *rules, uint32_t kind)
{
    for (uint32_t other = 0; other < rules->kind_count; other++)
        if (other != kind && rules->kinds[other].letter == rules->kinds[kind].letter)
            return true;
    return false;
}

/* A mod may use a letter that a newer built-in kind also uses. The mod keeps the letter, and the
 * built-in kind gets another. */
static void reassign_built_in_letters(struct reading *reading)
{
    for (uint32_t kind = KINDS_OF_VERSION_1; kind < reading->rules.kind_count; kind++) {
        uint32_t *letter = &reading->rules.kinds[kind].letter;
        while (reading->kind_place[kind].line == 0 && is_letter_shared(&reading->rules, kind))
            *letter = *letter == 'A' ? 'Z' : *letter - 1;
    }
}

/* Letters must be unique, because they distinguish the kinds on a terminal without colour. */
static bool check_letters(const struct reading *reading, const char *file,
                          struct diagnostics *diagnostics)
{
    const struct kind *kinds = reading->rules.kinds;
    const struct ini_place *places = reading->kind_place;
    for (uint32_t i = 0; i < reading->rules.kind_count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            if (kinds[i].letter != kinds[j].letter)
                continue;
            const struct ini_place place = places[i].line > 0 ? places[i] : places[j];
            struct error error;
            error_set(&error, "%s and %s both have the letter %c; give one another letter",
                      kinds[j].name, kinds[i].name, (char)kinds[i].letter);
            return diagnostics_add_error_at(diagnostics, file, place.line, place.column, &error);
        }
    }
    return true;
}

static bool read_text(struct reading *reading, const char *file, struct span text,
                      struct diagnostics *diagnostics)
{
    const struct ini_client client = {accept_entry, reading};
    if (!ini_read(file, text, &client, diagnostics))
        return false;
    reassign_built_in_letters(reading);
    return check_letters(reading, file, diagnostics);
}

bool rules_read(struct rules *rules, const char *file, struct span text,
                struct diagnostics *diagnostics)
{
    struct reading reading = {.rules = *rules};
    if (!read_text(&reading, file, text, diagnostics))
        return false;
    *rules = reading.rules;
    return true;
}

/* Sets each rule that is newer than the text to its `before` value, and fails if any other rule is
 * missing. */
static bool complete_section(struct reading *reading, struct section section, struct error *error)
{
    for (const struct rule *rule = section.rules; rule->name; rule++) {
        if (rule->since > reading->rules.version)
            rule_set(&reading->rules, section, rule, rule->before);
        else if (*line_of(reading, section, rule) == 0)
            return error_set(error, "[%s%s] lacks the rule '%s'", section.is_kind ? "monster " : "",
                             section.name, rule->name);
    }
    return true;
}

bool rules_restore(struct rules *rules, enum version version, const char *file, struct span text,
                   struct diagnostics *diagnostics)
{
    struct reading reading = {.rules.version = version};
    if (!read_text(&reading, file, text, diagnostics))
        return false;
    for (uint32_t i = 0; i < section_count(&reading.rules); i++) {
        struct error error;
        if (!complete_section(&reading, section_at(&reading.rules, i), &error)) {
            error_locate(&error, file, 0);
            diagnostics_add_error(diagnostics, &error);
            return false;
        }
    }
    *rules = reading.rules;
    return true;
}

#include "monkeymaze/world/rules.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "monkeymaze/base/ini.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"

const char *const difficulty_names[] = {"easy", "normal", "hard"};

static const char *const colour_names[COLOUR_COUNT] = {"red",  "orange", "yellow",  "green",
                                                       "cyan", "blue",   "magenta", "white"};

enum { LONG_TIME = 30000, SLOWEST = 500 };

enum notation { AS_NUMBER, AS_ALLOWANCE, AS_LETTER, AS_COLOUR };

struct rule {
    const char *name; /* NULL ends a table */
    size_t offset;
    uint32_t lowest, highest;
    enum notation notation;
};

#define GENERAL(field) offsetof(struct rules, field)
#define GRADED(field) offsetof(struct difficulty_rules, field)
#define OF_KIND(field) offsetof(struct kind, field)

/* No pace is under 2: mover_touches relies on it. */
static const struct rule player_rules[] = {
    {"pace", GENERAL(player.pace), 2, 50, AS_NUMBER},
    {"bananas", GENERAL(player.bananas), 0, BANANAS_MAX, AS_NUMBER},
    {0},
};

static const struct rule layout_rules[] = {
    {"rooms-per-monster", GENERAL(level.rooms_per_monster), 4, 65536, AS_NUMBER},
    {"safe-distance", GENERAL(level.safe_distance), 0, 20, AS_NUMBER},
    {"bush-percent", GENERAL(level.bush_percent), 0, 100, AS_NUMBER},
    {"calm", GENERAL(level.calm), 1, LONG_TIME, AS_NUMBER},
    {"par-percent", GENERAL(level.par_percent), 100, 1000, AS_NUMBER},
    {0},
};

static const struct rule monkey_rules[] = {
    {"pace", GENERAL(monkey.pace), 2, SLOWEST, AS_NUMBER},
    {"rest", GENERAL(monkey.rest), 1, LONG_TIME, AS_NUMBER},
    {"stamina", GENERAL(monkey.stamina), 1, LONG_TIME, AS_NUMBER},
    {"range", GENERAL(monkey.range), 1, 64, AS_NUMBER},
    {"smell", GENERAL(monkey.smell), 0, 64, AS_NUMBER},
    {"meal", GENERAL(monkey.meal), 1, LONG_TIME, AS_NUMBER},
    {0},
};

static const struct rule rain_rules[] = {
    {"period", GENERAL(rain.period), 1, LONG_TIME, AS_NUMBER},
    {"start", GENERAL(rain.start), 1, LONG_TIME, AS_NUMBER},
    {"length", GENERAL(rain.length), 1, LONG_TIME, AS_NUMBER},
    {"warning", GENERAL(rain.warning), 0, LONG_TIME, AS_NUMBER},
    {"sight", GENERAL(rain.sight), 0, SIGHT_MAX, AS_NUMBER},
    {0},
};

static const struct rule fog_rules[] = {
    {"glow", GENERAL(fog.glow), 0, 16, AS_NUMBER},
    {"sight", GENERAL(fog.sight), 0, 256, AS_NUMBER},
    {"monsters", GENERAL(fog.monsters), 0, 64, AS_NUMBER},
    {0},
};

static const struct rule graded_rules[] = {
    {"lives", GRADED(lives), 1, 99, AS_NUMBER},
    {"rewind", GRADED(rewind), 0, 999, AS_ALLOWANCE},
    {"chase-lag", GRADED(chase_lag), 0, SLOWEST, AS_NUMBER},
    {"extra-sight", GRADED(extra_sight), 0, 8, AS_NUMBER},
    {0},
};

static const struct rule kind_rules[] = {
    {"letter", OF_KIND(letter), 'A', 'Z', AS_LETTER},
    {"colour", OF_KIND(colour), 0, COLOUR_COUNT - 1, AS_COLOUR},
    {"share", OF_KIND(share), 0, 100, AS_NUMBER},
    {"patrol-pace", OF_KIND(patrol_pace), 2, SLOWEST, AS_NUMBER},
    {"chase-pace", OF_KIND(chase_pace), 2, SLOWEST, AS_NUMBER},
    {"warning", OF_KIND(warning), 0, LONG_TIME, AS_NUMBER},
    {"sight", OF_KIND(sight), 0, SIGHT_MAX - 8, AS_NUMBER},
    {"hearing", OF_KIND(hearing), 0, 12, AS_NUMBER},
    {"turn", OF_KIND(turn), 1, LONG_TIME, AS_NUMBER},
    {"waypoints", OF_KIND(waypoints), 1, WAYPOINTS_MAX, AS_NUMBER},
    {"beat", OF_KIND(beat), 1, 40, AS_NUMBER},
    {"linger", OF_KIND(linger), 0, LONG_TIME, AS_NUMBER},
    {0},
};

struct section {
    const char *name;
    const struct rule *rules;
    size_t offset; /* of what its rules' offsets count from */
};

static const struct section sections[] = {
    {"player", player_rules, 0},
    {"level", layout_rules, 0},
    {"monkey", monkey_rules, 0},
    {"rain", rain_rules, 0},
    {"fog", fog_rules, 0},
    {"easy", graded_rules, GENERAL(difficulties[EASY])},
    {"normal", graded_rules, GENERAL(difficulties[NORMAL])},
    {"hard", graded_rules, GENERAL(difficulties[HARD])},
};

static struct section kind_section(const struct rules *rules, uint32_t kind)
{
    return (struct section){rules->kinds[kind].name, kind_rules,
                            GENERAL(kinds) + kind * sizeof(struct kind)};
}

uint32_t rules_find_kind(const struct rules *rules, struct span name)
{
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        if (span_is(name, rules->kinds[kind].name))
            return kind;
    return NO_KIND;
}

struct reading {
    struct rules rules;
    struct section section;
    uint32_t set_on_line[sizeof(struct rules) / sizeof(uint32_t)];
    uint32_t kind_line[KINDS_MAX];
};

static bool is_kind_name(struct span name)
{
    for (size_t i = 0; i < name.length; i++)
        if (!strchr("abcdefghijklmnopqrstuvwxyz", name.start[i]) &&
            (i == 0 || !strchr("0123456789-_", name.start[i])))
            return false;
    return name.length > 0 && name.length <= KIND_NAME_MAX && !span_is(name, "monkey") &&
           !span_is(name, "umbrella");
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
    kind->letter = (uint32_t)toupper(name.start[0]);
    kind->share = 1; /* so that a mod's new monster turns up without being asked for */
    return true;
}

static bool open_kind(struct reading *reading, struct span name, uint32_t line, struct error *error)
{
    if (rules_find_kind(&reading->rules, name) == NO_KIND &&
        !add_kind(&reading->rules, name, error))
        return false;
    const uint32_t kind = rules_find_kind(&reading->rules, name);
    reading->section = kind_section(&reading->rules, kind);
    reading->kind_line[kind] = line;
    return true;
}

static bool open_section(struct reading *reading, const struct ini_entry *entry,
                         struct error *error)
{
    struct span rest = span_of(entry->section);
    struct span word = rest;
    if (span_next_word(&rest, &word) && span_is(word, "monster"))
        return open_kind(reading, span_trim(rest), entry->line, error);
    if (rules_find_kind(&reading->rules, word) != NO_KIND)
        return error_set(error, "write this heading as [monster %.*s]", SPAN_SHOWN(word));
    struct suggestion suggestion = suggest_for(word);
    suggest_consider(&suggestion, span_of("monster"));
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (strcmp(entry->section, sections[i].name) == 0) {
            reading->section = sections[i];
            return true;
        }
        suggest_consider(&suggestion, span_of(sections[i].name));
    }
    return error_set(error, "unknown heading [%s]%s", entry->section,
                     *suggestion.hint ? suggestion.hint : "; a monster's is [monster NAME]");
}

static bool parse_colour(const char *text, uint64_t *value, struct error *error)
{
    for (*value = 0; *value < COLOUR_COUNT; ++*value)
        if (strcasecmp(text, colour_names[*value]) == 0)
            return true;
    return error_set(error,
                     "colour is red, orange, yellow, green, cyan, blue, magenta or white, not '%s'",
                     text);
}

static bool parse_value(const struct rule *rule, const char *text, uint64_t *value,
                        struct error *error)
{
    if (rule->notation == AS_COLOUR)
        return parse_colour(text, value, error);
    if (rule->notation == AS_LETTER) {
        *value = (uint64_t)toupper((unsigned char)text[0]);
        return (strlen(text) == 1 && *value >= rule->lowest && *value <= rule->highest) ||
               error_set(error, "letter is one of A to Z, not '%s'", text);
    }
    const bool is_allowance = rule->notation == AS_ALLOWANCE;
    *value = REWIND_UNLIMITED;
    return (is_allowance && strcasecmp(text, "unlimited") == 0) ||
           span_to_number(span_of(text), rule->lowest, rule->highest, value) ||
           error_set(error, "%s is a whole number from %" PRIu32 " to %" PRIu32 "%s, not '%s'",
                     rule->name, rule->lowest, rule->highest, is_allowance ? " or unlimited" : "",
                     text);
}

static bool set_rule(struct reading *reading, const struct rule *rule,
                     const struct ini_entry *entry, struct error *error)
{
    const size_t offset = reading->section.offset + rule->offset;
    uint32_t *first_line = &reading->set_on_line[offset / sizeof(uint32_t)];
    if (*first_line != 0)
        return error_set(error, "%s is already set on line %" PRIu32, rule->name, *first_line);
    *first_line = entry->line;
    uint64_t value = 0;
    if (!parse_value(rule, entry->value, &value, error))
        return false;
    memcpy((char *)&reading->rules + offset, &(uint32_t){(uint32_t)value}, sizeof(uint32_t));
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
        if (strcmp(entry->name, rule->name) == 0)
            return set_rule(reading, rule, entry, error);
    for (const struct rule *rule = reading->section.rules; rule->name; rule++)
        suggest_consider(&suggestion, span_of(rule->name));
    return error_set(error, "[%s] has no rule '%s'%s", entry->section, entry->name,
                     *suggestion.hint ? suggestion.hint : "; monkeymaze(5) lists them");
}

/* The letter is what tells kinds apart where there is no colour. */
static bool check_letters(const struct reading *reading, const char *file, struct error *error)
{
    const struct kind *kinds = reading->rules.kinds;
    const uint32_t *lines = reading->kind_line;
    for (uint32_t i = 0; i < reading->rules.kind_count; i++)
        for (uint32_t j = 0; j < i; j++)
            if (kinds[i].letter == kinds[j].letter)
                return error_at(error, file, lines[i] ? lines[i] : lines[j],
                                "%s and %s both have the letter %c; give one another letter",
                                kinds[j].name, kinds[i].name, (char)kinds[i].letter);
    return true;
}

bool rules_read(struct rules *rules, const char *file, struct span text, FILE *complaints)
{
    struct reading reading = {.rules = *rules};
    const struct ini_client client = {accept_entry, &reading, ini_print_complaint, complaints};
    if (ini_read(file, text, &client) > 0)
        return false;
    struct error error;
    if (!check_letters(&reading, file, &error)) {
        error_print(complaints, &error);
        return false;
    }
    *rules = reading.rules;
    return true;
}

static void write_section(FILE *out, const struct rules *rules, const char *prefix,
                          struct section section)
{
    fprintf(out, "[%s%s]\n", prefix, section.name);
    for (const struct rule *rule = section.rules; rule->name; rule++) {
        uint32_t value = 0;
        memcpy(&value, (const char *)rules + section.offset + rule->offset, sizeof value);
        if (rule->notation == AS_LETTER)
            fprintf(out, "%s = %c\n", rule->name, (char)value);
        else if (rule->notation == AS_COLOUR)
            fprintf(out, "%s = %s\n", rule->name, colour_names[value]);
        else if (value == REWIND_UNLIMITED)
            fprintf(out, "%s = unlimited\n", rule->name);
        else
            fprintf(out, "%s = %" PRIu32 "\n", rule->name, value);
    }
}

void rules_write(FILE *out, const struct rules *rules)
{
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        write_section(out, rules, "", sections[i]);
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        write_section(out, rules, "monster ", kind_section(rules, kind));
}

#include "rule_table.h"

#include <string.h>

enum { LONG_TIME = 30000, SLOWEST = 500 };

#define GENERAL(field) offsetof(struct rules, field)
#define OF_DIFFICULTY(field) offsetof(struct difficulty_rules, field)
#define OF_KIND(field) offsetof(struct kind, field)

/* No pace may be under 2, because mover_touches relies on that. */
static const struct rule player_rules[] = {
    {"pace", GENERAL(player.pace), 2, 50, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"bananas", GENERAL(player.bananas), 0, BANANAS_MAX, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"whistle", GENERAL(player.whistle), 0, 32, AS_NUMBER, IN_PLAY, VERSION_2, 0},
    {"whistle-wait", GENERAL(player.whistle_wait), 1, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_2, 0},
    {"echo-banana", GENERAL(player.echo_banana), 0, 1, AS_SWITCH, IN_PLAY, VERSION_3, 0},
    {"echo-gems", GENERAL(player.echo_gems), 0, 1, AS_SWITCH, IN_PLAY, VERSION_3, 0},
    {"echo-key", GENERAL(player.echo_key), 0, 1, AS_SWITCH, IN_PLAY, VERSION_3, 0},
    {"banana-shield", GENERAL(player.banana_shield), 0, 1, AS_SWITCH, IN_PLAY, VERSION_3, 0},
    {"keep-loot", GENERAL(player.keep_loot), 0, 1, AS_SWITCH, IN_PLAY, VERSION_3, 0},
    {"silent-steps", GENERAL(player.silent_steps), 0, 1, AS_SWITCH, IN_PLAY, VERSION_3, 0},
    {"deep-cover", GENERAL(player.deep_cover), 0, 1, AS_SWITCH, IN_PLAY, VERSION_3, 0},
    {0},
};

static const struct rule layout_rules[] = {
    {"rooms-per-monster", GENERAL(level.rooms_per_monster), 4, 65536, AS_NUMBER, NOT_IN_PLAY,
     VERSION_1, 0},
    {"safe-distance", GENERAL(level.safe_distance), 0, 20, AS_NUMBER, NOT_IN_PLAY, VERSION_1, 0},
    {"bush-percent", GENERAL(level.bush_percent), 0, 100, AS_NUMBER, NOT_IN_PLAY, VERSION_1, 0},
    {"calm", GENERAL(level.calm), 1, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"par-percent", GENERAL(level.par_percent), 100, 1000, AS_NUMBER, NOT_IN_PLAY, VERSION_1, 0},
    {"gems", GENERAL(level.gems), 0, GEMS_MAX, AS_NUMBER, NOT_IN_PLAY, VERSION_2, 0},
    {"lockdown", GENERAL(level.lockdown), 0, 1, AS_SWITCH, IN_PLAY, VERSION_2, 0},
    {"gate-linger", GENERAL(level.gate_linger), 0, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_2, 0},
    {"hide-key", GENERAL(level.hide_key), 0, 1, AS_SWITCH, IN_PLAY, VERSION_3, 0},
    {"must-be-unseen", GENERAL(level.must_be_unseen), 0, 1, AS_SWITCH, IN_PLAY, VERSION_3, 0},
    {"straight-light", GENERAL(level.straight_light), 0, 1, AS_SWITCH, IN_PLAY, VERSION_3, 0},
    {"swing", GENERAL(level.swing), 0, 64, AS_NUMBER, IN_PLAY, VERSION_3, 0},
    {"hold", GENERAL(level.hold), 0, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_3, 0},
    {"plate-linger", GENERAL(level.plate_linger), 0, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_3, 0},
    {"gate-alarm", GENERAL(level.gate_alarm), 0, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_3, 0},
    {0},
};

static const struct rule monkey_rules[] = {
    {"pace", GENERAL(monkey.pace), 2, SLOWEST, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"rest", GENERAL(monkey.rest), 1, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"stamina", GENERAL(monkey.stamina), 1, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"range", GENERAL(monkey.range), 1, 64, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"smell", GENERAL(monkey.smell), 0, 64, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"meal", GENERAL(monkey.meal), 1, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {0},
};

static const struct rule rain_rules[] = {
    {"period", GENERAL(rain.period), 1, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"start", GENERAL(rain.start), 1, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"length", GENERAL(rain.length), 1, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"warning", GENERAL(rain.warning), 0, LONG_TIME, AS_NUMBER, NOT_IN_PLAY, VERSION_1, 0},
    {"sight", GENERAL(rain.sight), 0, SIGHT_MAX, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {0},
};

static const struct rule fog_rules[] = {
    {"glow", GENERAL(fog.glow), 0, 16, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"sight", GENERAL(fog.sight), 0, 256, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"monsters", GENERAL(fog.monsters), 0, 64, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"search-percent", GENERAL(fog.search_percent), 0, 1000, AS_NUMBER, NOT_IN_PLAY, VERSION_2, 0},
    {0},
};

static const struct rule difficulty_rules[] = {
    {"lives", OF_DIFFICULTY(lives), 0, 99, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"rewind", OF_DIFFICULTY(rewind), 0, 999, AS_ALLOWANCE, IN_PLAY, VERSION_1, 0},
    {"chase-lag", OF_DIFFICULTY(chase_lag), 0, SLOWEST, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"extra-sight", OF_DIFFICULTY(extra_sight), 0, 8, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"echoes", OF_DIFFICULTY(echoes), 0, ECHOES_MAX, AS_NUMBER, IN_PLAY, VERSION_2, 0},
    {0},
};

static const struct rule kind_rules[] = {
    {"letter", OF_KIND(letter), 'A', 'Z', AS_LETTER, NOT_IN_PLAY, VERSION_1, 0},
    {"colour", OF_KIND(colour), 0, COLOUR_COUNT - 1, AS_COLOUR, NOT_IN_PLAY, VERSION_1, 0},
    {"share", OF_KIND(share), 0, 100, AS_NUMBER, NOT_IN_PLAY, VERSION_1, 0},
    {"patrol-pace", OF_KIND(patrol_pace), 2, SLOWEST, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"chase-pace", OF_KIND(chase_pace), 2, SLOWEST, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"warning", OF_KIND(warning), 0, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"sight", OF_KIND(sight), 0, SIGHT_MAX - 8, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"hearing", OF_KIND(hearing), 0, 12, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"turn", OF_KIND(turn), 1, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"waypoints", OF_KIND(waypoints), 1, WAYPOINTS_MAX, AS_NUMBER, NOT_IN_PLAY, VERSION_1, 0},
    {"beat", OF_KIND(beat), 1, 40, AS_NUMBER, NOT_IN_PLAY, VERSION_1, 0},
    {"linger", OF_KIND(linger), 0, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_1, 0},
    {"width", OF_KIND(width), 0, WIDTH_MAX, AS_NUMBER, IN_PLAY, VERSION_2, 0},
    {"follow", OF_KIND(follow), 0, 64, AS_NUMBER, IN_PLAY, VERSION_2, 0},
    {"wary", OF_KIND(wary), 0, 1, AS_SWITCH, IN_PLAY, VERSION_2, 0},
    {"smell", OF_KIND(smell), 0, 12, AS_NUMBER, IN_PLAY, VERSION_2, 0},
    {"sighting", OF_KIND(sighting), 0, 1, AS_SIGHTING, IN_PLAY, VERSION_2, 0},
    {"daze", OF_KIND(daze), 0, LONG_TIME, AS_NUMBER, IN_PLAY, VERSION_2, 0},
    {0},
};

static const struct section sections[FIXED_SECTIONS] = {
    {"player", false, player_rules, 0},
    {"level", false, layout_rules, 0},
    {"monkey", false, monkey_rules, 0},
    {"rain", false, rain_rules, 0},
    {"fog", false, fog_rules, 0},
    {"easy", false, difficulty_rules, GENERAL(difficulties[EASY])},
    {"normal", false, difficulty_rules, GENERAL(difficulties[NORMAL])},
    {"hard", false, difficulty_rules, GENERAL(difficulties[HARD])},
};

struct section section_at(const struct rules *rules, uint32_t index)
{
    if (index < FIXED_SECTIONS)
        return sections[index];
    const uint32_t kind = index - FIXED_SECTIONS;
    const size_t offset = GENERAL(kinds) + kind * sizeof(struct kind);
    return (struct section){rules->kinds[kind].name, true, kind_rules, offset};
}

uint32_t rule_get(const struct rules *rules, struct section section, const struct rule *rule)
{
    uint32_t value = 0;
    memcpy(&value, (const char *)rules + section.offset + rule->offset, sizeof value);
    return value;
}

void rule_set(struct rules *rules, struct section section, const struct rule *rule, uint32_t value)
{
    memcpy((char *)rules + section.offset + rule->offset, &value, sizeof value);
}

const char *const *rule_choices(const struct rule *rule)
{
    static const char *const colours[COLOUR_COUNT] = {"red",  "orange", "yellow",  "green",
                                                      "cyan", "blue",   "magenta", "white"};
    static const char *const switches[] = {"no", "yes"};
    static const char *const sightings[] = {"at-once", "when-alert"};
    static const char *const *const choices[] = {
        [AS_COLOUR] = colours, [AS_SWITCH] = switches, [AS_SIGHTING] = sightings};
    return choices[rule->notation];
}

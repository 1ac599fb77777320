/* The rules are the game's adjustable numbers. They come from assets/cast/rules.ini, and a mod can
 * change them. Times are in ticks and distances are in rooms walked. A pace is the number of ticks
 * that it takes to cross one room. */
#ifndef MONKEYMAZE_WORLD_RULES_H
#define MONKEYMAZE_WORLD_RULES_H

#include <stdio.h>

#include "monkeymaze/base/diagnostics.h"
#include "monkeymaze/base/span.h"
#include "monkeymaze/world/version.h"

#define REWIND_UNLIMITED UINT32_MAX
#define NO_KIND UINT32_MAX

enum {
    TICKS_PER_SECOND = 50,
    KINDS_MAX = 20,
    KINDS_OF_VERSION_1 = 4, /* Version 1 had only this many built-in kinds. */
    KIND_NAME_MAX = 16,
    BANANAS_MAX = 16,
    GEMS_MAX = 8,
    ECHOES_MAX = 6,
    WAYPOINTS_MAX = 6,
    WIDTH_MAX = 8,  /* of a light, on each side */
    SIGHT_MAX = 40, /* a kind's sight and a difficulty's extra sight together */
};

enum difficulty { EASY, NORMAL, HARD, DIFFICULTY_COUNT };
extern const char *const difficulty_names[DIFFICULTY_COUNT];

enum colour { RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, MAGENTA, WHITE, COLOUR_COUNT };

/* This says when being noticed by a monster counts as a sighting. */
enum sighting { SIGHTING_AT_ONCE, SIGHTING_WHEN_ALERT };

struct kind {
    char name[KIND_NAME_MAX + 1];
    uint32_t letter, colour, share;
    uint32_t patrol_pace, chase_pace, warning;
    uint32_t sight, hearing, turn;
    uint32_t waypoints, beat, linger;
    uint32_t width, follow, wary, smell, sighting, daze;
};

struct difficulty_rules {
    uint32_t lives;  /* If it is 0, a catch can only be undone by a rewind. */
    uint32_t rewind; /* seconds, or REWIND_UNLIMITED */
    uint32_t chase_lag, extra_sight, echoes;
};

struct rules {
    /* Rules that were added after this version have values that do not affect play. */
    enum version version;
    struct {
        uint32_t pace, bananas, whistle, whistle_wait;
        uint32_t echo_banana, echo_gems, echo_key, banana_shield, keep_loot, deep_cover,
            silent_steps;
    } player;
    struct {
        uint32_t rooms_per_monster, safe_distance, bush_percent, calm, par_percent;
        uint32_t gems, lockdown, gate_linger;
        uint32_t hide_key, must_be_unseen, straight_light, swing, hold;
        uint32_t plate_linger, gate_alarm;
    } level;
    struct {
        uint32_t pace, rest, stamina, range, smell, meal;
    } monkey;
    struct {
        uint32_t period, start, length, warning, sight;
    } rain;
    struct {
        uint32_t glow, sight, monsters, search_percent;
    } fog;
    struct difficulty_rules difficulties[DIFFICULTY_COUNT];
    uint32_t kind_count;
    struct kind kinds[KINDS_MAX];
};

/* Overrides `rules` with the values in `text`. If any line is wrong, it adds each error to
 * `diagnostics`, leaves `rules` unchanged and returns false. */
bool rules_read(struct rules *rules, const char *file, struct span text,
                struct diagnostics *diagnostics);

/* Reads the rules that a recording stores. The text must have every rule of `version` and no other,
 * because a recording must not depend on the current built-in values. */
bool rules_restore(struct rules *rules, enum version version, const char *file, struct span text,
                   struct diagnostics *diagnostics);

/* Writes every rule of the rules' version, in a form that rules_read and rules_restore accept. */
void rules_write(FILE *out, const struct rules *rules);

/* These add the rules that affect play to a hash. The first takes the rules under one heading, such
 * as "monkey" or "hard", and the second takes those of one kind of monster. */
uint64_t rules_hash_heading(uint64_t hash, const struct rules *rules, const char *heading);
uint64_t rules_hash_kind(uint64_t hash, const struct rules *rules, uint32_t kind);

/* Adds `amount` to a rule, and clamps the result to the rule's range. Examples of `heading` are
 * "player", "hard" and "hound". Returns false if the value does not change. */
bool rules_adjust(struct rules *rules, const char *heading, const char *name, int32_t amount);

/* Gives every difficulty no lives and unlimited rewind, so that trying something costs nothing. */
void rules_remove_stakes(struct rules *rules);

uint32_t rules_find_kind(const struct rules *rules, struct span name); /* or NO_KIND */

#endif

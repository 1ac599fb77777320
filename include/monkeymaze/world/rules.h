/* The numbers of the game, as assets/cast/rules.ini gives them and a mod changes them.
 * Times are ticks, distances are rooms walked, and a pace is the ticks that one room takes. */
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
    KINDS_OF_VERSION_1 = 4, /* the first of the built-in ones */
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

/* When a monster's noticing the player counts against them. */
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
    enum version version; /* a rule that came later has the value that leaves play as it was */
    struct {
        uint32_t pace, bananas, whistle, whistle_wait;
    } player;
    struct {
        uint32_t rooms_per_monster, safe_distance, bush_percent, calm, par_percent;
        uint32_t gems, lockdown, gate_linger;
        uint32_t hide_key, must_be_unseen, straight_light, swing, hold;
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

/* Lays what `text` says over `rules`. Each wrong line is added to `diagnostics`; if there was
 * one, the result is false and `rules` is untouched. */
bool rules_read(struct rules *rules, const char *file, struct span text,
                struct diagnostics *diagnostics);

/* The same for rules that a recording stores. They must give every rule of `version` and no
 * other, because a recording never borrows today's values. */
bool rules_restore(struct rules *rules, enum version version, const char *file, struct span text,
                   struct diagnostics *diagnostics);

/* Every rule of their version, in a form that rules_read and rules_restore take. */
void rules_write(FILE *out, const struct rules *rules);

/* These add to a hash the rules that can take part in a run: those under one heading, such as
 * "monkey" or "hard", or those of one kind. */
uint64_t rules_hash_heading(uint64_t hash, const struct rules *rules, const char *heading);
uint64_t rules_hash_kind(uint64_t hash, const struct rules *rules, uint32_t kind);

/* Adds to a number, as far as its range allows. `heading` is such as "player", "hard" or "hound".
 * False if that changes nothing. */
bool rules_adjust(struct rules *rules, const char *heading, const char *name, int32_t amount);

/* Gives every difficulty no lives and unlimited rewind, so that trying something costs nothing. */
void rules_remove_stakes(struct rules *rules);

uint32_t rules_find_kind(const struct rules *rules, struct span name); /* or NO_KIND */

#endif

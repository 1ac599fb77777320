/* A cast defines the creatures that a level can have. It holds the rules and a checked state
 * machine for the monkey, its umbrella and each kind of monster. It never changes during play. */
#ifndef MONKEYMAZE_WORLD_CAST_H
#define MONKEYMAZE_WORLD_CAST_H

#include "monkeymaze/fsm/machine.h"
#include "monkeymaze/world/rules.h"

#define CAST_ASSETS "cast/" /* where the built-in files are */
#define RULES_NAME "rules.ini"

/* A cast's scripts and a world's creatures are both in this order. */
enum { MONKEY, UMBRELLA, FIRST_MONSTER, SCRIPTS_MAX = FIRST_MONSTER + KINDS_MAX };

struct meanings;

struct script {
    char name[KIND_NAME_MAX + sizeof ".sm"]; /* such as "guard.sm" */
    struct fsm *machine;
    struct meanings *meanings; /* the effect of each of its actions, guards and events */
    bool tracks_player;        /* It can depend on a player whom it has not noticed. */
};

struct cast {
    struct rules rules;
    uint32_t script_count;
    struct script scripts[SCRIPTS_MAX];
    char *sprites[SCRIPTS_MAX]; /* For each script, this is the text of a mod's sprite, or NULL. */
};

enum { CAST_FILES_MAX = 1 + 2 * SCRIPTS_MAX }; /* These are the rules, machines and sprites. */

/* Returns the name of whoever runs a script, such as "monkey" or "guard". */
const char *cast_member_name(const struct cast *cast, uint32_t script);

struct cast_file {
    const char *name; /* "rules.ini", or the name of a script or a sprite */
    const char *path; /* the name to use in error messages */
    struct span text;
};

/* Loads the built-in cast, with `files` overriding it. Errors, and warnings if requested, are added
 * to `diagnostics`. Returns NULL after an error. The caller must call cast_free. */
struct cast *cast_load(const struct cast_file *files, size_t count, struct diagnostics *diagnostics,
                       bool show_warnings);

/* Works like cast_load for the complete cast that a recording stores. It takes nothing from the
 * built-in cast, so it has only the kinds that its rules name, in that order, and its own
 * machines. */
struct cast *cast_restore(const struct cast_file *files, size_t count, enum version version,
                          struct diagnostics *diagnostics);

void cast_free(struct cast *cast); /* accepts NULL */

#endif

/* Who can be in a level: the rules, and a checked machine for the monkey, its umbrella and each
 * kind of monster. A cast never changes once its level is being played. */
#ifndef MONKEYMAZE_WORLD_CAST_H
#define MONKEYMAZE_WORLD_CAST_H

#include "monkeymaze/fsm/machine.h"
#include "monkeymaze/world/rules.h"

#define CAST_ASSETS "cast/" /* where the built-in files are */
#define RULES_NAME "rules.ini"

/* The order of a cast's scripts, and of a world's creatures. */
enum { MONKEY, UMBRELLA, FIRST_MONSTER, SCRIPTS_MAX = FIRST_MONSTER + KINDS_MAX };

struct meanings;

struct script {
    char name[KIND_NAME_MAX + sizeof ".sm"]; /* such as "guard.sm" */
    struct fsm *machine;
    struct meanings *meanings; /* what its words do in a world */
    bool tracks_player;        /* it can depend on a player whom it has not noticed */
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
    const char *path; /* what messages call it */
    struct span text;
};

/* The built-in cast with `files` laid over it. NULL if anything is wrong, which is then added
 * to `diagnostics`, as are warnings if asked for. The caller must cast_free. */
struct cast *cast_load(const struct cast_file *files, size_t count, struct diagnostics *diagnostics,
                       bool show_warnings);

/* As cast_load, for a cast that a recording stores whole: it has only the kinds that its rules
 * name, in their order, and only its own machines, whatever has since been built in. */
struct cast *cast_restore(const struct cast_file *files, size_t count, enum version version,
                          struct diagnostics *diagnostics);

void cast_free(struct cast *cast); /* takes NULL */

#endif

/* The [keys] section of the settings. Its lines are collected first and settled together, so that
 * two actions can swap keys in either order. Nothing here needs freeing. */
#ifndef MONKEYMAZE_UI_BINDINGS_H
#define MONKEYMAZE_UI_BINDINGS_H

#include "monkeymaze/base/ini.h"
#include "monkeymaze/ui/settings.h"

/* Starts zeroed. */
struct key_choices {
    struct bindings chosen;
    struct ini_place places[ACTION_COUNT]; /* where each was bound; line 0 if it was not */
};

bool key_choices_add(struct key_choices *choices, const struct ini_entry *entry,
                     struct error *error);

/* If a line takes the last key of help or quit, drops it, describes it and returns true. */
bool key_choices_drop_harmful(struct key_choices *choices, const char *file, struct error *error);

/* The chosen keys, and for every other action those of its defaults that are still free. */
struct bindings key_choices_settle(const struct key_choices *choices);

/* Adds to `notice` each action that is newer than 1.0 and has lost its key to a chosen one. */
void key_choices_tell_of_keyless(const struct key_choices *choices, struct error *notice);

#endif

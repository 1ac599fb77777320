/* Reads the [keys] section of the settings. All of its lines are collected before the default keys
 * are added, so that two actions can swap keys in either order. Nothing here needs to be freed. */
#ifndef MONKEYMAZE_UI_BINDINGS_H
#define MONKEYMAZE_UI_BINDINGS_H

#include "monkeymaze/base/ini.h"
#include "monkeymaze/ui/settings.h"

/* The keys that the settings file assigns. The struct starts zeroed. */
struct key_choices {
    struct bindings chosen;
    struct ini_place places[ACTION_COUNT]; /* where each was bound; line 0 if it was not */
};

bool key_choices_add(struct key_choices *choices, const struct ini_entry *entry,
                     struct error *error);

/* If a line of the file leaves help or quit without a key, this discards that line, sets `error`
 * and returns true. */
bool key_choices_protect_help_and_quit(struct key_choices *choices, const char *file,
                                       struct error *error);

/* Returns the chosen keys. Each action that the file does not mention gets those of its default
 * keys that are still free. */
struct bindings key_choices_resolve(const struct key_choices *choices);

/* Adds a message to `notice` for each action that was added after 1.0 and whose default key the
 * file uses for another action. */
void key_choices_report_unbound(const struct key_choices *choices, struct error *notice);

#endif
